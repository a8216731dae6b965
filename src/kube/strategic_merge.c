#include "kube/strategic_merge.h"

#include "base/map.h"
#include "doc/edit.h"
#include "generated/facts/strategic_merge.h"
#include "kube/identity.h"
#include "kube/schema.h"

#define DIRECTIVE_KEY "$patch"

typedef enum { MERGE, REPLACE, DELETE } Directive;

typedef struct {
    Arena *arena;
    Error *error;
    Node failed;
    bool tidies;
    bool own_schema; /* the caller's, which needs none of the corrections in the facts */
} Merge;

/* How the items of a list pair up. `first` is NULL in a set of scalars. */
typedef struct {
    const char *first, *second;
} ListKeys;

static Node merge_value(Merge *merge, Node held, Node patch, const Schema *schema, const char *key);

static Directive directive_of(Merge *merge, Node map)
{
    Node word = node_member(map, DIRECTIVE_KEY);
    if (node_is(word, "delete"))
        return DELETE;
    if (node_is(word, "replace"))
        return REPLACE;
    if (node_exists(word) && !node_is(word, "merge")) {
        merge->failed = word;
        fail(merge->error, DIRECTIVE_KEY " must be delete, replace or merge");
    }
    return MERGE;
}

/* Even what the patch does not name is tidied, so this runs on every map of the object. */
static Node tidy_map(Merge *merge, Node held, const Schema *schema)
{
    Builder map = {0};
    EACH_MEMBER (key, value, held) {
        const Schema *inner = node_count(value) ? schema_member(schema, key) : NULL;
        Node tidied = merge_value(merge, value, NO_NODE, inner, key);
        if (tidied.value != value.value && !map.arena) {
            map = builder_new(merge->arena, held);
            for (size_t i = 0; i < value_at.index; i++)
                builder_put(&map, held.value->members[i].key, node_at(held, i));
        }
        if (map.arena)
            builder_put(&map, key, tidied);
    }
    return map.arena ? builder_map(&map) : held;
}

static Node merge_map(Merge *merge, Node held, Node patch, const Schema *schema)
{
    if (!node_exists(patch))
        return tidy_map(merge, held, schema);
    Directive directive = directive_of(merge, patch);
    if (directive == DELETE)
        return NO_NODE;
    if (directive == REPLACE)
        held = NO_NODE;

    Map unused = {0};
    EACH_MEMBER (key, value, patch)
        if (!text_equal(key, DIRECTIVE_KEY))
            map_put(merge->arena, &unused, key, value.value);
    Builder map = builder_new(merge->arena, node_is_set(held) ? held : patch);
    EACH_MEMBER (key, value, held) {
        Node change = node_child(patch, map_get(&unused, key));
        builder_put(&map, key, merge_value(merge, value, change, schema_member(schema, key), key));
        if (node_exists(change))
            map_put(merge->arena, &unused, key, NULL);
    }
    EACH_MEMBER (key, value, patch)
        if (map_get(&unused, key))
            builder_put(&map, key,
                        merge_value(merge, NO_NODE, value, schema_member(schema, key), key));
    return builder_map(&map);
}

static const char *first_key(ListKeys keys, Node item)
{
    return node_spelling(keys.first ? node_member(item, keys.first) : item);
}

static const char *second_key(ListKeys keys, Node item)
{
    return keys.second ? node_spelling(node_member(item, keys.second)) : "";
}

static const char *whole_key(Arena *arena, ListKeys keys, Node item)
{
    const char *first = first_key(keys, item), *second = second_key(keys, item);
    return *second ? text_concat(arena, first, "\n", second) : first;
}

static bool any_item_has(Node list, const char *key)
{
    EACH_ITEM (item, list)
        if (node_is_set(node_member(item, key)))
            return true;
    return false;
}

/* A second key counts only once some item spells it out. */
static ListKeys list_keys(const Merge *merge, const Schema *schema, Node held, Node patch)
{
    const char *first = schema_merge_key(schema);
    Node second_keys = node_member(facts_strategic_merge(), "secondKeys");
    const char *second = first ? node_text(node_member(second_keys, first)) : "";
    if (merge->own_schema)
        second = first && schema->keys[1] ? schema->keys[1] : "";
    bool counts = *second && (any_item_has(held, second) || any_item_has(patch, second));
    return (ListKeys){first, counts ? second : NULL};
}

/* An item that gives the second key never pairs with one that leaves it out, and is lost. */
static bool is_half_matched(ListKeys keys, Node item, const Map *held, const Map *first_keys)
{
    const char *first = first_key(keys, item);
    return keys.second && map_get(*second_key(keys, item) ? held : first_keys, first);
}

