#include "render/kustomize/openapi.h"

#include "generated/facts/kustomize.h"
#include "kube/schema.h"
#include "kube/strategic_merge.h"
#include "render/kustomize/files.h"
#include "render/kustomize/holes.h"

#define GVK_KEY "x-kubernetes-group-version-kind"
#define REFERENCE_PREFIX "#/definitions/"

/* A definition is converted when a patch first needs it, since a file may hold thousands. */
typedef struct {
    Node written;
    Schema *converted;
} Definition;

struct OpenApi {
    Map definitions;    /* by name, to Definition */
    Map kinds;          /* by gvk_key, to Definition */
    Map cluster_scoped; /* by gvk_key, to anything but NULL where that is so */
};

static const char *gvk_key(Arena *arena, Gvk gvk)
{
    return text_format(arena, "%s/%s/%s", gvk.group, gvk.version, gvk.kind);
}

static void index_definitions(Arena *arena, OpenApi *file, Node definitions)
{
    EACH_MEMBER (name, written, definitions) {
        Definition *definition = map_ensure(arena, &file->definitions, name, sizeof(Definition));
        definition->written = written;
        EACH_ITEM (gvk, node_member(written, GVK_KEY))
            map_put(arena, &file->kinds, gvk_key(arena, gvk_of(arena, gvk)), definition);
    }
}

/* A kind is cluster-scoped where it has paths, and none of them holds a namespace. */
static void index_scopes(Arena *arena, OpenApi *file, Node paths)
{
    Map namespaced = {0};
    EACH_MEMBER (path, operations, paths) {
        const char *key = gvk_key(arena, gvk_of(arena, node_get(operations, "/get/" GVK_KEY)));
        if (strstr(path, "namespaces/{namespace}"))
            map_add(arena, &namespaced, key);
        map_put(arena, &file->cluster_scoped, key, map_get(&namespaced, key) ? NULL : file);
    }
}

static OpenApi *read_schema(Build *build, Node path, Node document)
{
    if (node_is_set(document) && !node_is_map(document))
        build_fail(build, RULE_KUSTOMIZE_INVALID, path, "%s holds %s, not an OpenAPI document",
                   node_text(path), node_type_name(document));
    OpenApi *file = NEW(build->arena, OpenApi);
    index_definitions(build->arena, file, node_member(document, "definitions"));
    index_scopes(build->arena, file, node_member(document, "paths"));
    return file;
}

static void check_version(Build *build, Node version, Node path)
{
    const char *built_in = node_text_at(facts_kustomize(), "/openApiVersion");
    if (node_exists(path))
        build_fail(build, RULE_KUSTOMIZE_INVALID, version,
                   "`openapi` takes either a `path` or a `version`");
    else if (!node_is(version, built_in))
        build_note_outdated(build, (Outdated){version, "it has the schema of one release alone",
                                              "Name that release, or remove the field.", built_in});
}

void openapi_load(Build *build, Node field)
{
    Node path = node_member(field, "path"), version = node_member(field, "version");
    SchemaChoice *choice = &build->schema;
    bool is_first = !*choice->key;
    if (is_first && *node_text(version)) {
        check_version(build, version, path);
        *choice = (SchemaChoice){.key = "built-in", .has_built_in = true};
    }
    if (!node_exists(path) || (!is_first && files_is_remote(node_text(path))))
        return;
    Node document;
    bool is_read = files_document(build, path, HOLE_EDIT, &document);
    if (!is_first || !build_goes_on(build))
        return;
    const char *whole_path = path_join(build->arena, build->frame->directory, node_text(path));
    choice->key =
        text_concat(build->arena, choice->has_built_in ? "also " : "only ", whole_path, "");
    if (is_read)
        choice->custom = read_schema(build, path, document);
    else
        choice->missing = holes_last(build)->name;
}

void openapi_need_built_in(Build *build)
{
    if (!*build->schema.key)
        build->schema.has_built_in = true;
    build->notes->needs_built_in_schema = true;
}

void openapi_note_kind(Build *build, Gvk gvk)
{
    if (!build->notes->needs_built_in_schema && gvk_is_custom(gvk))
        openapi_need_built_in(build);
}

static const Schema *convert(Build *build, Node written, size_t depth);

