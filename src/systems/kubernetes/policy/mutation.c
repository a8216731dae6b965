#include "systems/kubernetes/policy/mutation.h"

#include "doc/edit.h"
#include "doc/patch.h"
#include "kube/decode.h"
#include "kube/schema.h"

typedef struct {
    CelRun *cel;
    bool spares_atomic; /* the API server refuses to replace what cannot be merged */
    CelValue failure;
} Merge;

static Node merge_value(Merge *merge, const Schema *schema, Node stored, Node patch,
                        const Trail *trail);

static Node refuse(Merge *merge, const Trail *trail, const char *complaint)
{
    if (!merge->failure.kind)
        merge->failure =
            cel_error(merge->cel, "%s %s", trail_text(merge->cel->arena, trail), complaint);
    return NO_NODE;
}

/* NULL where the item lacks a key that has no default. */
static const char *key_of(Arena *arena, const Schema *list, Node item)
{
    const char *key = node_text(item);
    for (const char *const *name = list->keys; name && *name; name++) {
        Node part = node_member(item, *name);
        const Field *field = schema_field(list->element, *name);
        if (!node_is_set(part) && field && field->fallback)
            part = node_of(field->fallback->value);
        if (!node_is_set(part))
            return NULL;
        key = text_concat(arena, key, "\n", node_text(part));
    }
    return key;
}

/* Items keep their places, and new ones go last. */
static Node merge_list(Merge *merge, const Schema *schema, Node stored, Node patch,
                       const Trail *trail)
{
    Arena *arena = merge->cel->arena;
    Node *items = NEW_ARRAY(arena, Node, node_count(stored) + node_count(patch));
    size_t count = 0;
    Map by_key = {0}, patched = {0};
    EACH_ITEM (item, stored) {
        const char *key = key_of(arena, schema, item);
        items[count] = item;
        map_put(arena, &by_key, key ? key : "", &items[count++]);
    }
    EACH_ITEM (item, patch) {
        const char *key = key_of(arena, schema, item);
        if (!key || !map_add(arena, &patched, key))
            return refuse(merge, trail,
                          key ? "has two items of one key" : "has an item without its key");
        Node *place = map_get(&by_key, key);
        place = place ? place : &items[count++];
        *place =
            merge_value(merge, schema->element, *place, item, TRAIL_INDEX(trail, item_at.index));
    }
    Builder list = builder_new(arena, stored);
    for (size_t i = 0; i < count; i++)
        builder_add(&list, items[i]);
    return builder_list(&list);
}

static Node merge_value(Merge *merge, const Schema *schema, Node stored, Node patch,
                        const Trail *trail)
{
    bool is_list = node_is_list(patch), known = schema && schema->type != SCHEMA_ANY;
    if (node_equal(stored, patch) && !merge->spares_atomic)
        return stored;
    if (!is_list && !node_is_map(patch))
        return node_equal(stored, patch) ? stored : patch;
    if (known && (is_list ? !schema->keys && !schema->set : schema->atomic))
        return merge->spares_atomic
                   ? refuse(merge, trail, "is atomic, so that only a JSON patch may change it")
                   : patch;
    if (is_list && known)
        return merge_list(merge, schema, stored, patch, trail);
    if (is_list && node_count(stored) && !merge->failure.kind)
        merge->failure = cel_unknown(text_concat(merge->cel->arena, "to know how the items of ",
                                                 trail_text(merge->cel->arena, trail), " merge"));
    if (is_list)
        return patch;

    Node merged = node_is_map(stored) ? stored : node_empty_map();
    EACH_MEMBER (key, value, patch) {
        Node member = merge_value(merge, schema_member(schema, key), node_member(merged, key),
                                  value, TRAIL_KEY(trail, key));
        if (!cel_spend(merge->cel, node_count(merged)))
            merge->failure = cel_give_up(merge->cel);
        if (merge->failure.kind)
            break;
        merged = node_put(merge->cel->arena, merged, key, member);
    }
    return merged;
}

/* A test that fails leaves the object as it is. */
static Node apply_json_patch(Merge *merge, Node object, Node patch)
{
    enum { OPERATION_COST = 500 };
    Error error = {.arena = merge->cel->arena};
    Node failed = NO_NODE;
    if (!cel_spend(merge->cel, node_count(patch) * OPERATION_COST)) {
        merge->failure = cel_give_up(merge->cel);
        return NO_NODE;
    }
    Node patched = patch_apply(error.arena, object, patch,
                               PATCH_NEGATIVE_INDICES | PATCH_REPLACE_MISSING_KEY, &error, &failed);
    if (node_exists(patched))
        return patched;
    if (!node_is(node_member(failed, "op"), "test"))
        merge->failure = cel_error(merge->cel, "its patch does not apply: %s", error.message);
    return object;
}

Node mutation_apply(PolicyRun *run, const Clause *mutation, Node patch, CelValue *failure)
{
    Request *req = run->req;
    const Schema *schema = schema_of(req->id.api_version, req->id.kind);
    bool is_json = node_is(node_member(mutation->written, "patchType"), "JSONPatch");
    Merge merge = {.cel = &run->cel, .spares_atomic = !run->body->lenient};
    Node mutated = NO_NODE;
    if (node_type(patch) != (is_json ? NODE_LIST : NODE_MAP))
        merge.failure = cel_error(&run->cel, "the expression gives %s", node_type_name(patch));
    else if (is_json)
        mutated = apply_json_patch(&merge, run->object, patch);
    else
        mutated = merge_value(&merge, schema, run->object, patch, NULL);

    if (!merge.failure.kind && schema && !run->body->lenient) {
        Decoder decoder = {req->arena, .release = cluster_settings(req->cluster)->kube_minor};
        mutated = decode(&decoder, schema, mutated, NULL);
        EACH (problem, decoder.problems)
            if (problem.fault != DECODE_GATED_FIELD)
                refuse(&merge, problem.trail,
                       problem.fault == DECODE_UNKNOWN_FIELD ? "is no field of this kind"
                                                             : "gets a value of the wrong type");
    }
    *failure = merge.failure;
    return mutated;
}
