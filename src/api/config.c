#include "api/config.h"

#include "doc/json.h"
#include "doc/read.h"
#include "generated/facts/options.h"

enum { CONFIG_VERSION = 1 };

typedef enum { AT_TOP = 1, IN_CLUSTER = 2 } Place;

typedef struct {
    Arena *arena;
    Error *error;
    Config *config;
    ClusterConfig *cluster; /* the entry of `clusters` that is being read, or NULL */
} Reader;

typedef struct Key Key;

struct Key {
    const char *name;
    unsigned places;
    bool (*read)(Reader *reader, const Key *key, Node value);
    const char *option; /* the option that the key sets, or NULL */
};

static bool read_members(Reader *reader, Node map, Place place);

PRINTF_LIKE(3) static bool fail_at(Reader *reader, Location at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *message = text_vformat(reader->arena, format, arguments);
    va_end(arguments);
    return fail(reader->error, "%s: %s", location_text(reader->arena, at), message);
}

static bool expect(Reader *reader, bool holds, const char *name, Node value, const char *wanted)
{
    return holds || fail_at(reader, node_location(value), "%s must be %s, not %s", name, wanted,
                            node_type_name(value));
}

static bool read_option(Reader *reader, const Key *key, Node value)
{
    if (!expect(reader, node_is_scalar(value), key->name, value, "one value"))
        return false;
    /* A number is taken as it was written, or release 1.30 would be 1.3. */
    OptionValue option = {key->option,
                          node_is_number(value) ? node_spelling(value) : node_text(value)};
    Error why = {.arena = reader->arena};
    if (!option_check(reader->arena, option, &why))
        return fail_at(reader, node_location(value), "%s %s", key->name, why.message);
    PUSH(reader->arena, reader->cluster ? &reader->cluster->options : &reader->config->options,
         option);
    return true;
}

static bool read_option_list(Reader *reader, const Key *key, Node list)
{
    if (!expect(reader, node_is_list(list), key->name, list, "a list"))
        return false;
    EACH_ITEM (item, list)
        if (!read_option(reader, key, item))
            return false;
    return true;
}

static bool read_version(Reader *reader, const Key *key, Node value)
{
    (void)key;
    return node_int(value, 0) == CONFIG_VERSION ||
           fail_at(reader, node_location(value),
                   "this preadmit reads version %d of the config, not %s: correct it, or upgrade",
                   CONFIG_VERSION, node_show(reader->arena, value));
}

static bool check_rule_pattern(Reader *reader, const char *pattern, Node value)
{
    Strings ids = {0};
    for (const RuleId *rule = rule_catalogue; *rule; rule++) {
        if (text_matches_wildcard((*rule)->id, pattern))
            return true;
        PUSH(reader->arena, &ids, (*rule)->id);
    }
    const char *meant = text_closest(pattern, ids);
    return fail_at(reader, node_key_location(value, pattern), "there is no rule '%s': %s", pattern,
                   meant ? text_format(reader->arena, "did you mean %s?", meant)
                         : "`preadmit rules` lists them");
}

static bool read_levels(Reader *reader, const Key *key, Node map)
{
    if (!expect(reader, node_is_map(map), key->name, map, "a map from rules to levels"))
        return false;
    EACH_MEMBER (pattern, value, map) {
        if (!check_rule_pattern(reader, pattern, value))
            return false;
        /* YAML reads a bare `off` as false. */
        RuleLevel level = {pattern, node_is_false(value) || node_is(value, "off"), LEVEL_NOTE};
        while (level.level < LEVEL_ERROR && !node_is(value, level_name(level.level)))
            level.level++;
        if (!level.off && !node_is(value, level_name(level.level)))
            return fail_at(reader, node_location(value),
                           "a level is error, warning, note or off, not %s",
                           node_show(reader->arena, value));
        PUSH(reader->arena, &reader->config->triage.levels, level);
    }
    return true;
}

