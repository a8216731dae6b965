/* Which values the change edited: that is where findings belong. */
#include "engine/run.h"

Node object_place(const Object *object)
{
    const Node places[] = {object->manifest, object->old_manifest, object->live, object->stored,
                           object->before};
    for (size_t i = 0; i < COUNT_OF(places); i++)
        if (places[i].nearest)
            return places[i];
    return NO_NODE;
}

/* What stood in the old manifest where the child at `index` of `now` stands. */
static Node counterpart(Node old, Node now, size_t index)
{
    if (node_is_map(now))
        return node_member(old, now.value->members[index].key);
    Node name = node_member(node_at(now, index), "name"), same_place = node_at(old, index);
    if (!node_exists(name) || node_equal(name, node_member(same_place, "name")))
        return same_place;
    return node_find(old, "name", node_text(name));
}

static Node first_edit(Node old, Node now)
{
    for (size_t i = 0; node_type(old) == node_type(now) && i < node_count(now); i++) {
        Node was = counterpart(old, now, i);
        if (!node_equal(was, node_at(now, i)))
            return first_edit(was, node_at(now, i));
    }
    return now;
}

Node object_edit_below(const Object *object, const char *path)
{
    return first_edit(node_get(object->old_manifest, path), node_get(object_place(object), path));
}

static bool edits_location(Node old, Node now, Location location)
{
    if (node_equal(old, now))
        return false;
    if (location_equal(node_location(now), location))
        return true;
    for (size_t i = 0; i < node_count(now); i++)
        if (edits_location(counterpart(old, now, i), node_at(now, i), location))
            return true;
    return false;
}

static bool is_edited(const Objects *edits, Location location)
{
    if (edits)
        EACH (object, *edits)
            if (edits_location(object->old_manifest, object->manifest, location))
                return true;
    return false;
}

static Map edits_by_namespace(Run *run)
{
    Map spaces = {0};
    EACH (object, run->edits) {
        void **edits = map_slot(run->arena, &spaces, object->id.ns);
        *edits = *edits ? *edits : NEW(run->arena, Objects);
        PUSH(run->arena, (Objects *)*edits, object);
    }
    return spaces;
}

static bool is_edited_near(const Map *spaces, const Object *about, Location location)
{
    return edits_location(about->old_manifest, about->manifest, location) ||
           is_edited(map_get(spaces, about->id.ns), location) ||
           (*about->id.ns && is_edited(map_get(spaces, ""), location));
}

static void blame(Cluster *cluster, const Map *spaces, Finding *finding)
{
    const Object *about = &store_place(cluster, finding->object)->object;
    EACH_REF (related, finding->related) {
        if (!related->conspires)
            continue;
        if (is_edited_near(spaces, about, finding->location))
            return;
        if (is_edited_near(spaces, about, related->location)) {
            Related own = {finding->location,
                           finding->label ? finding->label : "together with this", true};
            finding->location = related->location;
            finding->label = related->message;
            *related = own;
            return;
        }
    }
}

void blame_edits(Cluster *cluster, size_t first)
{
    Findings findings = cluster->run->prediction->findings;
    if (first == findings.count)
        return;
    Map spaces = edits_by_namespace(cluster->run);
    for (size_t i = first; i < findings.count; i++)
        blame(cluster, &spaces, findings.items[i]);
}
