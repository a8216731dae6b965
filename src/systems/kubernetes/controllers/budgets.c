/* Disruption budgets that refuse every eviction, so that no Node with their pods can be drained. */
#include "generated/catalogue/pods.h"
#include "kube/pod_spec.h"
#include "kube/selector.h"
#include "systems/kubernetes/controllers/controllers.h"
#include "systems/kubernetes/controllers/labels.h"
#include "systems/kubernetes/controllers/removal.h"
#include "systems/kubernetes/controllers/resting.h"

static const char budget_kind[] = "PodDisruptionBudget.policy";

typedef struct {
    const Object *budget;
    const Object *workload; /* one of those that it covers, an edited one if there is one */
    int64_t pods;
    Node count_at;
    const Object *rival; /* an earlier budget over the same pods */
} Coverage;

/* An autoscaler may take its workload down to its minimum, and leaves 0 alone. */
static void add_workload(Cluster *cluster, Coverage *coverage, const Object *object,
                         const Map *autoscalers)
{
    Workload *workload =
        resting_workload(cluster, object->id.group_kind, object->id.ns, object->id.name);
    if (workload && !workload_pods(workload))
        return;
    if (!workload || !node_has(object->stored, "/spec/replicas")) {
        /* A Job's pods pass, and those of a DaemonSet or a stuck rollout cannot be counted. */
        if (!TEXT_IS_ONE_OF(object->id.kind, "Job", "CronJob")) {
            coverage->pods = ALL_PODS;
            coverage->workload = coverage->workload ? coverage->workload : object;
        }
        return;
    }
    const Object *autoscaler =
        map_get(autoscalers, identity_key(cluster_arena(cluster), object->id));
    Node count = autoscaler ? node_get(autoscaler->stored, "/spec/minReplicas")
                            : node_get(object->stored, "/spec/replicas");
    /* Where the manifest leaves the count out, something else may set it. */
    bool is_known =
        !node_has_flag(count, VALUE_UNKNOWN) &&
        (autoscaler || node_exists(object->live) || node_has(object->manifest, "/spec/replicas"));
    coverage->pods = least(ALL_PODS, coverage->pods + (is_known ? node_int(count, 1) : ALL_PODS));
    if (!coverage->workload || object->change) {
        coverage->workload = object;
        coverage->count_at = count;
    }
}

static Map autoscalers_by_target(Cluster *cluster, const char *ns)
{
    Map found = {0};
    EACH (autoscaler, cluster_list(cluster, AUTOSCALER_KIND, ns)) {
        const Workload *workload = scaled_workload(cluster, autoscaler);
        if (workload)
            map_put(cluster_arena(cluster), &found,
                    identity_key(cluster_arena(cluster), workload->object->id), autoscaler);
    }
    return found;
}

/* By the name of each budget. */
static Map coverages(Cluster *cluster, const char *ns)
{
    Arena *arena = cluster_arena(cluster);
    LabelIndex index = label_index(arena, pod_sources(cluster, ns));
    Map autoscalers = autoscalers_by_target(cluster, ns), first_budgets = {0}, all = {0};
    EACH (budget, cluster_list(cluster, budget_kind, ns)) {
        Node selector = node_get(budget->stored, "/spec/selector");
        Coverage *coverage = map_ensure(arena, &all, budget->id.name, sizeof(Coverage));
        coverage->budget = budget;
        EACH (source, node_is_map(selector)
                          ? label_candidates(&index, node_member(selector, "matchLabels"))
                          : (PodSources){0}) {
            if (source.pod.value !=
                    pod_template_of(source.object->id.group_kind, source.object->stored).value ||
                !selector_matches(selector, node_get(source.pod, "/metadata/labels")))
                continue;
            void **first = map_slot(arena, &first_budgets, identity_key(arena, source.object->id));
            coverage->rival = *first ? *first : coverage->rival;
            *first = *first ? *first : budget;
            add_workload(cluster, coverage, source.object, &autoscalers);
        }
    }
    return all;
}

