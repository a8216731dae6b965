/* Two passes. The first tests conditions, settles each `+(key)`, and gives every list item that a
 * condition picks a copy of its patch, by name. The second drops whatever still has an anchor. */
#include "systems/kyverno/classic/overlay.h"

#include "doc/edit.h"
#include "systems/kyverno/classic/anchor.h"
#include "systems/kyverno/classic/pattern.h"

typedef enum { MET, UNMET, UNMET_GLOBALLY } Standing;

static Standing fit(Evaluation *evaluation, Node *overlay, Node object);

static bool is_condition(const char *key)
{
    return anchor_of(key) == ANCHOR_CONDITION || anchor_of(key) == ANCHOR_GLOBAL;
}

static Node strip(Arena *arena, Node overlay)
{
    if (!node_is_map(overlay) && !node_count(overlay))
        return overlay;
    Editor editor = editor_new(arena, overlay);
    EACH_MEMBER (key, value, overlay)
        editor_set(&editor, value_at.index, anchor_of(key) ? NO_NODE : strip(arena, value));
    EACH_ITEM (item, overlay)
        editor_set(&editor, item_at.index,
                   anchor_within(item, OVERLAY_ANCHORS) ? NO_NODE : strip(arena, item));
    Node rest = editor_finish(&editor);
    return node_count(rest) ? rest : NO_NODE;
}

/* A null removes a key. Where there is none to remove, it would only leave empty maps behind. */
static Node without_idle_nulls(Arena *arena, Node patch, Node object)
{
    if (!node_is_map(patch))
        return node_is_set(patch) || node_exists(object) ? patch : NO_NODE;
    Editor editor = editor_new(arena, patch);
    EACH_MEMBER (key, value, patch)
        editor_set(&editor, value_at.index,
                   without_idle_nulls(arena, value, node_member(object, key)));
    return editor_finish(&editor);
}

static Node plain_patch(Arena *arena, Node overlay, Node object)
{
    return strip(arena, without_idle_nulls(arena, overlay, object));
}

static Node settle_additions(Arena *arena, Node overlay, Node object)
{
    Node settled = overlay;
    EACH_MEMBER (key, value, overlay) {
        if (anchor_of(key) != ANCHOR_ADDITION)
            continue;
        const char *name = anchor_key(arena, key);
        settled = node_put(arena, settled, key, NO_NODE);
        if (!node_exists(node_member(object, name)))
            settled = node_put(arena, settled, name, value);
    }
    return settled;
}

static Standing test_conditions(Evaluation *evaluation, Node *overlay, Node object)
{
    Arena *arena = evaluation->arena;
    Standing standing = MET;
    EACH_MEMBER (key, wanted, *overlay) {
        if (!is_condition(key))
            continue;
        const char *name = anchor_key(arena, key);
        Node value = node_member(object, name), additions = settle_additions(arena, wanted, value);
        /* A condition on a map of additions asks only that the map be there. */
        if (node_exists(value) && additions.value != wanted.value) {
            *overlay = node_put(arena, *overlay, name, additions);
            continue;
        }
        ResultStatus status = node_exists(value) ? pattern_test(arena, value, wanted) : RESULT_FAIL;
        if (status == RESULT_UNKNOWN)
            evaluation_needs(evaluation, wanted, "a value that only the cluster knows");
        if (status != RESULT_PASS && standing != UNMET_GLOBALLY)
            standing = anchor_of(key) == ANCHOR_GLOBAL ? UNMET_GLOBALLY : UNMET;
    }
    return standing;
}

static Standing fit_map(Evaluation *evaluation, Node *overlay, Node object)
{
    *overlay = settle_additions(evaluation->arena, *overlay, object);
    Standing standing = test_conditions(evaluation, overlay, object);
    Editor editor = editor_new(evaluation->arena, *overlay);
    EACH_MEMBER (key, value, *overlay) {
        if (standing == MET && !anchor_of(key))
            standing = fit(evaluation, &value, node_member(object, key));
        editor_set(&editor, value_at.index, value);
    }
    *overlay = editor_finish(&editor);
    return standing;
}

/* As in Kyverno, a `+(key)` is settled by the first item that it meets, for all the others too. */
static Standing fit_to_items(Evaluation *evaluation, Node patch, Node items, Builder *patches)
{
    Arena *arena = evaluation->arena;
    bool is_global = anchor_within(patch, "<"), met = false, refused = false;
    if (!node_exists(items))
        return fit(evaluation, &patch, items) == UNMET_GLOBALLY ? UNMET_GLOBALLY : MET;
    EACH_ITEM (item, items) {
        Standing standing = fit(evaluation, &patch, item);
        met |= standing == MET;
        refused |= standing == UNMET_GLOBALLY;
        Node name = node_member(item, "name");
        Node plain = standing == MET && !is_global && node_is_set(name)
                         ? plain_patch(arena, patch, item)
                         : NO_NODE;
        if (node_exists(plain))
            builder_add(patches, node_put(arena, plain, "name", name));
    }
    return refused && !met ? UNMET_GLOBALLY : MET;
}

static Standing fit_list(Evaluation *evaluation, Node *overlay, Node items)
{
    if (!anchor_within(*overlay, OVERLAY_ANCHORS))
        return MET;
    Builder patches = builder_new(evaluation->arena, *overlay);
    EACH_ITEM (patch, *overlay)
        builder_add(&patches, patch);
    EACH_ITEM (patch, *overlay)
        if (anchor_within(patch, OVERLAY_ANCHORS) &&
            fit_to_items(evaluation, patch, items, &patches) != MET)
            return UNMET_GLOBALLY;
    *overlay = builder_list(&patches);
    return MET;
}

static Standing fit(Evaluation *evaluation, Node *overlay, Node object)
{
    if (!jmespath_charge(&evaluation->search, 1))
        return UNMET_GLOBALLY;
    if (node_is_map(*overlay))
        return fit_map(evaluation, overlay, object);
    return node_is_list(*overlay) ? fit_list(evaluation, overlay, object) : MET;
}

Node overlay_resolve(Evaluation *evaluation, Node overlay, Node object)
{
    return fit(evaluation, &overlay, object) == MET
               ? plain_patch(evaluation->arena, overlay, object)
               : NO_NODE;
}
