/* Values that a chart does not read. A key is a suspect if the chart's defaults have its siblings
 * and not it. It is unused if the output stays the same without it, and with another value. */
#include "base/hash.h"
#include "doc/edit.h"
#include "doc/member_index.h"
#include "doc/pointer.h"
#include "generated/catalogue/helm.h"
#include "render/helm/release.h"
#include <ctype.h>
#include <strings.h>

enum { MOST_PROBED_KEYS = 8, MOST_SUBCHART_DEPTH = 8 };

typedef struct {
    Arena *arena;
    ArchiveFiles files;
    Node defaults;
} ChartValues;

static Node yaml_at(const ChartValues *chart, const char *directory, const char *name)
{
    const char *path = path_join(chart->arena, directory, name);
    EACH (file, chart->files)
        if (text_equal(file.path, path))
            return read_yaml(chart->arena, file.content.data);
    return NO_NODE;
}

/* With those of each subchart under its name or alias. A library's are its user's own. */
static Node defaults_in(const ChartValues *chart, const char *directory, size_t depth)
{
    Arena *arena = chart->arena;
    Node defaults = yaml_at(chart, directory, "values.yaml"),
         metadata = yaml_at(chart, directory, "Chart.yaml");
    const char *charts = path_join(arena, directory, "charts");
    EACH (file, depth < MOST_SUBCHART_DEPTH ? chart->files : (ArchiveFiles){0}) {
        const char *inner =
            text_equal(path_name(file.path), "Chart.yaml") ? path_parent(arena, file.path) : "";
        if (!*inner || !text_equal(path_parent(arena, inner), charts))
            continue;
        Node about = read_yaml(arena, file.content.data),
             own = defaults_in(chart, inner, depth + 1);
        const char *name = node_text_at(about, "/name");
        own = node_is_map(own) ? own : node_empty_map();
        Node under = node_is(node_member(about, "type"), "library") ? own : NO_NODE;
        under = node_put(arena, under, name, own);
        EACH_ITEM (dependency, node_member(metadata, "dependencies"))
            if (node_is(node_member(dependency, "name"), name) && node_has(dependency, "/alias"))
                under = node_put(arena, under, node_text_at(dependency, "/alias"), own);
        defaults = node_merge(arena, under, node_is_map(defaults) ? defaults : NO_NODE);
    }
    return defaults;
}

static ChartValues values_of(RenderJob *job, const HelmCall *call)
{
    const ArchiveFiles *files = chart_files(job, call->chart, &(Error){.arena = job_arena(job)});
    ChartValues chart = {job_arena(job), files ? *files : (ArchiveFiles){0}, NO_NODE};
    chart.defaults = node_merge(chart.arena, defaults_in(&chart, "", 0), call->defaults);
    return chart;
}

/* By custom, such a key only holds YAML anchors for the others. */
static bool is_for_anchors(const char *key)
{
    return text_starts_with(key, "x-") || *key == '.' || *key == '_';
}

/* What is turned off reads none of its values, however they are spelt. */
static void add_unknown_keys(Arena *arena, Node values, Node defaults, const char *path,
                             Strings *keys)
{
    Node enabled = node_member(values, "enabled");
    if (!node_count(defaults) || !node_is_map(defaults) ||
        (node_exists(node_member(defaults, "enabled")) &&
         node_is_false(node_exists(enabled) ? enabled : node_member(defaults, "enabled"))))
        return;
    MemberIndex known = member_index(arena, defaults);
    EACH_MEMBER (key, value, values) {
        if (text_equal(key, "global") || is_for_anchors(key) || !node_is_set(value) ||
            (node_type(value) >= NODE_LIST && !node_count(value)))
            continue;
        Node usual = member_index_get(&known, key);
        if (node_exists(usual))
            add_unknown_keys(arena, value, usual, pointer_add(arena, path, key), keys);
        else
            PUSH(arena, keys, pointer_add(arena, path, key));
    }
}

Strings release_unknown_keys(RenderJob *job, const HelmCall *call)
{
    Strings keys = {0};
    add_unknown_keys(job_arena(job), call->values, values_of(job, call).defaults, "", &keys);
    return keys;
}

static Node altered(Arena *arena, Node value)
{
    if (node_type(value) == NODE_BOOL)
        return node_from_bool(!node_is_true(value));
    if (node_is_scalar(value))
        return node_is_number(value)
                   ? node_from_int(arena, node_int(value, 0) ^ 1)
                   : node_from_text(arena, text_concat(arena, node_text(value), "1", ""));
    Editor children = editor_new(arena, value);
    for (size_t i = 0; i < node_count(value); i++)
        editor_set(&children, i, altered(arena, node_at(value, i)));
    return editor_finish(&children);
}

/* The same whatever the order of the documents. 0 where helm fails. */
static uint64_t output_digest(RenderJob *job, HelmCall call, Node values)
{
    call.values = values;
    HelmResult result = helm_run(job, &call);
    uint64_t digest = result.outcome == HELM_RENDERED;
    for (const char *at = result.text.data, *end; digest && *at; at = end) {
        end = strstr(at, "\n---\n");
        end = end ? end + 1 : at + strlen(at);
        digest += hash_bytes(0, at, (size_t)(end - at));
    }
    return digest;
}