static Node merge_items(Merge *merge, Node held, Node patch, const Schema *schema, ListKeys keys)
{
    Arena *arena = merge->arena;
    Map olds = {0}, first_keys = {0}, changes = {0}, results = {0};
    EACH_ITEM (item, held) {
        map_put(arena, &olds, whole_key(arena, keys, item), item.value);
        if (keys.second)
            map_add(arena, &first_keys, first_key(keys, item));
    }
    EACH_ITEM (item, patch) {
        const char *key = whole_key(arena, keys, item);
        if (!*key || map_get(&changes, key))
            continue;
        map_put(arena, &changes, key, item.value);
        if (map_get(&olds, key) && !keys.second)
            map_put(arena, &results, key, NULL); /* reserves its place */
        else if (!map_get(&olds, key) && !is_half_matched(keys, item, &olds, &first_keys))
            map_put(arena, &results, key, merge_value(merge, NO_NODE, item, schema, "").value);
    }

    /* Of items with one key the last wins, and only the first is patched. */
    Map seen = {0};
    Nodes keyless = {0};
    EACH_ITEM (item, held) {
        const char *key = whole_key(arena, keys, item);
        if (!*key) {
            if (node_count(item) || node_is_scalar(item))
                PUSH(arena, &keyless, item);
            continue;
        }
        Node change = node_child(patch, map_get(&changes, key));
        Directive directive = directive_of(merge, change);
        if (map_add(arena, &seen, key) && directive == MERGE)
            item = merge_value(merge, item, change, schema, "");
        map_put(arena, &results, key, directive == DELETE ? NULL : item.value);
    }

    Builder list = builder_new(arena, node_is_set(held) ? held : patch);
    EACH (entry, results.entries)
        builder_add(&list, node_of(entry.value));
    EACH (item, keyless)
        builder_add(&list, item);
    EACH_ITEM (item, node_is_set(held) ? NO_NODE : patch)
        if (!*first_key(keys, item) && !node_exists(node_member(item, DIRECTIVE_KEY)))
            builder_add(&list, item);
    return builder_list(&list);
}

static bool list_merges(const Merge *merge, const Schema *schema, const char *key)
{
    if (!schema || merge->own_schema)
        return schema && schema->merge;
    Node facts = facts_strategic_merge();
    return schema_merge_key(schema) ? !node_contains(node_member(facts, "replacedLists"), key)
                                    : node_contains(node_member(facts, "scalarSets"), key);
}

static Node merge_list(Merge *merge, Node held, Node patch, const Schema *schema, const char *key)
{
    if (!list_merges(merge, schema, key))
        return node_exists(patch) ? patch : held;
    EACH_ITEM (item, patch) {
        Directive directive = node_count(item) == 1 ? directive_of(merge, item) : MERGE;
        if (directive == DELETE)
            return NO_NODE;
        if (directive == REPLACE)
            held = NO_NODE;
    }
    return merge_items(merge, held, patch, schema_item(schema),
                       list_keys(merge, schema, held, patch));
}

/* A scalar takes over the quotes of the one that it replaces, and so becomes a string. */
static Node merge_scalar(Merge *merge, Node held, Node patch)
{
    if (!node_exists(patch))
        return held;
    if (!node_has_flag(held, VALUE_QUOTED) || node_is_string(patch))
        return patch;
    Value *quoted = arena_copy(merge->arena, patch.value, sizeof(Value));
    quoted->text = node_spelling(patch);
    quoted->length = (uint32_t)strlen(quoted->text);
    quoted->type = NODE_STRING;
    quoted->flags = (uint8_t)((quoted->flags & ~VALUE_SPELLED) | VALUE_QUOTED);
    return node_child(patch, quoted);
}

static Node merge_value(Merge *merge, Node held, Node patch, const Schema *schema, const char *key)
{
    if (!node_exists(patch) && !merge->tidies)
        return held;
    if (node_type(patch) == NODE_NULL)
        return NO_NODE;
    if (!node_is_set(held) && !node_exists(patch)) /* `null` is kept; a bare `key:` is removed */
        return node_has_flag(held, VALUE_SPELLED) ? held : NO_NODE;
    if (node_is_set(held) && node_exists(patch) && node_type(held) != node_type(patch) &&
        !(node_is_scalar(held) && node_is_scalar(patch))) {
        merge->failed = patch;
        fail(merge->error, "the patch has %s where the object has %s", node_type_name(patch),
             node_type_name(held));
        return held;
    }
    if (node_is_map(held) || node_is_map(patch))
        return merge_map(merge, held, patch, schema);
    if (node_is_list(held) || node_is_list(patch))
        return merge_list(merge, held, patch, schema, key);
    return merge_scalar(merge, held, patch);
}

static const Schema *schema_for_merging(Arena *arena, Node object)
{
    const char *api_version = node_text_at(object, "/apiVersion");
    const char *group = api_group(arena, api_version);
    if (strchr(group, '.') && !text_ends_with(group, ".k8s.io"))
        return NULL;
    Node successor = node_member(node_member(facts_strategic_merge(), "successors"), api_version);
    return schema_of(node_exists(successor) ? node_text(successor) : api_version,
                     node_text_at(object, "/kind"));
}

static Node merge_object(Merge merge, const Schema *schema, Node object, Node patch, Error *error,
                         Node *failed)
{
    Error own = {.arena = merge.arena};
    merge.error = &own;
    Node merged = merge_value(&merge, object, patch, schema, "");
    if (!own.message)
        return merged;
    fail(error, "%s", own.message);
    if (failed)
        *failed = merge.failed;
    return NO_NODE;
}

Node strategic_merge(Arena *arena, Node object, Node patch, Error *error, Node *failed)
{
    return merge_object((Merge){arena, .tidies = true}, schema_for_merging(arena, object), object,
                        patch, error, failed);
}

Node strategic_merge_decoded(Arena *arena, Node object, Node patch, Error *error, Node *failed)
{
    return merge_object((Merge){.arena = arena}, schema_for_merging(arena, object), object, patch,
                        error, failed);
}

Node strategic_merge_by(Arena *arena, const Schema *schema, Node object, Node patch, Error *error,
                        Node *failed)
{
    return merge_object((Merge){arena, .tidies = true, .own_schema = true}, schema, object, patch,
                        error, failed);
}
