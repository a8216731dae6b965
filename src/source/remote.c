#include "source/remote.h"

#include "base/sha256.h"
#include "doc/edit.h"
#include "source/cache.h"
#include "source/git/history.h"

Remote remote_copy(Arena *arena, Remote remote)
{
    return (Remote){remote.kind, text_copy(arena, remote.url), text_copy(arena, remote.name),
                    text_copy(arena, remote.version)};
}

Remote remote_oci_chart(Arena *arena, const char *url, const char *version)
{
    const char *slash = strrchr(url, '/');
    return (Remote){REMOTE_CHART, text_slice(arena, url, slash ? (size_t)(slash - url) : 0),
                    slash ? slash + 1 : url, version};
}

Remote remote_schema(Arena *arena, const char *api_version, const char *kind)
{
    const char *slash = strchr(api_version, '/');
    const char *name = text_format(arena, "%.*s/%s_%s", slash ? (int)(slash - api_version) : 0,
                                   api_version, kind, slash ? slash + 1 : api_version);
    return (Remote){REMOTE_SCHEMA, "", text_lower(arena, name), ""};
}

const char *remote_key(Arena *arena, Remote remote)
{
    int length = (int)strlen(remote.url) - text_ends_with(remote.url, "/");
    return text_format(arena, "%d\n%.*s\n%s\n%s", (int)remote.kind, length, remote.url, remote.name,
                       remote.version);
}

const char *address_shown(Arena *arena, const char *url)
{
    const char *scheme = strstr(url, "://");
    url = scheme ? scheme + strlen("://") : url;
    for (const char *at; (at = memchr(url, '@', strcspn(url, "/")));)
        url = at + 1;
    size_t length = strcspn(url, "?");
    return text_slice(arena, url, length - (length && url[length - 1] == '/'));
}

const char *remote_text(Arena *arena, Remote remote)
{
    const char *address = address_shown(arena, remote.url);
    if (remote.kind == REMOTE_SCHEMA)
        return text_concat(arena, "the schema ", remote.name, "");
    if (remote.kind == REMOTE_CHART)
        return text_format(arena, "the chart %s%s%s of %s", remote.name, *remote.version ? " " : "",
                           remote.version, address);
    return text_concat(arena, address, *remote.version ? " at " : "", remote.version);
}

Resolution remote_resolution(Arena *arena, Remote remote)
{
    const char *text = cache_get(arena, CACHE_REFS, remote_key(arena, remote)).data;
    const char *space = text ? strchr(text, ' ') : NULL;
    return space ? (Resolution){text_slice(arena, text, (size_t)(space - text)), space + 1}
                 : (Resolution){0};
}

bool remote_record(Arena *arena, Remote remote, Resolution resolution, Error *error)
{
    const char *text = text_concat(arena, resolution.content, " ", resolution.version);
    return cache_put(arena, CACHE_REFS, remote_key(arena, remote), (Bytes){text, strlen(text)},
                     error);
}

bool remote_store(Arena *arena, Remote remote, const char *version, Bytes content, Error *error)
{
    const char *digest = sha256_hex(arena, content);
    return cache_put(arena, CACHE_BLOBS, digest, content, error) &&
           remote_record(arena, remote, (Resolution){digest, version}, error);
}

Snapshot *remote_snapshot(Arena *arena, Remote remote, const char *name)
{
    const char *content = remote_resolution(arena, remote).content;
    if (!content)
        return NULL;
    if (remote.kind == REMOTE_FILE) {
        Bytes text = cache_get(arena, CACHE_BLOBS, content);
        const char *path = text_concat(arena, name, "/", REMOTE_FILE_NAME);
        return text.data ? snapshot_of_texts(
                               arena, node_put(arena, NO_NODE, path, node_from_bytes(arena, text)))
                         : NULL;
    }
    Error error = {.arena = arena};
    Repository *repository = repository_open_bare(arena, cache_path(arena, CACHE_GIT, content));
    CommitId commit;
    return repository && history_resolve(repository, content, &commit, &error)
               ? snapshot_of_commit_as(arena, repository, commit, name, &error)
               : NULL;
}
