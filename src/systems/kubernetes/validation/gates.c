/* What the server drops for a feature gate that is off, where a schema's gates cannot say it. */
#include "base/map.h"
#include "doc/edit.h"
#include "kube/pod_spec.h"
#include "systems/kubernetes/apply/stages.h"
#include "systems/kubernetes/validation/validation.h"

enum { IMAGE_VOLUMES_SINCE = 35 };

static const Gate restart_rules = {"ContainerRestartRules", 34, 35},
                  proc_mounts = {"ProcMountType", 0, 33};

static const char *template_path(const char *kind)
{
    if (text_equal(kind, "PodTemplate"))
        return "/template";
    return text_equal(kind, "Pod") ? "" : pod_template_path(kind);
}

/* But for a sidecar's. Releases before the gate refuse it instead. */
static bool drops_restart_policy(Request *req, Node policy, bool is_init)
{
    Releases releases = cluster_releases(req->cluster);
    if (!node_exists(policy) || node_has_flag(policy, VALUE_UNKNOWN) ||
        (is_init && node_is(policy, "Always")) || releases.first < restart_rules.since ||
        releases.first >= restart_rules.enabled)
        return false;
    if (!req->by && !req->settling)
        finding_fix(
            report_gated(req, policy, "a container's restartPolicy", restart_rules),
            "set restartPolicy for the pod, or name the cluster's release with --kube-version");
    return releases.last < restart_rules.enabled;
}

static bool resets_proc_mount(Request *req, Node type)
{
    if (api_release(req->cluster) >= proc_mounts.enabled || !node_exists(type) ||
        node_is(type, "Default") || node_has_flag(type, VALUE_UNKNOWN))
        return false;
    if (!req->by && !req->settling)
        report_gated(req, type, "a container's procMount", proc_mounts);
    return true;
}

static const char *path_in(Request *req, const ContainerCursor *at, const char *below)
{
    return text_concat(req->arena, template_path(req->id.group_kind),
                       container_path(req->arena, at, below), "");
}

static Node without_named(Arena *arena, Node object, const char *path, const Map *names)
{
    Node list = node_get(object, path);
    Builder kept = builder_new(arena, list);
    EACH_ITEM (item, list)
        if (!map_get(names, node_text_at(item, "/name")))
            builder_add(&kept, item);
    return node_set(arena, object, path, kept.members.count ? builder_list(&kept) : NO_NODE);
}

/* An image volume goes as a whole, and its mounts with it. */
static Node drop_image_volumes(Request *req, Node object)
{
    const char *template = template_path(req->id.group_kind);
    Map images = {0};

    EACH_ITEM (volume, node_get(node_get(req->written, template), "/spec/volumes"))
        if (node_has(volume, "/image"))
            map_add(req->arena, &images, node_text_at(volume, "/name"));
    if (!images.entries.count)
        return object;
    EACH_CONTAINER (container, node_member(node_get(object, template), "spec"))
        if (node_has(container, "/volumeMounts"))
            object = without_named(req->arena, object, path_in(req, &container_at, "/volumeMounts"),
                                   &images);
    return without_named(req->arena, object, text_concat(req->arena, template, "/spec/volumes", ""),
                         &images);
}

static Node drop_gated_fields(Request *req, Node object)
{
    Node spec = node_member(node_get(object, template_path(req->id.group_kind)), "spec");
    EACH_CONTAINER (container, spec) {
        const ContainerCursor *at = &container_at;
        Node lifecycle = node_member(container, "lifecycle");
        if (drops_restart_policy(req, node_member(container, "restartPolicy"),
                                 container_is_init(at)))
            object = node_remove(req->arena, object, path_in(req, at, "/restartPolicy"));
        if (resets_proc_mount(req, node_get(container, "/securityContext/procMount")))
            object = node_set_text(req->arena, object,
                                   path_in(req, at, "/securityContext/procMount"), "Default");
        /* One that held nothing else goes with its stopSignal. */
        if (node_exists(lifecycle) && !node_count(lifecycle) &&
            node_has(req->written, path_in(req, at, "/lifecycle/stopSignal")))
            object = node_remove(req->arena, object, path_in(req, at, "/lifecycle"));
    }
    return cluster_releases(req->cluster).last < IMAGE_VOLUMES_SINCE
               ? drop_image_volumes(req, object)
               : object;
}

const Stage container_gates_stage = {
    .name = "api-server",
    .phase = PHASE_DECODE,
    .kinds = KINDS("Pod", "PodTemplate", "Deployment.apps", "StatefulSet.apps", "DaemonSet.apps",
                   "ReplicaSet.apps", "ReplicationController", "Job.batch", "CronJob.batch"),
    .on = ON_WRITE,
    .mutate = drop_gated_fields,
    .unlisted = true};

/* A reference into another namespace goes as a whole. */
static Node drop_foreign_source(Request *req, Node claim)
{
    return *node_text_at(req->written, "/spec/dataSourceRef/namespace")
               ? node_remove(req->arena, claim, "/spec/dataSourceRef")
               : claim;
}

const Stage claim_gates_stage = {.name = "api-server",
                                 .phase = PHASE_DECODE,
                                 .kinds = KINDS("PersistentVolumeClaim"),
                                 .on = ON_WRITE,
                                 .mutate = drop_foreign_source,
                                 .unlisted = true};
