/* A pull request chooses the addresses in its manifests, so not every one is contacted. */
#include "base/path.h"
#include "fetch/internal.h"
#include "source/disk.h"

#include "base/url.h"
#include <arpa/inet.h>
#include <ctype.h>
#include <netdb.h>
#include <netinet/in.h>

#define HOST_CHARACTERS "abcdefghijklmnopqrstuvwxyz0123456789.-_:[]"

/* Sets the scheme and host, and gives the port, or "". */
static const char *parse(Arena *arena, FetchAddress *address)
{
    const char *url = address->url, *separator = strstr(url, "://");
    const char *start = separator ? separator + strlen("://") : url;
    address->scheme =
        separator ? text_lower(arena, text_slice(arena, url, (size_t)(separator - url))) : "ssh";
    const char *authority = text_slice(arena, start, strcspn(start, separator ? "/?#" : ":/"));
    const char *host =
        text_lower(arena, strrchr(authority, '@') ? strrchr(authority, '@') + 1 : authority);
    size_t length = *host == '[' ? strcspn(host, "]") : strcspn(host, ":");
    address->host =
        *host == '[' ? text_slice(arena, host + 1, length - 1) : text_slice(arena, host, length);
    return strchr(host + length, ':') ? strchr(host + length, ':') + 1 : "";
}

static bool is_private_v4(const unsigned char *bytes)
{
    static const struct {
        unsigned char first, from, to;
    } ranges[] = {{0, 0, 255},     {10, 0, 255},  {127, 0, 255},   {100, 64, 127},
                  {169, 254, 254}, {172, 16, 31}, {192, 168, 168}, {198, 18, 19}};
    for (size_t i = 0; i < COUNT_OF(ranges); i++)
        if (bytes[0] == ranges[i].first && bytes[1] >= ranges[i].from && bytes[1] <= ranges[i].to)
            return true;
    return bytes[0] >= 224;
}

/* Of IPv6, only 2000::/3 is public. That leaves out the forms that carry an IPv4 address too. */
static bool is_private(const struct addrinfo *found, char text[INET6_ADDRSTRLEN])
{
    const void *bytes =
        found->ai_family == AF_INET
            ? (const void *)&((const struct sockaddr_in *)found->ai_addr)->sin_addr
            : (const void *)&((const struct sockaddr_in6 *)found->ai_addr)->sin6_addr;
    inet_ntop(found->ai_family, bytes, text, INET6_ADDRSTRLEN);
    return found->ai_family == AF_INET ? is_private_v4(bytes)
                                       : (*(const unsigned char *)bytes & 0xe0) != 0x20;
}

bool is_loopback_host(const char *host)
{
    return TEXT_IS_ONE_OF(host, "localhost", "::1") ||
           (text_starts_with(host, "127.") && !host[strspn(host, "0123456789.")]);
}

/* A name that does not resolve here may still be known to a proxy. */
static bool check_is_public(Arena *arena, FetchAddress *address, const char *port, Error *error)
{
    struct addrinfo *all = NULL;
    Strings numbers = {0};
    bool is_public =
        !is_loopback_host(address->host) && !text_ends_with(address->host, ".localhost");
    if (is_public &&
        getaddrinfo(address->host, NULL, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &all) != 0)
        return true;
    for (const struct addrinfo *each = all; each; each = each->ai_next) {
        char text[INET6_ADDRSTRLEN] = "";
        is_public &= !is_private(each, text);
        PUSH(arena, &numbers, text_format(arena, strchr(text, ':') ? "[%s]" : "%s", text));
    }
    if (all)
        freeaddrinfo(all);
    if (!strchr(address->host, ':'))
        address->pinned = text_format(arena, "%s:%s:%s", address->host, *port ? port : "443",
                                      text_join(arena, numbers, ","));
    return is_public || fail(error, "%s is no public host: allow it with --allow-host %s",
                             address->host, address->host);
}

/* The longest FROM counts. What follows it must not climb out of the mirror. */
static const char *mirrored(Fetcher *fetcher, const char *url)
{
    const char *best = NULL;
    size_t longest = 0;
    EACH (mirror, fetcher->settings->mirrors) {
        size_t length = strcspn(mirror, "=");
        if (length > longest && mirror[length] && strncmp(url, mirror, length) == 0) {
            longest = length;
            best = mirror + length + 1;
        }
    }
    if (!best)
        return NULL;
    if (disk_is_directory(best) || (!strstr(best, "://") && !strchr(best, '@')))
        best = text_concat(fetcher->arena, "file://",
                           url_escape_path(fetcher->arena, disk_real_path(fetcher->arena, best)),
                           text_ends_with(best, "/") || url[longest - 1] == '/' ? "/" : "");
    FetchAddress to = {.url = best},
                 whole = {.url = text_concat(fetcher->arena, best, url + longest, "")};
    bool keeps_port = text_equal(parse(fetcher->arena, &to), parse(fetcher->arena, &whole));
    bool climbs =
        strstr(url + longest, "..") || strstr(text_lower(fetcher->arena, url + longest), "%2e");
    return keeps_port && text_equal(to.host, whole.host) && !climbs ? whole.url : NULL;
}

static bool is_allowed(Fetcher *fetcher, const FetchAddress *address, const char *port)
{
    EACH (glob, fetcher->settings->allowed_hosts)
        if (text_matches_wildcard(address->host, glob) ||
            text_matches_wildcard(text_concat(fetcher->arena, address->host, ":", port), glob))
            return true;
    return false;
}

bool address_check(Fetcher *fetcher, const char *url, bool is_users, FetchAddress *address,
                   Error *error)
{
    const char *mirror = mirrored(fetcher, url);
    *address = (FetchAddress){.url = mirror ? mirror : url};
    const char *port = parse(fetcher->arena, address);
    for (const char *at = url; *at; at++)
        if ((unsigned char)*at <= ' ' || strchr("\\\"", *at))
            return fail(error, "its address holds a blank, a quote or a backslash");
    if (mirror || (is_users && text_equal(address->scheme, "file")))
        return true;
    if (*url == '-' || (!isalnum((unsigned char)*address->host) && *address->host != ':'))
        return fail(error, "its address names no host");
    if (address->host[strspn(address->host, HOST_CHARACTERS)] || port[strspn(port, "0123456789")])
        return fail(error, "its address names no valid host");
    bool has_list = fetcher->settings->allowed_hosts.count > 0;
    if (has_list && !is_allowed(fetcher, address, port))
        return fail(error, "--allow-host does not allow %s", address->host);
    if (!TEXT_IS_ONE_OF(address->scheme, "https", "oci", "ssh") &&
        !((has_list || is_users) && TEXT_IS_ONE_OF(address->scheme, "http", "git")))
        return fail(
            error,
            "%s: is not used for a manifest's address: use https, or give --mirror or --allow-host",
            address->scheme);
    return has_list || is_users || check_is_public(fetcher->arena, address, port, error);
}
