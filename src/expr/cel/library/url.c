/* An absolute URL or an absolute path, as Go's ParseRequestURI takes them. */
#include "expr/cel/library/library.h"

#include <ctype.h>
#include <stdlib.h>

#define URL "kubernetes.URL"
#define ALPHANUMERIC "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

enum { SCHEME, HOST, HOSTNAME, PORT, PATH, QUERY, PART_COUNT };

typedef struct {
    CelOpaque opaque;
    const char *parts[PART_COUNT];
} Url;

/* NULL for a % without two hexadecimal digits. */
static const char *unescaped(Arena *arena, const char *text)
{
    Buffer out = buffer_new(arena);
    for (; *text; text++) {
        char c = *text;
        if (c == '%') {
            if (!isxdigit((unsigned char)text[1]) || !isxdigit((unsigned char)text[2]))
                return NULL;
            c = (char)strtol((char[]){text[1], text[2], '\0'}, NULL, 16);
            text += 2;
        }
        buffer_add_char(&out, c);
    }
    return out.text;
}

static const char *escaped_path(Arena *arena, const char *path)
{
    Buffer out = buffer_new(arena);
    for (; *path; path++)
        buffer_format(&out, strchr(ALPHANUMERIC "-_.~!$&'()*+,;=:@[]/%", *path) ? "%c" : "%%%02X",
                      (unsigned char)*path);
    return out.text;
}

static bool read_host(Arena *arena, const char *authority, Url *url)
{
    const char *at = strrchr(authority, '@'), *host = at ? at + 1 : authority;
    const char *bracket = *host == '[' ? strrchr(host, ']') : NULL;
    const char *colon = strrchr(bracket ? bracket : host, ':');
    const char *end = colon ? colon : host + strlen(host);
    if ((*host == '[' && (!bracket || bracket + 1 != end)) || strpbrk(authority, " \\^`{|}"))
        return false;
    url->parts[HOST] = host;
    url->parts[PORT] = colon ? colon + 1 : "";
    url->parts[HOSTNAME] = bracket ? text_slice(arena, host + 1, (size_t)(bracket - host - 1))
                                   : text_slice(arena, host, (size_t)(end - host));
    return strspn(url->parts[PORT], "0123456789") == strlen(url->parts[PORT]) &&
           unescaped(arena, authority);
}

static bool read_url(Arena *arena, char *text, Url *url)
{
    *url = (Url){{URL, {text_copy(arena, text), strlen(text)}}, {"", "", "", "", "", ""}};
    for (const char *at = text; *at; at++)
        if (iscntrl((unsigned char)*at))
            return false;
    text[strcspn(text, "#")] = '\0';
    char *query = strchr(text, '?');
    if (query) {
        *query = '\0';
        url->parts[QUERY] = query + 1;
    }
    size_t scheme = isalpha((unsigned char)*text) ? strspn(text, ALPHANUMERIC "+-.") : 0;
    if (!scheme || text[scheme] != ':') {
        url->parts[PATH] = text;
        return (*text == '/' || text_equal(text, "*")) && unescaped(arena, text);
    }
    url->parts[SCHEME] = text_lower(arena, text_slice(arena, text, scheme));
    text += scheme + 1;
    if (text_starts_with(text, "//")) {
        size_t length = strcspn(text + 2, "/");
        if (!read_host(arena, text_slice(arena, text + 2, length), url))
            return false;
        text += 2 + length;
    }
    url->parts[PATH] = *text == '/' ? text : "";
    return unescaped(arena, url->parts[PATH]) != NULL;
}

static const Url *url_of(CelRun *run, CelValue string)
{
    Url *url = NEW(run->arena, Url);
    cel_spend(run, 10 + string.length / 2);
    return read_url(run->arena, cel_terminated(run, string), url) ? url : NULL;
}

bool cel_is_url(CelRun *run, CelValue string)
{
    return url_of(run, string) != NULL;
}

static CelValue parse(const CelCall *call)
{
    const Url *url = url_of(call->run, call->args[0]);
    if (!url)
        return cel_unparsed(call, "a URL");
    return call->variant == PARSE_TEST ? cel_bool(true) : cel_opaque(&url->opaque);
}

static CelValue part(const CelCall *call)
{
    const char *text = ((const Url *)call->args[0].opaque)->parts[call->variant];
    cel_spend(call->run, strlen(text));
    return cel_text(call->variant == PATH ? escaped_path(call->run->arena, text) : text);
}

static CelValue query(const CelCall *call)
{
    Arena *arena = call->run->arena;
    Map lists = {0};
    EACH (pair, text_split(arena, text_replace(arena, part(call).text, "+", " "), '&')) {
        size_t length = strcspn(pair, "=");
        const char *key = unescaped(arena, text_slice(arena, pair, length));
        const char *value = unescaped(arena, pair + length + (pair[length] == '='));
        if (!*pair || !key || !value || strchr(pair, ';'))
            continue;
        void **list = map_slot(arena, &lists, key);
        if (!*list)
            *list = NEW(arena, CelValues);
        PUSH(arena, (CelValues *)*list, cel_text(value));
    }
    CelValues pairs = {0};
    EACH (entry, lists.entries) {
        PUSH(arena, &pairs, cel_text(entry.key));
        PUSH(arena, &pairs, cel_list(*(const CelValues *)entry.value));
    }
    return cel_map(pairs);
}

const CelFunction cel_url_functions[] = {
    {"url", "string : " URL, parse, PARSE_VALUE},
    {"isURL", "string : bool", parse, PARSE_TEST},
    {".getScheme", URL " : string", part, SCHEME},
    {".getHost", URL " : string", part, HOST},
    {".getHostname", URL " : string", part, HOSTNAME},
    {".getPort", URL " : string", part, PORT},
    {".getEscapedPath", URL " : string", part, PATH},
    {".getQuery", URL " : map<string,list<string>>", query, QUERY},
    {0},
};
