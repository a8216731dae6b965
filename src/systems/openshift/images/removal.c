/* Removing an Image changes no stream at once. It breaks pulls, and the next prune acts on it. */
#include "base/map.h"
#include "generated/catalogue/openshift.h"
#include "kube/pod_spec.h"
#include "systems/openshift/images/images.h"
#include "systems/openshift/kinds.h"
#include "systems/openshift/triggers/trigger.h"

typedef struct {
    Cluster *cluster;
    Map removed;   /* digest: the Image */
    Map in_use;    /* digest: its finding */
    Map pulled;    /* the images that workloads name */
    Map followers; /* tag name: a workload that follows it */
} Removal;

/* One finding for an image, whatever number of uses it has. */
static void report_use(Removal *removal, const Object *image, Node at, const char *use)
{
    Cluster *cluster = removal->cluster;
    Finding *finding = map_get(&removal->in_use, image->id.name);
    if (!finding) {
        finding = cluster_report(cluster, image, RULE_OPENSHIFT_IMAGE_IN_USE,
                                 node_get(object_place(image), "/metadata/name"),
                                 "is deleted while %s, so pulls of it will fail", use);
        map_put(cluster_arena(cluster), &removal->in_use, image->id.name, finding);
    }
    finding_relate(finding, at, "%s", use);
}

static void review_workload(Removal *removal, const Object *workload)
{
    Arena *arena = cluster_arena(removal->cluster);
    Node template = pod_template_of(workload->id.group_kind, workload->stored);
    EACH_CONTAINER (container, node_member(template, "spec")) {
        Node name = node_member(container, "image");
        const char *at = strchr(node_text(name), '@');
        const Object *image = at ? map_get(&removal->removed, at + 1) : NULL;
        map_add(arena, &removal->pulled, node_text(name));
        if (image)
            report_use(removal, image, name,
                       text_concat(arena, identity_text(arena, workload->id), " runs it", ""));
    }
    EACH (trigger, triggers_of(arena, workload->id, workload->stored))
        if (trigger.automatic)
            map_put(arena, &removal->followers, tag_name_text(arena, trigger.tag), workload);
}

static Node first_survivor(const Removal *removal, Node items)
{
    EACH_ITEM (item, items)
        if (!map_get(&removal->removed, node_text_at(item, "/image")))
            return item;
    return NO_NODE;
}

static void review_tag(Removal *removal, const Object *stream, Node tag)
{
    Arena *arena = cluster_arena(removal->cluster);
    Node head = node_get(tag, "/items/0/image");
    const Object *image = map_get(&removal->removed, node_text(head));
    if (!image)
        return;
    const char *name = node_text_at(tag, "/tag");
    const char *full = tag_name_text(arena, (TagName){stream->id.ns, stream->id.name, name});
    report_use(removal, image, head, text_concat(arena, "it is the newest image of ", full, ""));

    const Object *follower = map_get(&removal->followers, full);
    Node next = node_member(first_survivor(removal, node_member(tag, "items")), "image");
    const char *repository = node_text_at(stream->stored, "/status/dockerImageRepository");
    /* The pruner spares a head that a pod pulls by its tag. */
    if (!follower || !node_exists(next) ||
        map_get(&removal->pulled, text_concat(arena, repository, ":", name)))
        return;
    Finding *finding = cluster_report(
        removal->cluster, image, RULE_OPENSHIFT_PRUNE_ROLLS_BACK,
        node_get(object_place(image), "/metadata/name"),
        "is deleted, so the next prune moves %s back, and %s rolls out the older image", full,
        identity_text(arena, follower->id));
    finding_detail(finding, "the next item in the tag's history is %s", node_text(next));
}

static void review(Cluster *cluster, Objects woken)
{
    Removal removal = {.cluster = cluster};
    EACH (image, woken)
        if (!node_exists(image->stored))
            map_put(cluster_arena(cluster), &removal.removed, image->id.name, image);
    if (!removal.removed.entries.count)
        return;
    EACH (ns, cluster_namespaces(cluster))
        EACH (kind, cluster_kinds(cluster, ns))
            if (pod_template_path(kind) || text_equal(kind, "Pod"))
                EACH (workload, cluster_list(cluster, kind, ns))
                    review_workload(&removal, workload);
    EACH (ns, cluster_namespaces(cluster))
        EACH (stream, cluster_list(cluster, IMAGE_STREAM, ns))
            EACH_ITEM (tag, node_get(stream->stored, "/status/tags"))
                review_tag(&removal, stream, tag);
}

const Controller image_removal_controller = {
    .name = "image pruner", .step = STEP_REVIEW, .kinds = KINDS(IMAGE), .reconcile_all = review};
