#include "kube/ownership.h"

#include "doc/edit.h"
#include "doc/json.h"
#include "doc/member_index.h"
#include "kube/schema.h"

/* In a field set, "f:NAME" is a member, "k:{KEYS}" and "v:VALUE" are items, and "." is the
 * container itself. A set without children is a value that is owned whole. */
typedef struct {
    Ownership *ownership;
    const char *manager;
} Walk;

/* Whether an apply acts as this entry's manager, or takes over its fields. Unless the user names
 * the manager, it may be any of the usual appliers. `kubectl scale` is kubectl too, but no
 * apply. */
static bool is_applier(const Ownership *ownership, Node entry)
{
    const char *manager = node_text_at(entry, "/manager"), *own = ownership->manager;
    if ((!own || text_equal(own, "kubectl")) &&
        TEXT_IS_ONE_OF(manager, "kubectl-client-side-apply", "kubectl-last-applied"))
        return true;
    if (!own && TEXT_IS_ONE_OF(manager, "argocd-controller", "kustomize-controller"))
        return true;
    return text_equal(manager, own ? own : "kubectl") &&
           node_is(node_member(entry, "operation"), "Apply") &&
           !*node_text_at(entry, "/subresource");
}

static bool is_item_step(const char *step)
{
    return text_starts_with(step, "k:") || text_starts_with(step, "v:");
}

/* A manifest may leave out a key that has a default, such as a port's protocol. */
static bool has_keys(Node item, Node keys, const Schema *item_schema)
{
    EACH_MEMBER (name, value, keys) {
        Node own = node_member(item, name);
        const Field *field = schema_field(item_schema, name);
        if (!node_is_set(own) && field && field->fallback)
            own = node_of(field->fallback->value);
        if (!node_equal(own, value))
            return false;
    }
    return true;
}

/* Returns the length of `list` if no item matches. */
static size_t index_of(Node list, Node selector, const Schema *item_schema)
{
    EACH_ITEM (item, list)
        if (node_is_map(selector) ? has_keys(item, selector, item_schema)
                                  : node_equal(item, selector))
            return item_at.index;
    return node_count(list);
}

static Node restore(const Walk *walk, Node owned, const Schema *schema, Sides sides, Node merged,
                    const Trail *trail);

static Node restore_members(const Walk *walk, Node owned, const Schema *schema, Sides sides,
                            Node merged, const Trail *trail)
{
    Arena *arena = walk->ownership->arena;
    MemberIndex last = member_index(arena, sides.last), stored = member_index(arena, sides.stored);
    MemberIndex wanted = member_index(arena, sides.wanted), results = member_index(arena, merged);
    EACH_MEMBER (step, below, owned) {
        if (!text_starts_with(step, "f:"))
            continue;
        const char *key = step + 2;
        Sides member = {member_index_get(&last, key), member_index_get(&stored, key),
                        member_index_get(&wanted, key)};
        Node result = member_index_get(&results, key);
        Node next =
            restore(walk, below, schema_member(schema, key), member, result, TRAIL_KEY(trail, key));
        if (next.value != result.value)
            merged = node_put(arena, merged, key, next);
    }
    return merged;
}

static Node restore_items(const Walk *walk, Node owned, const Schema *schema, Sides sides,
                          Node merged, const Trail *trail)
{
    Arena *arena = walk->ownership->arena;
    const Schema *element = schema_item(schema);
    EACH_MEMBER (step, below, owned) {
        if (!is_item_step(step))
            continue;
        Node selector = json_read(arena, step + 2);
        Sides item = {node_at(sides.last, index_of(sides.last, selector, element)),
                      node_at(sides.stored, index_of(sides.stored, selector, element)),
                      node_at(sides.wanted, index_of(sides.wanted, selector, element))};
        size_t index = index_of(merged, selector, element);
        if (index < node_count(merged))
            merged = node_put_at(arena, merged, index,
                                 restore(walk, below, element, item, node_at(merged, index),
                                         TRAIL_INDEX(trail, index)));
        else if (node_exists(item.stored) && (!node_count(below) || node_has(below, "/.")))
            merged = node_append(
                arena, merged,
                restore(walk, NO_NODE, element, item, NO_NODE, TRAIL_INDEX(trail, index)));
    }
    return merged;
}

static Node restore(const Walk *walk, Node owned, const Schema *schema, Sides sides, Node merged,
                    const Trail *trail)
{
    Ownership *ownership = walk->ownership;
    if (!node_exists(sides.stored) || (node_is_scalar(merged) && node_count(owned)))
        return merged;
    if (node_count(owned))
        return node_is_list(sides.stored)
                   ? restore_items(walk, owned, schema, sides, merged, trail)
                   : restore_members(walk, owned, schema, sides, merged, trail);

    bool is_whole = !node_is_map(sides.stored) || (schema && schema->atomic);
    bool is_gone = !node_exists(merged) && !node_exists(sides.wanted);
    ManagedField claim = {walk->manager, NULL, sides};
    if (is_gone && node_exists(sides.last)) {
        claim.field = trail_copy(ownership->arena, trail);
        PUSH(ownership->arena, &ownership->retained, claim);
    } else if (is_whole && node_exists(sides.wanted) && !node_equal(sides.wanted, sides.stored) &&
               !node_has_flag(sides.wanted, VALUE_UNKNOWN)) {
        claim.field = trail_copy(ownership->arena, trail);
        PUSH(ownership->arena, &ownership->conflicts, claim);
    }
    return is_gone ? node_unplaced(ownership->arena, sides.stored) : merged;
}

Node ownership_restore_others(Ownership *ownership, const Schema *schema, Sides sides, Node merged)
{
    EACH_ITEM (entry, node_get(sides.stored, "/metadata/managedFields")) {
        Walk walk = {ownership, node_text_at(entry, "/manager")};
        Node owned = node_member(entry, "fieldsV1");
        if (node_count(owned) && !is_applier(ownership, entry))
            merged = restore_members(&walk, owned, schema, sides, merged, NULL);
    }
    return merged;
}

static Node owned_part(Arena *arena, Node owned, Node value)
{
    if (!node_count(owned) || node_type(value) < NODE_LIST)
        return value;
    Builder part = builder_new(arena, NO_NODE);
    MemberIndex members = member_index(arena, value);
    EACH_MEMBER (step, below, owned) {
        if (node_is_map(value) && text_starts_with(step, "f:")) {
            builder_put(&part, step + 2,
                        owned_part(arena, below, member_index_get(&members, step + 2)));
        } else if (node_is_list(value) && is_item_step(step)) {
            Node item = node_at(value, index_of(value, json_read(arena, step + 2), NULL));
            builder_add(&part, owned_part(arena, below, item));
        }
    }
    return node_is_map(value) ? builder_map(&part) : builder_list(&part);
}

Node ownership_last_applied(const Ownership *ownership, Node live)
{
    EACH_ITEM (entry, node_get(live, "/metadata/managedFields"))
        if (node_is(node_member(entry, "operation"), "Apply") &&
            node_count(node_member(entry, "fieldsV1")) && is_applier(ownership, entry))
            return owned_part(ownership->arena, node_member(entry, "fieldsV1"), live);
    return NO_NODE;
}
