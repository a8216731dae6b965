/* Makes a chart safe to render, and its output the same each time. Line numbers stay as they
 * are. */
#include "base/buffer.h"
#include "doc/edit.h"
#include "doc/json.h"
#include "kube/kind.h"
#include "render/helm/chart.h"
#include "render/helm/runner.h"

#include "doc/read.h"
#include "doc/write.h"
#include <ctype.h>

#define MARK "preadmitrandom"
#define MARK_IN_BASE64 "cHJlYWRtaXRy"
#define TIMES_4(text) text text text text
/* printf's precision cuts the text to the length that was asked for. */
#define CUT_FROM(text) "printf `%.[2]*[1]s` `" TIMES_4(TIMES_4(text)) "`"
#define CERTIFICATE "dict `Cert` `" MARK "` `Key` `" MARK "`"

/* Each replacement takes the same arguments. Backquotes need no escape inside YAML. */
static const char *const replacements[][2] = {
    {"randAlphaNum", CUT_FROM(MARK)},
    {"randAlpha", CUT_FROM(MARK)},
    {"randAscii", CUT_FROM(MARK)},
    {"randBytes", CUT_FROM(MARK)},
    {"randNumeric", CUT_FROM("1234567890")},
    {"randInt", "min"},
    {"uuidv4", "(print `00000000-0000-4000-8000-000000000000`)"},
    {"now", "(toDate `2006-01-02` `2001-02-03`)"},
    {"shuffle", "print"},
    {"bcrypt", "printf `" MARK "%.0s`"},
    {"htpasswd", "printf `%s:" MARK "%.0s`"},
    {"encryptAES", "printf `" MARK "%.0s%.0s`"},
    {"genPrivateKey", "or `" MARK "`"},
    {"genCA", CERTIFICATE},
    {"genCAWithKey", CERTIFICATE},
    {"genSignedCert", CERTIFICATE},
    {"genSignedCertWithKey", CERTIFICATE},
    {"genSelfSignedCert", CERTIFICATE},
    {"genSelfSignedCertWithKey", CERTIFICATE},
    {"buildCustomCert", CERTIFICATE},
};

bool holds_random_mark(const char *text)
{
    return strstr(text, "preadmitr") || strstr(text, MARK_IN_BASE64);
}

static const char *replacement_of(const char *word, size_t length)
{
    for (size_t i = 0; i < COUNT_OF(replacements); i++)
        if (strlen(replacements[i][0]) == length && memcmp(replacements[i][0], word, length) == 0)
            return replacements[i][1];
    return NULL;
}

/* helm's own list of versions holds removed ones, and can only be added to. */
static bool is_unserved_version(Arena *arena, const char *api_version, int release)
{
    bool is_built_in = text_starts_with(api_version, "extensions/");
    const char *group = api_group(arena, api_version);
    EACH (kind, kind_all()) {
        if (!is_kubernetes_api(kind.api_version) ||
            !text_equal(api_group(arena, kind.api_version), group))
            continue;
        if (text_equal(kind.api_version, api_version) && kind_is_served(&kind, release) &&
            !kind.opt_in)
            return false;
        is_built_in = true;
    }
    return is_built_in && *group && strchr(api_version, '/') == strrchr(api_version, '/');
}

static const char *end_of_string(const char *at)
{
    const char quote = *at++;
    for (; *at && *at != quote; at++)
        at += *at == '\\' && quote != '`' && at[1];
    return at + (*at != '\0');
}

/* Copies one action, from after its `{{`, and returns its end. */
static const char *rewrite_action(Buffer *out, const char *at, int release)
{
    bool asks_for_api = false;
    while (*at && !text_starts_with(at, "}}")) {
        const char *end = at + 1, *replacement = NULL;
        if (text_starts_with(at, "/*")) {
            end = strstr(at, "*/") ? strstr(at, "*/") + 2 : at + strlen(at);
        } else if (strchr("\"`'", *at)) {
            end = end_of_string(at);
            if (asks_for_api && end - at > 2 &&
                is_unserved_version(
                    out->arena, text_slice(out->arena, at + 1, (size_t)(end - at - 2)), release))
                replacement = "`none/v0`";
        } else if (isalpha((unsigned char)*at) || strchr("$._", *at)) {
            while (isalnum((unsigned char)*end) || *end == '_' || *end == '.')
                end++;
            replacement = replacement_of(at, (size_t)(end - at));
        }
        buffer_add_bytes(out, replacement ? replacement : at,
                         replacement ? strlen(replacement) : (size_t)(end - at));
        asks_for_api = isspace((unsigned char)*at)
                           ? asks_for_api
                           : end - at > 4 && memcmp(end - 4, ".Has", 4) == 0;
        at = end;
    }
    return at;
}

