/* url(), isURL() and the getters of a URL's parts. */
#include "base/url.h"

#include "expr/cel/library/library.h"

#define URL "kubernetes.URL"

typedef struct {
    CelOpaque opaque;
    Url url;
} UrlValue;

static CelValue parse(const CelCall *call)
{
    CelRun *run = call->run;
    cel_spend(run, 10 + call->args[0].length / 2);
    const char *text = cel_terminated(run, call->args[0]);
    UrlValue *value = NEW(run->arena, UrlValue);
    value->opaque = (CelOpaque){URL, {text, strlen(text)}};
    if (!url_parse(run->arena, text, &value->url))
        return cel_parse_failure(call, "a URL");
    return call->variant == PARSE_TEST ? cel_bool(true) : cel_opaque(&value->opaque);
}

static CelValue part(const CelCall *call)
{
    const char *text = ((const UrlValue *)call->args[0].opaque)->url.parts[call->variant];
    cel_spend(call->run, strlen(text));
    return cel_text(call->variant == URL_PATH ? url_escape_path(call->run->arena, text) : text);
}

static CelValue query(const CelCall *call)
{
    Arena *arena = call->run->arena;
    Map lists = {0};
    EACH (pair, text_split(arena, text_replace(arena, part(call).text, "+", " "), '&')) {
        size_t length = strcspn(pair, "=");
        const char *key = url_unescape(arena, text_slice(arena, pair, length));
        const char *value = url_unescape(arena, pair + length + (pair[length] == '='));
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
    {".getScheme", URL " : string", part, URL_SCHEME},
    {".getHost", URL " : string", part, URL_HOST},
    {".getHostname", URL " : string", part, URL_HOSTNAME},
    {".getPort", URL " : string", part, URL_PORT},
    {".getEscapedPath", URL " : string", part, URL_PATH},
    {".getQuery", URL " : map<string,list<string>>", query, URL_QUERY},
    {0},
};
