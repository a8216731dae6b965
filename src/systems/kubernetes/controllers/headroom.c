/* A quota that this change fits, and that leaves no room for the next rollout or for an
 * autoscaler's maximum. */
#include "generated/catalogue/quota.h"
#include "systems/kubernetes/controllers/controllers.h"
#include "systems/kubernetes/controllers/removal.h"
#include "systems/kubernetes/controllers/resting.h"
#include "systems/kubernetes/workloads/roll.h"

typedef struct {
    Line *line; /* NULL where there is room */
    Quantity each, wanted;
} Shortage;

static int64_t pods_that_fit(Shortage shortage)
{
    return quantity_times_into(quantity_subtract(shortage.line->hard, shortage.line->used),
                               shortage.each, ALL_PODS);
}

/* On the line that has room for the fewest. */
static Shortage shortage_for(Workload *workload, int64_t pods)
{
    Shortage worst = {0};
    EACH (line, ledger_lines(workload->cluster, workload->object->id.ns)) {
        Quantity each = cohort_cost_on(next_pods_of(workload), line);
        Shortage shortage = {line, each, quantity_times(each, pods)};
        if (line_refuses(line, shortage.wanted) &&
            (!worst.line || pods_that_fit(shortage) < pods_that_fit(worst)))
            worst = shortage;
    }
    return worst;
}

static RolloutPlan plan_of(Workload *workload)
{
    return workload->plan ? *workload->plan
                          : workload->kind->plan(workload, workload->object->stored);
}

static Shortage next_rollout_shortage(Workload *workload)
{
    RolloutPlan plan = workload ? plan_of(workload) : (RolloutPlan){0};
    bool needs_surge = plan.roll == roll_by_surge && plan.surge && !plan.unavailable &&
                       plan.replicas && !plan.held_by;
    return needs_surge ? shortage_for(workload, 1) : (Shortage){0};
}

static void explain(Finding *finding, Workload *workload, Shortage shortage, const char *pods)
{
    const Object *object = workload->object;
    line_explain(shortage.line, finding, pods, NULL, shortage.wanted, pods);
    finding_add_cause(finding, meter_source(&shortage.line->meter, next_pod_of(workload)),
                      "each pod takes %s of %s", quantity_text(finding->arena, shortage.each),
                      shortage.line->resource);
    finding_fix(finding, "raise %s to %s", shortage.line->resource,
                quantity_text(finding->arena, quantity_add(shortage.line->used, shortage.wanted)));
    if (node_exists(object->old_manifest) && node_has(object->manifest, "/spec/replicas"))
        finding_add_cause(finding, node_get(object->manifest, "/spec/replicas"),
                          "it has these pods at rest");
}

/* One finding stands for all, and is about an edited workload where there is one. */
static void check_next_rollouts(Cluster *cluster, const char *ns)
{
    Objects stuck = {0};
    Workload *first = NULL;
    EACH (kind, cluster_kinds(cluster, ns))
        EACH (object,
              workload_kind(cluster, kind) ? cluster_list(cluster, kind, ns) : (Objects){0}) {
            Workload *workload = resting_workload(cluster, kind, ns, object->id.name);
            /* A rollout that sticks now is reported, and the sums are then those of no state that
             * is meant. */
            if (!workload && workload_of(cluster, object))
                return;
            if (!workload || !next_rollout_shortage(workload).line ||
                !is_news(cluster,
                         next_rollout_shortage(
                             resting_workload(cluster_before(cluster), kind, ns, object->id.name))
                             .line,
                         object->change))
                continue;
            PUSH(cluster_arena(cluster), &stuck, object);
            first = !first || (object->change && !first->object->change) ? workload : first;
        }
    if (!first)
        return;
    Shortage shortage = next_rollout_shortage(first);
    if (quantity_compare(shortage.line->used, shortage.line->hard) > 0)
        return;
    Finding *finding = cluster_report(cluster, first->object, RULE_QUOTA_NO_ROOM_TO_ROLL,
                                      node_get(object_place(first->object), "/metadata/name"),
                                      "fits %s %s now, but its next rollout will stick: there is "
                                      "no room for a new pod, and no old one may stop first",
                                      shortage.line->quota->id.kind, shortage.line->quota->id.name);
    explain(finding, first, shortage, "1 more pod");
    finding_fix(finding, "%s, or set maxUnavailable to 1", finding->fix);
    if (stuck.count > 1)
        finding_detail(finding, "this holds for %s", name_objects(finding->arena, stuck));
}

static int64_t pods_to_maximum(Workload *workload, const Object *autoscaler)
{
    return least(node_int(node_get(autoscaler->stored, "/spec/maxReplicas"), 0), ALL_PODS) -
           workload_pods(workload);
}

static Shortage maximum_shortage(Cluster *cluster, const Object *autoscaler)
{
    Workload *workload = autoscaler ? scaled_workload(cluster, autoscaler) : NULL;
    return workload && workload_pods(workload)
               ? shortage_for(workload, pods_to_maximum(workload, autoscaler))
               : (Shortage){0};
}

static void check_maximum(Cluster *cluster, const Object *autoscaler)
{
    Shortage shortage = maximum_shortage(cluster, autoscaler);
    Workload *workload = scaled_workload(cluster, autoscaler);
    if (!shortage.line || !workload ||
        !is_news(cluster,
                 maximum_shortage(cluster_before(cluster), old_twin(cluster, autoscaler)).line,
                 autoscaler->change))
        return;
    Node maximum = node_get(autoscaler->stored, "/spec/maxReplicas");
    int64_t fitting = workload_pods(workload) + pods_that_fit(shortage);
    Finding *finding = cluster_report(
        cluster, autoscaler, RULE_QUOTA_BELOW_AUTOSCALER, maximum,
        "may ask for %s pods of %s, but %s %s has room for %lld", node_text(maximum),
        identity_text(cluster_arena(cluster), workload->object->id), shortage.line->quota->id.kind,
        shortage.line->quota->id.name, (long long)fitting);
    explain(finding, workload, shortage,
            text_count(finding->arena, pods_to_maximum(workload, autoscaler), "more pod"));
    finding_fix(finding, "%s, or lower maxReplicas to %lld", finding->fix, (long long)fitting);
}

static bool bears_on_room(Cluster *cluster, const Object *object)
{
    return object->change &&
           (workload_kind(cluster, object->id.group_kind) ||
            TEXT_IS_ONE_OF(object->id.group_kind, AUTOSCALER_KIND, "ResourceQuota", "Pod"));
}

static void review(Cluster *cluster, Objects woken)
{
    Map *reviewed = cluster_state(cluster, &headroom_controller, sizeof(Map));
    EACH (ns, namespaces_of(cluster, woken, bears_on_room)) {
        if (!map_add(cluster_arena(cluster), reviewed, ns) || !ledger_lines(cluster, ns).count)
            continue;
        check_next_rollouts(cluster, ns);
        EACH (autoscaler, cluster_list(cluster, AUTOSCALER_KIND, ns))
            check_maximum(cluster, autoscaler);
    }
}

const Controller headroom_controller = {
    .name = "headroom", .step = STEP_REVIEW, .reconcile_all = review};