static bool read_clusters(Reader *reader, const Key *key, Node list)
{
    if (!expect(reader, node_is_list(list), key->name, list, "a list"))
        return false;
    EACH_ITEM (item, list) {
        Reader inner = *reader;
        inner.cluster = NEW(reader->arena, ClusterConfig);
        if (!expect(reader, node_is_map(item), "a cluster", item, "a map with a name and paths") ||
            !read_members(&inner, item, IN_CLUSTER))
            return false;
        ConfiguredCluster where = inner.cluster->where;
        if (!where.name)
            return fail_at(reader, node_location(item), "this cluster needs a name");
        if (where.context.count && !where.paths.count)
            return fail_at(reader, node_location(item), "a cluster with a context needs paths too");
        inner.cluster->named.name = where.name;
        map_put(reader->arena, &reader->config->clusters, where.name, inner.cluster);
    }
    return true;
}

static bool read_name(Reader *reader, const Key *key, Node value)
{
    if (!expect(reader, *node_text(value), key->name, value, "a word"))
        return false;
    reader->cluster->where.name = node_text(value);
    return !map_get(&reader->config->clusters, node_text(value)) ||
           fail_at(reader, node_location(value), "cluster %s is defined twice: merge the two",
                   node_text(value));
}

static bool leaves_repository(Arena *arena, const char *path)
{
    return *path == '/' || strings_contain(text_split(arena, path, '/'), "..");
}

static bool read_paths(Reader *reader, const Key *key, Node list)
{
    ConfiguredCluster *where = &reader->cluster->where;
    Strings *paths = text_equal(key->name, "paths") ? &where->paths : &where->context;
    if (!expect(reader, node_is_list(list), key->name, list, "a list"))
        return false;
    EACH_ITEM (item, list) {
        if (!expect(reader, *node_text(item), "each item", item, "a path"))
            return false;
        if (leaves_repository(reader->arena, node_text(item)))
            return fail_at(reader, node_location(item),
                           "%s must start at the repository's root and stay below it; pass what "
                           "lies outside with --context",
                           node_text(item));
        PUSH(reader->arena, paths, node_text(item));
    }
    return true;
}

static bool read_release_path(Reader *reader, Node value, const char **path)
{
    *path = path_clean(reader->arena, node_text(value));
    return expect(reader, *node_text(value) && !leaves_repository(reader->arena, node_text(value)),
                  "a chart or values file", value, "a path from the repository's root");
}

static bool read_release(Reader *reader, Node item, PlainRelease *release)
{
    EACH_MEMBER (key, value, item)
        if (!TEXT_IS_ONE_OF(key, "chart", "name", "namespace", "values"))
            return fail_at(reader, node_key_location(value, key),
                           "%s is no key of a release: use chart, name, namespace or values", key);
    Node values = node_member(item, "values");
    release->name = node_has(item, "/name") ? node_text_at(item, "/name") : NULL;
    release->ns = node_has(item, "/namespace") ? node_text_at(item, "/namespace") : NULL;
    EACH_ITEM (file, values) {
        PUSH(reader->arena, &release->value_files, NULL);
        if (!read_release_path(reader, file, &release->value_files.items[file_at.index]))
            return false;
    }
    return expect(reader, !node_exists(values) || node_is_list(values), "values", values,
                  "a list") &&
           read_release_path(reader, node_member(item, "chart"), &release->chart);
}

static bool read_releases(Reader *reader, const Key *key, Node list)
{
    EACH_ITEM (item, list) {
        PlainRelease release = {0};
        if (!read_release(reader, item, &release))
            return false;
        PUSH(reader->arena, &reader->cluster->where.releases, release);
    }
    return expect(reader, node_is_list(list), key->name, list, "a list");
}

static bool read_labels(Reader *reader, const Key *key, Node map)
{
    reader->cluster->named.labels = map;
    EACH_MEMBER (name, value, map)
        if (!expect(reader, node_is_scalar(value), name, value, "a word"))
            return false;
    return expect(reader, node_is_map(map), key->name, map, "a map of labels");
}

static bool read_server(Reader *reader, const Key *key, Node value)
{
    reader->cluster->named.server = node_text(value);
    return expect(reader, *node_text(value), key->name, value, "an address");
}

