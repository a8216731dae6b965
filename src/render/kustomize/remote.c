#include "render/kustomize/remote.h"

#include "base/url.h"

/* kustomize tries an HTTP address as a file first, and then as a repository. Its form tells
 * which. */
static bool names_a_file(const char *address, const char *query)
{
    return text_starts_with(address, "http") && !strstr(query, "ref=") &&
           !strstr(query, "version=") && !strstr(address, ".git/") &&
           (path_has_extension(address, ".yaml") || path_has_extension(address, ".yml") ||
            path_has_extension(address, ".json") || path_has_extension(address, ".txt") ||
            strstr(address, "/releases/") || strstr(address, "://raw."));
}

static const char *parameter(Arena *arena, const char *query, const char *name)
{
    EACH (pair, text_split(arena, query, '&'))
        if (text_starts_with(pair, name) && url_unescape(arena, pair + strlen(name)))
            return url_unescape(arena, pair + strlen(name));
    return NULL;
}

/* The repository ends at a double slash, at ".git", after the name that follows "_git", or else
 * after two names. */
static size_t repository_length(const char *address)
{
    const char *scheme = strstr(address, "://"), *host = scheme ? scheme + strlen("://") : address;
    const char *at = host + strcspn(host, scheme ? "/" : ":/"), *mark;
    if ((mark = strstr(at, "_git/")))
        return (size_t)(mark - address) + strlen("_git/") + strcspn(mark + strlen("_git/"), "/");
    if ((mark = strstr(at, "//")))
        return (size_t)(mark - address);
    if ((mark = strstr(at, ".git/")) || text_ends_with(at, ".git"))
        return mark ? (size_t)(mark - address) + strlen(".git") : strlen(address);
    for (int names = 0; *at && names < 2; names++)
        at += 1 + strcspn(at + 1, "/");
    return (size_t)(at - address);
}

Remote kustomize_remote(Arena *arena, const char *address, const char **path)
{
    const char *written = address + (text_starts_with(address, "git::") ? strlen("git::") : 0);
    const char *query = written + strcspn(written, "?"),
               *bare = text_slice(arena, written, (size_t)(query - written));
    query += *query == '?';
    *path = REMOTE_FILE_NAME;
    if (written == address && names_a_file(bare, query))
        return (Remote){REMOTE_FILE, address, "", ""};
    if (!strstr(bare, "://") && !memchr(bare, '@', strcspn(bare, "/:")))
        bare = text_concat(arena, "https://",
                           text_replace(arena, bare, "github.com:", "github.com/"), "");
    size_t length = repository_length(bare);
    const char *ref = parameter(arena, query, "ref=");
    ref = ref ? ref : parameter(arena, query, "version=");
    *path = path_clean(arena, bare + length + strspn(bare + length, "/"));
    return (Remote){REMOTE_GIT, text_slice(arena, bare, length), "", ref ? ref : ""};
}