/* A template that names the key under its parent reads it, if only under some other setting. */
static bool is_named_in_templates(const ChartValues *chart, Strings keys)
{
    const char *last = keys.items[keys.count - 1];
    const char *tail = text_format(chart->arena, "%s.%s",
                                   keys.count > 1 ? keys.items[keys.count - 2] : "Values", last);
    const char *alone = text_concat(chart->arena, "Values.", last, "");
    EACH (file, chart->files) {
        if (!strstr(file.path, "templates/") && !text_ends_with(file.path, "Chart.yaml"))
            continue;
        const char *wanted =
            keys.count == 2 && strstr(file.path, "charts/") && !strstr(file.content.data, tail)
                ? alone
                : tail;
        for (const char *at = file.content.data; (at = strstr(at, wanted)); at++)
            if (!isalnum((unsigned char)at[strlen(wanted)]))
                return true;
    }
    return false;
}

/* The shallowest place at which the defaults have `key`. */
static const char *place_of_key(Arena *arena, Node defaults, const char *key)
{
    typedef struct {
        Node map;
        const char *name;
    } KeyScope;
    VECTOR(KeyScope) scopes = {0};
    PUSH(arena, &scopes, (KeyScope){defaults, ""});
    for (size_t i = 0; i < scopes.count; i++) {
        KeyScope scope = scopes.items[i];
        if (node_exists(node_member(scope.map, key)))
            return text_concat(arena, scope.name, key, "");
        EACH_MEMBER (name, value, scope.map)
            if (node_is_map(value))
                PUSH(arena, &scopes, (KeyScope){value, text_concat(arena, scope.name, name, ".")});
    }
    return NULL;
}

static void report_unused(RenderJob *job, const ChartValues *chart, const char *label, Node value,
                          Strings keys)
{
    Arena *arena = chart->arena;
    const char *key = keys.items[keys.count - 1];
    Finding *finding =
        job_warn(job, RULE_HELM_UNUSED_VALUE, node_key_location(value, key),
                 "%s has no effect: %s does not read it", text_join(arena, keys, "."), label);
    Node siblings = chart->defaults;
    for (size_t i = 0; i + 1 < keys.count; i++)
        siblings = node_member(siblings, keys.items[i]);
    Strings names = {0};
    EACH_MEMBER (name, sibling, siblings)
        PUSH(arena, &names, name);
    const char *closest = text_closest(key, names),
               *elsewhere = place_of_key(arena, chart->defaults, key);
    if (closest)
        finding_fix(finding, "Write %s, if that is meant.", closest);
    else if (elsewhere)
        finding_fix(finding, "Move it to %s, if that is meant.", elsewhere);
}

/* A key of the defaults that the user leaves out, and that `key` misses by its case or last
 * word. */
static const char *key_meant(Arena *arena, const char *key, Node defaults, Node given)
{
    enum { SHORTEST_STEM = 8 };
    EACH_MEMBER (name, value, defaults) {
        const char *rest = text_starts_with(name, key) ? name + strlen(key) : "";
        bool lacks_a_word = strlen(key) >= SHORTEST_STEM && isupper((unsigned char)*rest) &&
                            text_equal(rest + 1, text_lower(arena, rest + 1));
        if (!lacks_a_word && strcasecmp(name, key) != 0)
            continue;
        /* An Application may name the chart's own values.yaml among its files. */
        if (!node_exists(node_member(given, name)) || node_equal(node_member(given, name), value))
            return name;
    }
    return NULL;
}

/* The chart copies the key into a text, such as a program's config, so no schema judges it. */
static void report_copied(RenderJob *job, const ChartValues *chart, const HelmCall *call,
                          const char *label, const char *path, Strings keys)
{
    Arena *arena = chart->arena;
    const char *key = keys.items[keys.count - 1],
               *parent = text_slice(arena, path, (size_t)(strrchr(path, '/') - path));
    const char *meant =
        key_meant(arena, key, node_get(chart->defaults, parent), node_get(call->values, parent));
    if (meant)
        finding_fix(job_warn(job, RULE_HELM_MISSPELT_VALUE,
                             node_key_location(node_get(call->values, path), key),
                             "%s is passed on as it is, but %s knows it only as %s",
                             text_join(arena, keys, "."), label, meant),
                    "Write %s, if that is meant.", meant);
}

static Strings keys_of(Arena *arena, const char *pointer)
{
    Strings keys = text_split(arena, pointer + 1, '/');
    EACH_REF (key, keys)
        *key = text_replace(arena, text_replace(arena, *key, "~1", "/"), "~0", "~");
    return keys;
}

void release_probe_keys(RenderJob *job, const HelmCall *call, const char *label, Strings suspects)
{
    Arena *arena = job_arena(job);
    ChartValues chart = values_of(job, call);
    Strings unknown = {0};
    add_unknown_keys(arena, call->values, chart.defaults, "", &unknown);
    Map suspected = {0};
    EACH (path, suspects)
        map_add(arena, &suspected, path);
    size_t probed = 0;
    uint64_t whole = 0;
    EACH (path, unknown) {
        if (!map_get(&suspected, path) || is_named_in_templates(&chart, keys_of(arena, path)) ||
            ++probed > MOST_PROBED_KEYS)
            continue;
        Node value = node_get(call->values, path);
        whole = whole ? whole : output_digest(job, *call, call->values);
        if (whole && output_digest(job, *call, node_remove(arena, call->values, path)) == whole &&
            output_digest(job, *call, node_set(arena, call->values, path, altered(arena, value))) ==
                whole)
            report_unused(job, &chart, label, value, keys_of(arena, path));
        else if (whole)
            report_copied(job, &chart, call, label, path, keys_of(arena, path));
    }
}
