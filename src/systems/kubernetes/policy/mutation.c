#include "systems/kubernetes/policy/mutation.h"

#include "doc/edit.h"
#include "doc/patch.h"
#include "kube/decode.h"
#include "kube/schema.h"
#include "systems/kubernetes/releases.h"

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

/* From each item's key to its value. False unless each has one of its own. */
static bool index_items(Arena *arena, const Schema *schema, Node list, Strings *keys, Map *by_key)
{
    bool distinct = true;
    EACH_ITEM (item, list) {
        const char *key = key_of(arena, schema, item);
        distinct &= key && !map_get(by_key, key);
        PUSH(arena, keys, key ? key : "");
        map_put(arena, by_key, key ? key : "", item.value);
    }
    return distinct;
}

/* The patch's items keep their order. A stored item that it does not name comes as early as it can
 * without passing the next one that both have, so that a patch of new items alone appends. */
static Node merge_list(Merge *merge, const Schema *schema, Node stored, Node patch,
                       const Trail *trail)
{
    Arena *arena = merge->cel->arena;
    Strings old_keys = {0}, keys = {0};
    Map old = {0}, wanted = {0};
    index_items(arena, schema, stored, &old_keys, &old);
    if (!index_items(arena, schema, patch, &keys, &wanted))
        return refuse(merge, trail, "needs a key of its own in each item");
    Builder list = builder_new(arena, stored);
    for (size_t i = 0, shared = 0, kept = 0; i <= keys.count; i++) {
        while (shared < keys.count && (shared < i || !map_get(&old, keys.items[shared])))
            shared++;
        for (; kept < old_keys.count &&
               (shared == keys.count || !text_equal(old_keys.items[kept], keys.items[shared]));
             kept++)
            if (!map_get(&wanted, old_keys.items[kept]))
                builder_add(&list, node_at(stored, kept));
        if (i < keys.count)
            builder_add(&list, merge_value(merge, schema->element,
                                           node_child(stored, map_get(&old, keys.items[i])),
                                           node_at(patch, i), TRAIL_INDEX(trail, i)));
    }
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
    const Schema *schema =
        schema_of(node_text_at(run->object, "/apiVersion"), node_text_at(run->object, "/kind"));
    bool is_json = node_is(node_member(mutation->written, "patchType"), "JSONPatch");
    Merge merge = {.cel = &run->cel, .spares_atomic = !run->replaces_atomic};
    Node mutated = NO_NODE;
    if (node_type(patch) != (is_json ? NODE_LIST : NODE_MAP))
        merge.failure = cel_error(&run->cel, "the expression gives %s", node_type_name(patch));
    else if (is_json)
        mutated = apply_json_patch(&merge, run->object, patch);
    else
        mutated = merge_value(&merge, schema, run->object, patch, NULL);

    if (!merge.failure.kind && schema && !run->body->lenient) {
        Decoder decoder = cluster_decoder(req->cluster, req->arena);
        mutated = decode(&decoder, schema, mutated, NULL);
        EACH (problem, decoder.problems)
            if (problem.kind != DECODE_GATED_FIELD)
                refuse(&merge, problem.trail,
                       problem.kind == DECODE_UNKNOWN_FIELD ? "is no field of this kind"
                                                            : "gets a value of the wrong type");
    }
    *failure = merge.failure;
    return mutated;
}