static bool read_row_member(Reader *reader, const char *name, Node value)
{
    bool is_path = !TEXT_IS_ONE_OF(name, "to", "makes", "suffixes");
    if (text_equal(name, "anywhere"))
        return expect(reader, node_type(value) == NODE_BOOL, name, value, "true or false");
    if (!node_is_list(value) || TEXT_IS_ONE_OF(name, "to", "namespace"))
        return expect(reader, node_is_string(value), name, value, "a text") &&
               (!is_path || *node_text(value) == '/' ||
                fail_at(reader, node_location(value), "%s must be a path such as /spec/secretName",
                        name));
    EACH_ITEM (item, value)
        if (!expect(reader, !node_is_list(item), name, item, "a text") ||
            !read_row_member(reader, name, item))
            return false;
    return true;
}

/* The first `required` of `members` must be there. */
static bool read_rows(Reader *reader, const Key *key, Node map, const char *members,
                      size_t required)
{
    Strings known = text_split(reader->arena, members, ' ');
    EACH_MEMBER (kind, rows, map) {
        if (!expect(reader, node_is_list(rows), kind, rows, "a list"))
            return false;
        EACH_ITEM (row, rows) {
            EACH_MEMBER (name, value, row)
                if (!strings_contain(known, name))
                    return fail_at(reader, node_key_location(value, name),
                                   "unknown key '%s': the keys here are %s", name,
                                   text_join(reader->arena, known, ", "));
                else if (!read_row_member(reader, name, value))
                    return false;
            for (size_t i = 0; i < required; i++)
                if (!node_is_set(node_member(row, known.items[i])))
                    return fail_at(reader, node_location(row), "each entry of %s needs `%s`",
                                   key->name, known.items[i]);
        }
    }
    return expect(reader, node_is_map(map), key->name, map, "a map from kinds to lists");
}

static bool read_references(Reader *reader, const Key *key, Node map)
{
    reader->config->own_references.references = map;
    return read_rows(reader, key, map, "at to name namespace key port", 2);
}

static bool read_producers(Reader *reader, const Key *key, Node map)
{
    reader->config->own_references.producers = map;
    return read_rows(reader, key, map, "makes name suffixes keys when anywhere", 1);
}

static const Key keys[] = {CONFIG_KEY_ROWS};

static bool read_member(Reader *reader, const char *name, Node value, Place place)
{
    Strings names = {0};
    for (const Key *key = keys; key < keys + COUNT_OF(keys); key++) {
        if (!(key->places & place))
            continue;
        if (text_equal(key->name, name))
            return !node_is_set(value) || key->read(reader, key, value);
        PUSH(reader->arena, &names, key->name);
    }
    const char *meant = text_closest(name, names);
    Location at = node_key_location(value, name);
    if (meant)
        return fail_at(reader, at, "unknown key '%s': did you mean %s?", name, meant);
    return fail_at(reader, at, "unknown key '%s': the keys here are %s", name,
                   text_join(reader->arena, names, ", "));
}

static bool read_members(Reader *reader, Node map, Place place)
{
    EACH_MEMBER (name, value, map)
        if (!read_member(reader, name, value, place))
            return false;
    return true;
}

bool config_read(Arena *arena, const char *path, Bytes text, Config *config, Error *error)
{
    Reader reader = {.arena = arena, .error = error, .config = config};
    Origin *origin = NEW(arena, Origin);
    origin->path = path;
    Documents documents = read_documents(arena, origin, text);
    EACH (document, documents)
        if (document.problem)
            return fail_at(&reader, document.problem_at, "%s", document.problem);
    if (documents.count > 1)
        return fail_at(&reader, node_location(documents.items[1].root),
                       "the config is one document: remove the --- before this line");
    if (!documents.count)
        return true;
    Node root = documents.items[0].root, version = node_get(root, "/version");
    /* The version is read first: if it is too new, that is the cause of any unknown key. */
    return expect(&reader, node_is_map(root), "the config", root, "a map") &&
           (!node_is_set(version) || read_version(&reader, NULL, version)) &&
           read_members(&reader, root, AT_TOP);
}
