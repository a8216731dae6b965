/* From 1.34 the server drops a container's restartPolicy, but for a sidecar's, where it used to
 * refuse it. A schema's gates cannot say that, as they do not tell init containers from others. */
#include "doc/edit.h"
#include "generated/catalogue/api.decode.h"
#include "kube/pod_spec.h"
#include "systems/kubernetes/api/api.h"
#include "systems/kubernetes/validation/validation.h"

enum { DROPPED_SINCE = 34 };

static const char *template_path(const char *kind)
{
    if (text_equal(kind, "PodTemplate"))
        return "/template";
    return text_equal(kind, "Pod") ? "" : pod_template_path(kind);
}

static Node drop_restart_policies(Request *req, Node object)
{
    const char *path = template_path(req->id.group_kind);
    if (api_release(req->cluster) < DROPPED_SINCE)
        return object;
    EACH_CONTAINER (container, node_member(node_get(object, path), "spec")) {
        Node policy = node_member(container, "restartPolicy");
        if (!node_exists(policy) || node_has_flag(policy, VALUE_UNKNOWN) ||
            (container_is_init(&container_at) && node_is(policy, "Always")))
            continue;
        if (!req->by && !req->settling)
            finding_fix(request_remark(req, RULE_API_GATED_FIELD, policy,
                                       "Kubernetes 1.%d drops a container's restartPolicy unless "
                                       "the feature gate ContainerRestartRules is turned on",
                                       api_release(req->cluster)),
                        "set restartPolicy for the pod; only an init container takes Always");
        const char *below = container_path(req->arena, &container_at, "/restartPolicy");
        object = node_remove(req->arena, object, text_concat(req->arena, path, below, ""));
    }
    return object;
}

const Stage restart_policy_stage = {
    .name = "api-server",
    .phase = PHASE_DECODE,
    .kinds = KINDS("Pod", "PodTemplate", "Deployment.apps", "StatefulSet.apps", "DaemonSet.apps",
                   "ReplicaSet.apps", "ReplicationController", "Job.batch", "CronJob.batch"),
    .on = ON_WRITE,
    .mutate = drop_restart_policies,
    .unlisted = true};
