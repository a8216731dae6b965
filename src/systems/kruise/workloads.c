/* CloneSet, Advanced StatefulSet and Advanced DaemonSet by themselves. */
#include "doc/edit.h"
#include "generated/catalogue/rollout.h"
#include "kube/diff.h"
#include "systems/kruise/parts.h"
#include "systems/kruise/rollout.h"
#include "systems/kubernetes/workloads/plans.h"
#include "systems/kubernetes/workloads/roll.h"

static Node update_method(const char *kind, Node object)
{
    return node_get(object, text_equal(kind, CLONE_SET_KIND)
                                ? "/spec/updateStrategy/type"
                                : "/spec/updateStrategy/rollingUpdate/podUpdatePolicy");
}

/* The new pod spec with the old images. */
static Node but_for_images(Arena *arena, Node old_spec, Node spec)
{
    Node containers = node_get(spec, "/containers");
    EACH_ITEM (container, containers) {
        Node old = node_at(node_get(old_spec, "/containers"), container_at.index);
        containers = node_put_at(arena, containers, container_at.index,
                                 node_put(arena, container, "image", node_get(old, "/image")));
    }
    return node_put(arena, spec, "containers", containers);
}

/* The first value that no update in place can change; empty where there is none. */
static Node beyond_images(Arena *arena, Node old, Node object)
{
    Node old_spec = node_get(old, "/spec/template/spec");
    Node spec = but_for_images(arena, old_spec, node_get(object, "/spec/template/spec"));
    if (templates_equal(node_put(arena, NO_NODE, "spec", old_spec),
                        node_put(arena, NO_NODE, "spec", spec)))
        return NO_NODE;
    return diff_first_edit(old, node_set(arena, object, "/spec/template/spec", spec),
                           "/spec/template/spec");
}

static void plan_method(Workload *workload, Node object, Node pace, RolloutPlan *plan)
{
    const Object *set = workload->object;
    if (text_starts_with(node_text(update_method(set->id.group_kind, object)), "InPlace") &&
        !node_exists(beyond_images(cluster_arena(workload->cluster), set->before, object)))
        plan->roll = roll_in_place;
    if (node_is_true(node_get(pace, "/paused"))) {
        plan->held_by = "updateStrategy paused";
        plan->kept = ALL_PODS;
    }
}

static void plan_partition(Node pace, RolloutPlan *plan)
{
    int64_t partition = scaled_count(node_get(pace, "/partition"), plan->replicas, ROUND_UP);
    if (partition > plan->kept) {
        plan->kept = partition;
        plan->held_by = "its partition";
        plan->grows_old = true;
    }
}

static RolloutPlan plan_clone_set(Workload *workload, Node object)
{
    Node pace = node_get(object, "/spec/updateStrategy");
    RolloutPlan plan = {.replicas = workload_replicas(object)};
    plan_rolling_update(&plan, pace);
    if (!plan.surge)
        plan.unavailable = most(1, scaled_count(plan.unavailable_at, plan.replicas, ROUND_UP));
    plan_partition(pace, &plan);
    plan_method(workload, object, pace, &plan);
    return plan;
}

static RolloutPlan plan_advanced_stateful_set(Workload *workload, Node object)
{
    Node pace = node_get(object, "/spec/updateStrategy/rollingUpdate");
    RolloutPlan plan = plan_stateful_set(workload, object);
    if (!plan.ordered)
        plan.unavailable =
            scaled_count(node_get(pace, "/maxUnavailable"), plan.replicas, ROUND_DOWN);
    plan_method(workload, object, pace, &plan);
    return plan;
}

static RolloutPlan plan_advanced_daemon_set(Workload *workload, Node object)
{
    Node pace = node_get(object, "/spec/updateStrategy/rollingUpdate");
    RolloutPlan plan = plan_daemon_set(workload, object);
    plan_partition(pace, &plan);
    plan_method(workload, object, pace, &plan);
    return plan;
}

const WorkloadKind clone_set_kind = {.kind = CLONE_SET_KIND, .plan = plan_clone_set};
const WorkloadKind advanced_stateful_set_kind = {
    .kind = ADVANCED_STATEFUL_SET_KIND, .has_ordinals = true, .plan = plan_advanced_stateful_set};
const WorkloadKind advanced_daemon_set_kind = {.kind = ADVANCED_DAEMON_SET_KIND,
                                               .plan = plan_advanced_daemon_set};

static bool has_readiness_gate(Node object)
{
    return node_exists(node_find(node_get(object, "/spec/template/spec/readinessGates"),
                                 "conditionType", "InPlaceUpdateReady"));
}

static void check_pace(Request *req, Node object, Node method)
{
    Node strategy = node_get(object, "/spec/updateStrategy");
    if (text_equal(req->id.group_kind, CLONE_SET_KIND)) {
        Node surge = node_get(strategy, "/maxSurge");
        if (node_is(method, "InPlaceOnly") &&
            scaled_count(surge, workload_replicas(object), ROUND_UP))
            request_deny(req, RULE_ROLLOUT_INVALID_WORKLOAD, surge,
                         "InPlaceOnly allows no maxSurge");
        return;
    }
    Node unavailable = node_get(strategy, "/rollingUpdate/maxUnavailable");
    if (node_exists(unavailable) && !node_is(unavailable, "1") &&
        !node_is(node_get(object, "/spec/podManagementPolicy"), "Parallel"))
        request_deny(req, RULE_ROLLOUT_INVALID_WORKLOAD, unavailable,
                     "a maxUnavailable other than 1 needs podManagementPolicy Parallel");
    if (text_starts_with(node_text(method), "InPlace") && !has_readiness_gate(object))
        request_deny(req, RULE_ROLLOUT_INVALID_WORKLOAD, method,
                     "%s needs the readiness gate InPlaceUpdateReady in the pod template",
                     node_text(method));
}

static void check_method(Request *req, Node object)
{
    Node method = update_method(req->id.group_kind, object);
    check_pace(req, object, method);
    if (req->operation != ON_UPDATE || !node_is(method, "InPlaceOnly"))
        return;
    Node edit = beyond_images(req->arena, req->old, object);
    if (node_exists(edit))
        finding_relate(
            request_deny(req, RULE_ROLLOUT_IN_PLACE_ONLY, edit,
                         "with InPlaceOnly, nothing of the pod spec but images may change"),
            method, "set here");
}

const Stage update_method_stage = {.name = "kruise",
                                   .phase = PHASE_ADMIT_WEBHOOK,
                                   .kinds = KINDS(CLONE_SET_KIND, ADVANCED_STATEFUL_SET_KIND),
                                   .on = ON_WRITE,
                                   .validate = check_method};
