#include "systems/kyverno/classic/draft.h"

#include "doc/edit.h"
#include "doc/pointer.h"
#include "systems/kyverno/classic/anchor.h"
#include "systems/kyverno/classic/overlay.h"

enum { SHORTEST_HELD_APART = 8 };

/* The last item of an excerpt, for all that are left out. No patch that is let in can name it. */
#define OTHERS "OTHERS"

/* As a pattern, such a name matches itself alone. */
static bool is_plain_name(Node name)
{
    const char *text = node_text(name);
    return node_is_string(name) && !node_has_flag(name, VALUE_UNKNOWN | VALUE_SPELLED) &&
           *text >= 'a' && *text <= 'z' &&
           strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789-") == node_bytes(name).length;
}

/* The name of the one container that an item of an overlay can patch, or NULL. */
static const char *name_patched_by(Node item)
{
    bool has_anchors = anchor_within(item, OVERLAY_ANCHORS);
    Node name = node_member(item, has_anchors ? "(name)" : "name");
    EACH_MEMBER (key, value, item)
        if (anchor_of(key) == ANCHOR_CONDITION && !text_equal(key, "(name)"))
            return NULL;
    return is_plain_name(name) && !anchor_within(item, "<") ? node_text(name) : NULL;
}

/* The path of the list of containers that `overlay` holds and nothing else, or NULL. */
static const char *path_of_list(Arena *arena, Node overlay)
{
    const char *path = "", *key = "";
    for (; node_is_map(overlay) && node_count(overlay) == 1; overlay = node_at(overlay, 0)) {
        key = overlay.value->members[0].key;
        if (anchor_of(key) || *key == '$')
            return NULL;
        path = pointer_add(arena, path, key);
    }
    return node_is_list(overlay) && node_count(overlay) == 1 &&
                   TEXT_IS_ONE_OF(key, "containers", "initContainers", "ephemeralContainers")
               ? path
               : NULL;
}

static const char *name_of(Node container)
{
    return node_text(node_member(container, "name"));
}

static void put_first(Draft *draft, Node container)
{
    size_t *position =
        map_ensure(draft->arena, &draft->positions, name_of(container), sizeof(size_t));
    *position = draft->containers.count;
    PUSH(draft->arena, &draft->containers, container);
    draft->count++;
}

static void take_out(Draft *draft, const char *name)
{
    const size_t *position = map_get(&draft->positions, name);
    if (!position)
        return;
    draft->containers.items[*position] = NO_NODE;
    map_put(draft->arena, &draft->positions, name, NULL);
    draft->count--;
    while (draft->count && !node_exists(draft->containers.items[draft->containers.count - 1]))
        draft->containers.count--;
}

void draft_replace(Draft *draft, Node object)
{
    *draft = (Draft){.arena = draft->arena, .object = object};
}

Node draft_object(Draft *draft)
{
    if (draft->is_edited) {
        Builder list = builder_new(draft->arena, node_get(draft->object, draft->path));
        for (size_t i = draft->containers.count; i--;)
            builder_add(&list, draft->containers.items[i]);
        draft->object = node_set(draft->arena, draft->object, draft->path, builder_list(&list));
        draft->is_edited = false;
    }
    return draft->object;
}

/* A merge also drops or moves the items that repeat a name or lack one. */
static bool hold_apart(Draft *draft, const char *path)
{
    Draft held = {.arena = draft->arena, .object = draft_object(draft), .path = path};
    Node list = node_get(held.object, path);
    if (!node_is_list(list) || node_count(list) < SHORTEST_HELD_APART)
        return false;
    for (size_t i = node_count(list); i--;) {
        Node container = node_at(list, i), name = node_member(container, "name");
        if (!node_is_string(name) || node_has_flag(name, VALUE_UNKNOWN | VALUE_SPELLED) ||
            TEXT_IS_ONE_OF(node_text(name), "", OTHERS) ||
            map_get(&held.positions, node_text(name)))
            return false;
        put_first(&held, container);
    }
    *draft = held;
    return true;
}

/* The first container is always in it, since that settles each `+(key)` of the item. */
Excerpt draft_excerpt(Draft *draft, Node overlay)
{
    Arena *arena = draft->arena;
    const char *path = path_of_list(arena, overlay);
    const char *name = path ? name_patched_by(node_at(node_get(overlay, path), 0)) : NULL;
    if (!name || (!(draft->path && text_equal(draft->path, path)) && !hold_apart(draft, path)) ||
        draft->count < SHORTEST_HELD_APART)
        return (Excerpt){0};
    Builder list = {.arena = arena, .place = node_get(draft->object, path)};
    size_t first = draft->containers.count - 1;
    const size_t *position = map_get(&draft->positions, name);
    builder_add(&list, draft->containers.items[first]);
    if (position && *position != first)
        builder_add(&list, draft->containers.items[*position]);
    builder_add(&list, node_put(arena, NO_NODE, "name", node_from_text(arena, OTHERS)));
    return (Excerpt){node_set(arena, draft->object, path, builder_list(&list)), name};
}

/* A list that merges keeps the others, and has the patched container first unless that is
 * deleted. */
bool draft_update(Draft *draft, Excerpt excerpt, Node merged)
{
    Node list = node_get(merged, draft->path), patched = node_find(list, "name", excerpt.name);
    if (!node_exists(node_find(list, "name", OTHERS)) ||
        (node_exists(patched) && patched.value != node_at(list, 0).value))
        return false;
    take_out(draft, excerpt.name);
    if (node_exists(patched))
        put_first(draft, patched);
    draft->object = merged;
    draft->is_edited = true;
    return true;
}
