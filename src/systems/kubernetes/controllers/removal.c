#include "systems/kubernetes/controllers/removal.h"

#include "doc/edit.h"
#include "generated/catalogue/lifecycle.h"
#include "generated/facts/finalizers.h"
#include "systems/kubernetes/controllers/controllers.h"

enum { MOST_NAMED = 5 };

bool delete_object(Cluster *cluster, const Object *object, const char *by, const Object *cause)
{
    bool holds_data =
        TEXT_IS_ONE_OF(object->id.group_kind, "PersistentVolumeClaim", "PersistentVolume");
    Answer answer = cluster_submit(
        cluster,
        (Submission){.by = by, .cause = cause, .remove = object, .loses_data = holds_data});
    return answer.verdict != VERDICT_DENIED;
}

void rewrite_object(Cluster *cluster, Node next, const char *by, const Object *cause, bool listed)
{
    cluster_submit(
        cluster,
        (Submission){
            .by = by, .cause = cause, .object = next, .direct = true, .unlisted = !listed});
}

const char *name_some(Arena *arena, Strings names)
{
    return text_join_some(arena, names, MOST_NAMED);
}

const char *name_objects(Arena *arena, Objects objects)
{
    Strings names = {0};
    EACH (object, objects)
        PUSH(arena, &names, text_concat(arena, object->id.kind, " ", object->id.name));
    return name_some(arena, names);
}

Strings namespaces_of(Cluster *cluster, Objects objects,
                      bool (*matters)(Cluster *cluster, const Object *object))
{
    Arena *arena = cluster_arena(cluster);
    Map seen = {0};
    Strings namespaces = {0};
    EACH (object, objects)
        if (!map_get(&seen, object->id.ns) && matters(cluster, object) &&
            map_add(arena, &seen, object->id.ns))
            PUSH(arena, &namespaces, object->id.ns);
    return namespaces;
}

static Node await_finalizers(Request *req, Node object)
{
    EACH_ITEM (finalizer, node_get(object, "/metadata/finalizers")) {
        if (node_contains(facts_finalizers(), node_text(finalizer)))
            continue;
        request_remark(
            req, RULE_LIFECYCLE_FINALIZER_WAITS,
            finalizer.value == finalizer.nearest ? finalizer : node_get(object, "/metadata/name"),
            "it stays Terminating, with what it owns, until the controller of finalizer %s lets go",
            node_text(finalizer));
        Node moment = node_flagged(req->arena, node_from_text(req->arena, "1970-01-01T00:00:00Z"),
                                   VALUE_UNKNOWN);
        return node_set_default(req->arena, object, "/metadata/deletionTimestamp", moment);
    }
    return object;
}

const Stage finalizer_stage = {.name = "finalizers",
                               .phase = PHASE_MUTATE,
                               .on = ON_DELETE,
                               .mutate = await_finalizers,
                               .unlisted = true};