/* The setting that allows no eviction, or an empty node. Both percentages round up. */
static Node blocking_setting(const Coverage *coverage)
{
    Node spec =
        coverage && coverage->pods ? node_member(coverage->budget->stored, "spec") : NO_NODE;
    Node unavailable = node_member(spec, "maxUnavailable"),
         available = node_member(spec, "minAvailable");
    if (!coverage || node_holds_flag(spec, VALUE_UNKNOWN))
        return NO_NODE;
    if (node_is_set(unavailable))
        return scaled_count(unavailable, coverage->pods, ROUND_UP) ? NO_NODE : unavailable;
    return scaled_count(available, coverage->pods, ROUND_UP) >= coverage->pods ? available
                                                                               : NO_NODE;
}

static void report_blocking(Cluster *cluster, const Coverage *coverage, Node setting)
{
    Arena *arena = cluster_arena(cluster);
    const Object *budget = coverage->budget, *workload = coverage->workload;
    bool is_minimum = !node_has(budget->stored, "/spec/maxUnavailable"),
         blames_workload = workload->change && !budget->change;
    const char *reason = text_format(
        arena, "%s is %s%s", is_minimum ? "minAvailable" : "maxUnavailable", node_text(setting),
        is_minimum && coverage->pods < ALL_PODS
            ? text_concat(arena, ", of ", text_count(arena, coverage->pods, "pod"), "")
            : "");
    Finding *finding =
        blames_workload
            ? cluster_report(cluster, workload, RULE_PODS_BUDGET_BLOCKS_DRAINS, setting,
                             "now blocks every drain of its Nodes: PodDisruptionBudget %s allows "
                             "no eviction, since %s",
                             budget->id.name, reason)
            : cluster_report(
                  cluster, budget, RULE_PODS_BUDGET_BLOCKS_DRAINS, setting,
                  "blocks every drain of the Nodes of %s: it allows no eviction, since %s",
                  identity_text(arena, workload->id), reason);
    finding_label(finding, "the budget");
    finding_add_cause(finding, coverage->count_at, "the fewest pods that it runs");
    finding_fix(finding,
                is_minimum ? "run more replicas, or use maxUnavailable: 1 in place of minAvailable"
                           : "set maxUnavailable to 1");
}

static void report_rivals(Cluster *cluster, const Coverage *coverage)
{
    bool is_later_edited = coverage->budget->change || !coverage->rival->change;
    const Object *budget = is_later_edited ? coverage->budget : coverage->rival,
                 *other = is_later_edited ? coverage->rival : coverage->budget;
    Finding *finding = cluster_report(
        cluster, budget, RULE_PODS_BUDGET_BLOCKS_DRAINS, node_get(budget->stored, "/spec/selector"),
        "blocks every drain: it selects pods that PodDisruptionBudget %s selects too, and a pod "
        "with two budgets is never evicted",
        other->id.name);
    finding_add_cause(finding, node_get(other->stored, "/spec/selector"), "the other selector");
    finding_fix(finding, "remove one of the two, or narrow its selector");
}

static void review_namespace(Cluster *cluster, const char *ns)
{
    Map old = {0};
    EACH (entry, coverages(cluster, ns).entries) {
        const Coverage *now = entry.value;
        Node setting = blocking_setting(now);
        if (!node_exists(setting) && !(now->rival && now->pods))
            continue;
        old = old.entries.count ? old : coverages(cluster_before(cluster), ns);
        const Coverage *before = map_get(&old, entry.key);
        bool is_edited = now->budget->change || now->workload->change;
        if (node_exists(setting) &&
            is_news(cluster, node_exists(blocking_setting(before)), is_edited))
            report_blocking(cluster, now, setting);
        else if (!node_exists(setting) && is_news(cluster, before && before->rival, is_edited))
            report_rivals(cluster, now);
    }
}

static bool bears_on_budgets(Cluster *cluster, const Object *object)
{
    return object->change && (workload_kind(cluster, object->id.group_kind) ||
                              TEXT_IS_ONE_OF(object->id.group_kind, budget_kind, AUTOSCALER_KIND));
}

static void review(Cluster *cluster, Objects woken)
{
    Map *reviewed = cluster_state(cluster, &budget_controller, sizeof(Map));
    EACH (ns, namespaces_of(cluster, woken, bears_on_budgets))
        if (map_add(cluster_arena(cluster), reviewed, ns) &&
            cluster_list(cluster, budget_kind, ns).count)
            review_namespace(cluster, ns);
}

const Controller budget_controller = {
    .name = "disruption", .step = STEP_REVIEW, .reconcile_all = review};
