/* Which values the change edited: that is where findings belong. */
#include "engine/run.h"
#include "kube/diff.h"

Node object_place(const Object *object)
{
    const Node places[] = {object->manifest, object->old_manifest, object->live, object->stored,
                           object->before};
    for (size_t i = 0; i < COUNT_OF(places); i++)
        if (places[i].nearest)
            return places[i];
    return NO_NODE;
}

Node object_edit_below(const Object *object, const char *path)
{
    return diff_first_edit(object->old_manifest, object_place(object), path);
}

static bool is_edited(const Objects *edits, Location location)
{
    if (edits)
        EACH (object, *edits)
            if (diff_edits_location(object->old_manifest, object->manifest, location))
                return true;
    return false;
}

static Map edits_by_namespace(EngineRun *run)
{
    Map spaces = {0};
    EACH (object, run->edits) {
        Objects *edits = map_ensure(run->arena, &spaces, object->id.ns, sizeof(Objects));
        PUSH(run->arena, edits, object);
    }
    return spaces;
}

static bool is_edited_near(const Map *spaces, const Object *about, Location location)
{
    return diff_edits_location(about->old_manifest, about->manifest, location) ||
           is_edited(map_get(spaces, about->id.ns), location) ||
           (*about->id.ns && is_edited(map_get(spaces, ""), location));
}

static void blame(Cluster *cluster, const Map *spaces, Finding *finding)
{
    const Object *about = &store_place(cluster, finding->object)->object;
    EACH_REF (related, finding->related) {
        if (!related->is_cause)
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
