/* The defaults of a pod's own requests and limits. Older releases fill them in as the pod is
 * decoded, and later ones after its mutations, which asks for no more and often for less. */
#include "doc/edit.h"
#include "kube/defaults.h"
#include "systems/kubernetes/releases.h"
#include "systems/kubernetes/validation/validation.h"

enum { LATE_SINCE = 37 };

static Node default_early(Request *req, Node pod)
{
    if (cluster_releases(req->cluster).last >= LATE_SINCE ||
        !node_has(pod, "/spec/resources/limits"))
        return pod;
    return node_put(req->arena, pod, "spec",
                    default_pod_requests(req->arena, node_member(pod, "spec")));
}

/* An update that leaves them out keeps them. */
static Node default_late(Request *req, Node pod)
{
    Releases releases = cluster_releases(req->cluster);
    Node spec = node_member(pod, "spec"), stored = node_get(req->old, "/spec/resources");
    if (releases.last < LATE_SINCE || (!node_has(spec, "/resources") && !node_exists(stored)))
        return pod;
    if (req->operation == ON_UPDATE)
        return node_set_default(req->arena, pod, "/spec/resources", stored);
    Node defaulted = default_pod_resources(req->arena, spec);
    if (releases.first < LATE_SINCE && defaulted.value != spec.value)
        cluster_assume(
            req->cluster,
            "a pod's own requests and limits get their defaults as from Kubernetes 1.%d on",
            LATE_SINCE);
    return node_put(req->arena, pod, "spec", defaulted);
}

const Stage early_pod_resources_stage = {.name = "api-server",
                                         .phase = PHASE_DECODE,
                                         .kinds = KINDS("Pod"),
                                         .on = ON_WRITE,
                                         .mutate = default_early,
                                         .unlisted = true};

const Stage late_pod_resources_stage = {.name = "api-server",
                                        .phase = PHASE_MUTATE_WEBHOOK,
                                        .kinds = KINDS("Pod"),
                                        .on = ON_WRITE,
                                        .mutate = default_late,
                                        .unlisted = true};