static int by_name(const void *a, const void *b)
{
    return strcmp(((const Field *)a)->name, ((const Field *)b)->name);
}

static const Struct *convert_properties(Build *build, Node written, size_t depth)
{
    VECTOR(Field) fields = {0};
    EACH_MEMBER (name, property, node_member(written, "properties"))
        PUSH(build->arena, &fields, (Field){name, .schema = convert(build, property, depth + 1)});
    SORT(build->arena, fields, by_name);
    Struct *structure = NEW(build->arena, Struct);
    *structure =
        (Struct){.fields = fields.items,
                 .count = fields.count,
                 .others = convert(build, node_member(written, "additionalProperties"), depth + 1)};
    return structure;
}

/* The list-map keys, where there are any, take the place of the merge key. */
static void convert_list(Build *build, Schema *list, Node written, size_t depth)
{
    list->type = SCHEMA_LIST;
    list->element = convert(build, node_member(written, "items"), depth + 1);
    const char *strategies = node_text_at(written, "/x-kubernetes-patch-strategy");
    EACH (strategy, text_split(build->arena, strategies, ','))
        list->merge = list->merge || text_equal(strategy, "merge");
    Node keys = node_member(written, "x-kubernetes-list-map-keys");
    Node merge_key = node_member(written, "x-kubernetes-patch-merge-key");
    if (!node_count(keys) && node_is_string(merge_key))
        keys = node_append(build->arena, NO_NODE, merge_key);
    const char **names = NEW_ARRAY(build->arena, const char *, node_count(keys) + 1);
    EACH_ITEM (key, keys)
        names[key_at.index] = node_text(key);
    names[node_count(keys)] = NULL;
    list->keys = names;
    list->merge_key = names[0];
}

static void fill(Build *build, Schema *schema, Node written, size_t depth)
{
    if (node_has(written, "/items") || node_has(written, "/x-kubernetes-patch-strategy"))
        convert_list(build, schema, written, depth);
    if (node_has(written, "/properties") || node_has(written, "/additionalProperties"))
        schema->structure = convert_properties(build, written, depth);
}

static const Schema *convert_definition(Build *build, Definition *definition, size_t depth)
{
    if (!definition || definition->converted)
        return definition ? definition->converted : NULL;
    if (node_has(definition->written, "/$ref"))
        return convert(build, definition->written, depth + 1);
    definition->converted = NEW(build->arena, Schema); /* first, as it may refer to itself */
    fill(build, definition->converted, definition->written, depth);
    return definition->converted;
}

/* kustomize ignores what stands beside a $ref. */
static const Schema *convert(Build *build, Node written, size_t depth)
{
    if (!node_is_map(written) || depth > READ_MAX_DEPTH)
        return NULL;
    const char *reference = node_text_at(written, "/$ref");
    if (text_starts_with(reference, REFERENCE_PREFIX))
        return convert_definition(
            build,
            map_get(&build->schema.custom->definitions, reference + strlen(REFERENCE_PREFIX)),
            depth);
    Schema *schema = NEW(build->arena, Schema);
    fill(build, schema, written, depth);
    return schema;
}

static bool holds_a_list(Node node)
{
    EACH_MEMBER (key, value, node)
        if (holds_a_list(value))
            return true;
    return node_is_list(node);
}

Node openapi_merge(Build *build, Resource *resource, Node patch, Error *error, Node *failed)
{
    openapi_need_built_in(build);
    const SchemaChoice *choice = &build->schema;
    Arena *arena = build->arena;
    if (choice->missing && holds_a_list(patch))
        resource->rewritten_by = choice->missing;
    Definition *definition =
        choice->custom ? map_get(&choice->custom->kinds, gvk_key(arena, resource->id.gvk)) : NULL;
    if (!choice->custom || (!definition && choice->has_built_in))
        return strategic_merge(arena, resource->object, patch, error, failed);
    return strategic_merge_by(arena, convert_definition(build, definition, 0), resource->object,
                              patch, error, failed);
}

bool openapi_says_cluster_scoped(const Build *build, Gvk gvk)
{
    const OpenApi *file = build->schema.custom;
    return file && map_get(&file->cluster_scoped, gvk_key(build->arena, gvk));
}
