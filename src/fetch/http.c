/* Downloads with curl. Redirects are followed here, so that each is checked like any address. */
#include "base/buffer.h"
#include "doc/json.h"
#include "doc/read.h"
#include "fetch/internal.h"
#include "source/disk.h"

#include "doc/edit.h"
#include <stdlib.h>

enum { MOST_REDIRECTS = 8, CURL_CANNOT_READ_FILE = 37, HTTP_OK = 200, HTTP_NOT_FOUND = 404 };

/* What `helm repo add` has stored for the repository that `url` lies in, or NULL. */
static const char *helm_credentials(Arena *arena, const char *url)
{
    static const char *const places[][2] = {
        {"HELM_REPOSITORY_CONFIG", ""},
        {"HELM_CONFIG_HOME", "/repositories.yaml"},
        {"XDG_CONFIG_HOME", "/helm/repositories.yaml"},
        {"HOME", "/.config/helm/repositories.yaml"},
        {"HOME", "/Library/Preferences/helm/repositories.yaml"}};
    const char *text = NULL;
    for (size_t i = 0; i < COUNT_OF(places) && !text; i++) {
        const char *value = getenv(places[i][0]);
        text = value ? disk_read_file(arena, text_concat(arena, value, places[i][1], ""),
                                      &(Error){.arena = arena})
                           .data
                     : NULL;
    }
    EACH_ITEM (repository, node_member(read_yaml(arena, text ? text : ""), "repositories")) {
        const char *own = node_text_at(repository, "/url");
        if (*own && *node_text_at(repository, "/username") &&
            text_starts_with(url, text_concat(arena, own, text_ends_with(own, "/") ? "" : "/", "")))
            return text_concat(arena, node_text_at(repository, "/username"), ":",
                               node_text_at(repository, "/password"));
    }
    return NULL;
}

static void add_setting(Buffer *config, const char *name, const char *value)
{
    if (value)
        buffer_format(config, "%s = %s\n", name,
                      json_write(config->arena, node_from_text(config->arena, value), 0));
}

/* The address and credentials go in a file, where other users cannot see them. */
static bool request(Fetcher *fetcher, const FetchAddress *address, Finished *finished, Error *error)
{
    Arena *arena = fetcher->arena;
    Buffer config = buffer_new(arena);
    add_setting(&config, "url", address->url);
    add_setting(&config, "resolve", address->pinned);
    add_setting(&config, "user", helm_credentials(arena, address->url));
    add_setting(&config, "write-out", "%{stderr}\n%{http_code} %{redirect_url}");
    Program curl = {
        .arguments = text_split(
            arena,
            "curl --silent --show-error --globoff --no-location --no-fail --netrc-optional "
            "--connect-timeout 20 --config " PROGRAM_FILE_0,
            ' '),
        .files[0] = {config.text, config.length},
        .seconds = FETCH_SECONDS,
        .output = READ_MAX_BYTES - (1 << 10)};
    return process_run_program(arena, &curl, finished, error);
}

static bool has_same_origin(const char *a, const char *b)
{
    const char *host = strstr(a, "://");
    return host && strncmp(a, b,
                           (size_t)(host - a) + strlen("://") + strcspn(host + strlen("://"), "/") +
                               1) == 0;
}

Bytes http_get(Fetcher *fetcher, const char *url, bool is_users, int *status, Error *error)
{
    FetchAddress address;
    Finished finished;
    *status = 0;
    bool going = address_check(fetcher, url, is_users, &address, error);
    for (int i = 0; going && request(fetcher, &address, &finished, error); i++) {
        const char *last = strrchr(finished.err.data, '\n');
        char *target = NULL;
        *status = finished.status == CURL_CANNOT_READ_FILE
                      ? HTTP_NOT_FOUND
                      : (int)strtol(last ? last : "", &target, 10);
        if (!finished.status && (*status == HTTP_OK || text_equal(address.scheme, "file")))
            return finished.out;
        if (finished.status)
            going = fail(error, "%.*s", (int)strcspn(finished.err.data, "\n"), finished.err.data);
        else if (!target || !text_starts_with(target, " http") || i == MOST_REDIRECTS)
            going = fail(error, "%s answers with status %d", address.host, *status);
        else if (has_same_origin(address.url, target + 1))
            address.url = target + 1;
        else
            going = address_check(fetcher, target + 1, false, &address, error);
    }
    return (Bytes){0};
}
