#include "systems/kubernetes/workloads/startup.h"

#include "generated/catalogue/pods.h"
#include "systems/kubernetes/owners.h"
#include "systems/kubernetes/references/references.h"
#include "systems/kubernetes/workloads/controller.h"
#include "systems/kubernetes/workloads/roll.h"

Finding *startup_add_fault(Arena *arena, StartupFaults *faults, int64_t ready, RuleId rule, Node at,
                           const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Finding *finding = finding_vnew(arena, rule, node_location(at), format, arguments);
    va_end(arguments);
    PUSH(arena, faults, (StartupFault){finding, ready});
    return finding;
}

static int64_t room_beside(const Workload *workload, Room room, int64_t old)
{
    return most(0, least(room.alone, room.beside_old + (workload->old->before - old) * room.freed));
}

/* No old pod's going takes room away, so a rollout that gets past its first step gets as far as
 * the room for new pods alone. */
int64_t startup_ready_within(const Workload *workload, Room room)
{
    const RolloutPlan *plan = workload->plan;
    int64_t old = workload->old->count;
    if (plan->patient)
        return room.alone ? ALL_PODS : 0;
    if (!workload->outdated) {
        int64_t ready = room_beside(workload, room, old);
        return ready < plan->replicas - old ? ready : ALL_PODS;
    }
    bool is_paced = !plan->steps.count || plan->unavailable_at.nearest;
    if (plan->roll == roll_by_surge && is_paced && !plan->kept && !plan->awaits_approval) {
        int64_t needed = plan->replicas - plan->unavailable, staying = least(old, needed);
        int64_t ready = room_beside(workload, room, staying);
        if (staying > 0 && staying + ready <= needed)
            return ready;
    }
    return room.alone < rollout_wanted_pods(workload) ? room.alone : ALL_PODS;
}

void startup_suggest_unavailable(const Workload *workload, Finding *finding, const char *otherwise)
{
    const RolloutPlan *plan = workload->plan;
    if (plan->unavailable_at.value == plan->unavailable_at.nearest)
        finding_add_cause(finding, plan->unavailable_at,
                          "no old pod may stop until a new one is ready");
    finding_fix(finding, "set maxUnavailable to %lld, so that an old pod stops first, or %s",
                (long long)plan->unavailable + 1, otherwise);
    finding_replace(finding, plan->unavailable_at,
                    text_from_int(finding->arena, plan->unavailable + 1));
}

static bool has_error(StartupFaults faults)
{
    EACH (fault, faults)
        if (fault.finding->level == LEVEL_ERROR)
            return true;
    return false;
}

static bool is_ready(Node pod)
{
    return !node_is(
               node_get(node_find(node_get(pod, "/status/conditions"), "type", "Ready"), "/status"),
               "False") &&
           !node_is(node_get(pod, "/status/phase"), "Pending");
}

/* A live pod says it best; else the live status; else the old template may be known to be
 * broken. */
static const char *unready_pod(Workload *workload)
{
    Arena *arena = cluster_arena(workload->cluster);
    const Object *set = workload->object;
    Node status = node_get(set->live, "/status");
    EACH (pod, dependents_of(workload->cluster, set, "Pod"))
        if (!is_ready(pod->live))
            return text_concat(arena, "pod ", pod->id.name, " is not ready");
    if (node_has(status, "/replicas"))
        return node_int(node_get(status, "/readyReplicas"), 0) <
                       node_int(node_get(status, "/replicas"), 0)
                   ? "one of its pods is not ready"
                   : NULL;
    StartupFaults old = {0};
    kubelet_check(arena, set->before, node_get(workload_pod(workload, set->before), "/spec"), &old);
    return has_error(old) ? "the old template gave a pod that never becomes ready" : NULL;
}

/* An ordered StatefulSet replaces nothing while any of its pods is not ready, not even that pod. */
static void check_unready_pod(Workload *workload, StartupFaults *faults)
{
    const RolloutPlan *plan = workload->plan;
    if (!plan->ordered || !workload->outdated || plan->kept >= plan->replicas ||
        !workload->old->count || has_error(*faults))
        return;
    const char *reason = unready_pod(workload);
    if (reason)
        startup_add_fault(cluster_arena(workload->cluster), faults, 0,
                          RULE_PODS_WAITS_FOR_UNREADY_POD, workload_template_edit(workload->object),
                          "%s, and it replaces no pod until all are ready", reason)
            ->verdict = VERDICT_UNKNOWN;
}

static StartupFaults *faults_of(Workload *workload)
{
    static const char key = 0;
    return object_state(workload->cluster, workload->object, &key, sizeof(StartupFaults));
}

void startup_check(Workload *workload)
{
    const RolloutPlan *plan = workload->plan;
    workload->ready_limit = ALL_PODS;
    if (!node_exists(workload->object->stored) || plan->idle ||
        cohort_answer(workload->fresh)->verdict != VERDICT_ADMITTED)
        return;
    StartupFaults *faults = faults_of(workload);
    Node pod = cohort_member(workload->fresh);
    kubelet_check(cluster_arena(workload->cluster), workload->object->stored,
                  node_member(pod, "spec"), faults);
    references_check_pods(workload, faults);
    scheduler_check(workload, pod, faults);
    shared_claims_check(workload, faults);
    check_unready_pod(workload, faults);
    EACH (fault, *faults)
        if (fault.finding->level == LEVEL_ERROR)
            workload->ready_limit = least(workload->ready_limit, fault.ready);
}

static const char *consequence_of(const Object *object, StartupFault fault, bool outdated)
{
    const Finding *finding = fault.finding;
    if (finding->rule == RULE_PODS_PROBE_NEVER_RUNS)
        return "is admitted, but nothing restarts a pod that hangs";
    if (text_equal(object->id.group_kind, "Pod"))
        return "is admitted, but never becomes ready";
    if (finding->level != LEVEL_ERROR)
        return outdated ? "is admitted, but its rollout may stick"
                        : "is admitted, but its pods may not all start";
    if (!fault.ready)
        return "is admitted, but its new pods never become ready";
    return outdated ? "is admitted, but its rollout sticks"
                    : "is admitted, but not all of its pods start";
}

Findings startup_report(Workload *workload)
{
    Findings reported = {0};
    EACH (fault, *faults_of(workload))
        if (workload->fresh->count > fault.ready)
            PUSH(cluster_arena(workload->cluster), &reported,
                 cluster_relay(workload->cluster, workload->object, fault.finding,
                               consequence_of(workload->object, fault, workload->outdated)));
    return reported;
}

static void check_bare_pod(Cluster *cluster, Object *pod)
{
    StartupFaults faults = {0};
    if (pod->change && pod->change->verdict == VERDICT_ADMITTED &&
        pod->change->action != ACTION_NONE)
        kubelet_check(cluster_arena(cluster), pod->stored, node_member(pod->stored, "spec"),
                      &faults);
    EACH (fault, faults)
        cluster_relay(cluster, pod, fault.finding, consequence_of(pod, fault, false));
}

const Controller bare_pod_controller = {
    .name = "kubelet", .step = STEP_PODS, .kinds = KINDS("Pod"), .reconcile = check_bare_pod};