static Bytes rewritten(Arena *arena, Bytes text, int release)
{
    if (!strstr(text.data, "{{") || strlen(text.data) != text.length)
        return text;
    Buffer out = buffer_new(arena);
    const char *at = text.data;
    for (const char *open; (open = strstr(at, "{{")); at = rewrite_action(&out, open + 2, release))
        buffer_add_bytes(&out, at, (size_t)(open + 2 - at));
    buffer_add(&out, at);
    return (Bytes){out.text, out.length};
}

Node values_rewritten(Arena *arena, Node values, int release)
{
    if (strstr(node_text(values), "{{"))
        return node_from_bytes(arena, rewritten(arena, node_bytes(values), release));
    Editor children = editor_new(arena, values);
    for (size_t i = 0; i < node_count(values); i++)
        editor_set(&children, i, values_rewritten(arena, node_at(values, i), release));
    return editor_finish(&children);
}

static bool is_known_dialect(Arena *arena, const char *url)
{
    const char *name =
        text_replace(arena, text_replace(arena, url, "https://", "http://"), "#", "");
    return TEXT_IS_ONE_OF(
        name, "http://json-schema.org/schema", "http://json-schema.org/draft-04/schema",
        "http://json-schema.org/draft-06/schema", "http://json-schema.org/draft-07/schema",
        "http://json-schema.org/draft/2019-09/schema",
        "http://json-schema.org/draft/2020-12/schema");
}

/* helm would fetch such a reference, or read it from the disk. */
static bool refers_outside(Arena *arena, Node schema)
{
    EACH_MEMBER (key, value, schema) {
        bool is_reference = TEXT_IS_ONE_OF(key, "$ref", "$dynamicRef", "$recursiveRef");
        if (node_is_string(value) &&
            (is_reference
                 ? *node_text(value) != '#'
                 : text_equal(key, "$schema") && !is_known_dialect(arena, node_text(value))))
            return true;
    }
    for (size_t i = 0; i < node_count(schema); i++)
        if (refers_outside(arena, node_at(schema, i)))
            return true;
    return false;
}

/* Another reader may see references in what does not parse here, so that is left out too. What
 * helm gets is written anew, so that it sees what was checked. */
static Bytes contained_schema(Arena *arena, Bytes text)
{
    Node schema = json_read(arena, text.data);
    if (!node_exists(schema) || refers_outside(arena, schema))
        return (Bytes){0};
    const char *json = json_write(arena, schema, 0);
    return (Bytes){json, strlen(json)};
}

bool schema_is_contained(Arena *arena, Bytes text)
{
    return contained_schema(arena, text).data;
}

static Node without_nulls(Arena *arena, Node values)
{
    Editor members = editor_new(arena, values);
    EACH_MEMBER (key, value, values)
        editor_set(&members, value_at.index,
                   node_is_set(value) ? without_nulls(arena, value) : NO_NODE);
    return editor_finish(&members);
}

/* Helm 3, which most appliers embed, drops the nulls of a subchart's defaults. Helm 4 keeps them,
 * and a template that ranges over such a map then gives entries that no cluster is sent. */
static Bytes subchart_defaults(Arena *arena, Bytes text)
{
    Node values = read_yaml(arena, text.data), kept = without_nulls(arena, values);
    if (kept.value == values.value)
        return text;
    Buffer yaml = buffer_new(arena);
    yaml_write(&yaml, kept, WRITE_SECRETS);
    return (Bytes){yaml.text, yaml.length};
}

ArchiveFiles chart_rewritten(Arena *arena, ArchiveFiles files, int release)
{
    ArchiveFiles all = {0};
    EACH (file, files) {
        const char *name = path_name(file.path);
        if (text_equal(name, "values.yaml") && text_starts_with(file.path, "charts/") &&
            text_equal(path_name(path_parent(arena, path_parent(arena, file.path))), "charts"))
            file.content = subchart_defaults(arena, file.content);
        if (text_equal(name, "values.schema.json"))
            file.content = contained_schema(arena, file.content);
        else if (text_equal(name, "values.yaml") || text_starts_with(file.path, "templates/") ||
                 strstr(file.path, "/templates/"))
            file.content = rewritten(arena, file.content, release);
        /* helm reads a backslash as a slash, and would unpack an archive that is not rewritten. */
        if (file.content.data && !strchr(file.path, '\\') && !text_ends_with(name, ".tgz"))
            PUSH(arena, &all, file);
    }
    return all;
}
