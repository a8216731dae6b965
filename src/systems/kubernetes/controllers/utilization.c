/* An autoscaler that follows utilization, which is a share of the request, of pods without one. */
#include "generated/catalogue/pods.h"
#include "kube/pod_spec.h"
#include "kube/pod_total.h"
#include "systems/kubernetes/controllers/controllers.h"
#include "systems/kubernetes/controllers/removal.h"
#include "systems/kubernetes/controllers/resting.h"

typedef struct {
    Node metric, container; /* the container is empty where nothing is lacking */
    const char *resource;
} LackingRequest;

/* `only` names one container, or is "". */
static LackingRequest lacking_for(Node spec, Node metric, const char *resource, const char *only)
{
    if (*only || !node_exists(stated_amount(spec, "requests", resource)))
        EACH_CONTAINER (container, spec) {
            bool runs = !container_is_init(&container_at) ||
                        node_is(node_member(container, "restartPolicy"), "Always");
            if (runs && (!*only || node_is(node_member(container, "name"), only)) &&
                !node_exists(stated_amount(container, "requests", resource)))
                return (LackingRequest){metric, container, resource};
        }
    return (LackingRequest){0};
}

static LackingRequest lacking_request(Cluster *cluster, const Object *autoscaler)
{
    Workload *workload = autoscaler ? scaled_workload(cluster, autoscaler) : NULL;
    if (!workload)
        return (LackingRequest){0};
    Node spec = node_member(next_pod_of(workload), "spec"),
         metrics = node_get(autoscaler->stored, "/spec/metrics");
    if (node_has(autoscaler->stored,
                 "/metadata/annotations/autoscaling.alpha.kubernetes.io~1metrics"))
        return (LackingRequest){0};
    if (!node_count(metrics))
        return lacking_for(
            spec, node_get(autoscaler->stored, "/spec/targetCPUUtilizationPercentage"), "cpu", "");
    EACH_ITEM (metric, metrics) {
        Node source =
            node_member(metric, node_has(metric, "/resource") ? "resource" : "containerResource");
        LackingRequest lacking =
            node_has(source, "/target/averageUtilization") &&
                    !node_has(source, "/target/averageValue")
                ? lacking_for(spec, node_member(source, "name"), node_text_at(source, "/name"),
                              node_text_at(source, "/container"))
                : (LackingRequest){0};
        if (lacking.resource)
            return lacking;
    }
    return (LackingRequest){0};
}

static void check_autoscaler(Cluster *cluster, const Object *autoscaler)
{
    LackingRequest lacking = lacking_request(cluster, autoscaler);
    const Workload *workload = scaled_workload(cluster, autoscaler);
    if (!lacking.resource || !workload ||
        !is_news(cluster,
                 lacking_request(cluster_before(cluster), old_twin(cluster, autoscaler)).resource,
                 autoscaler->change || workload->object->change))
        return;
    const char *container = node_text_at(lacking.container, "/name");
    Finding *finding = cluster_report(
        cluster, autoscaler, RULE_PODS_AUTOSCALER_LACKS_REQUEST, lacking.metric,
        "cannot compute the utilization of %s: container %s of %s requests none", lacking.resource,
        container, identity_text(cluster_arena(cluster), workload->object->id));
    finding_add_cause(finding, node_member(lacking.container, "name"), "the container");
    finding_fix(finding,
                "set resources.requests.%s of container %s, or use a target of type AverageValue",
                lacking.resource, container);
}

static bool bears_on_requests(Cluster *cluster, const Object *object)
{
    return object->change && (workload_kind(cluster, object->id.group_kind) ||
                              text_equal(object->id.group_kind, AUTOSCALER_KIND));
}

static void review(Cluster *cluster, Objects woken)
{
    Map *reviewed = cluster_state(cluster, &utilization_controller, sizeof(Map));
    EACH (ns, namespaces_of(cluster, woken, bears_on_requests))
        if (map_add(cluster_arena(cluster), reviewed, ns))
            EACH (autoscaler, cluster_list(cluster, AUTOSCALER_KIND, ns))
                check_autoscaler(cluster, autoscaler);
}

const Controller utilization_controller = {
    .name = "utilization", .step = STEP_REVIEW, .reconcile_all = review};
