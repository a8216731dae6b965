/* What the user should know about a workload that met the webhook. */
#include "generated/catalogue/rollout.h"
#include "systems/kruise/decision.h"
#include "systems/kruise/parts.h"
#include "systems/kubernetes/owners.h"

typedef struct {
    Cluster *cluster;
    const Object *workload;
    const WebhookDecision *decision;
    Rollout rollout;
    const char *name; /* of the Rollout */
    bool is_deployment;
} Release;

static Finding *report_edit(const Release *release, RuleId rule, const char *what)
{
    const Object *workload = release->workload;
    Node at = release->decision->template_changed ? workload_template_edit(workload)
                                                  : object_edit_below(workload, "");
    Finding *finding = cluster_report(release->cluster, workload, rule, at, "%s", what);
    if (release->decision->rollout)
        finding_relate(finding, rollout_read(object_place(release->decision->rollout)).reference,
                       "Rollout %s names it", release->name);
    return finding;
}

static void describe_steps(const Release *release, Finding *finding)
{
    const Object *workload = release->workload;
    const Workload *modelled = workload_of(release->cluster, (Object *)workload);
    int64_t replicas = modelled && text_equal(workload->id.group_kind, ADVANCED_DAEMON_SET_KIND)
                           ? modelled->old->before
                           : workload_replicas(workload->stored);
    EACH_ITEM (step, release->rollout.steps) {
        Node pause = node_get(step, "/pause/duration");
        const char *then =
            node_is_set(pause) ? text_format(finding->arena, ", then waits %s s", node_text(pause))
            : step_awaits_approval(&release->rollout, step_at.index) ? ", then waits for approval"
                                                                     : "";
        finding_detail(
            finding, "step %zu: %s %s %lld%s", step_at.index + 1,
            text_count(finding->arena,
                       step_pods(&release->rollout, step, workload->id.group_kind, replicas),
                       "new pod"),
            release->rollout.style == STYLE_PARTITION ? "of" : "beside the old",
            (long long)replicas, then);
    }
}

static void report_race(const Release *release)
{
    const Object *rollout = release->decision->rollout, *workload = release->workload;
    bool enabled = node_is_true(node_get(rollout->before, "/spec/disabled"));
    bool unlabelled = !node_exists(rollout->before) && !node_has(workload->stored, WORKLOAD_TYPE);
    if (kruise_release(release->cluster) < 4 || !(enabled || unlabelled))
        return;
    Finding *finding = cluster_report(
        release->cluster, workload, RULE_ROLLOUT_RACE, workload_template_edit(workload),
        "enters Rollout %s only if the controller %s first", release->name,
        enabled ? "notices that it is enabled" : "labels it");
    if (!enabled)
        finding_fix(
            finding,
            "add the label rollouts.kruise.io/workload-type: %s, or merge the Rollout first",
            text_lower(finding->arena, workload->id.kind));
}

static void report_drift(const Release *release)
{
    Node manifest = release->workload->manifest, paused = node_get(manifest, "/spec/paused");
    Node overridden[] = {
        release->is_deployment && node_is_false(paused) ? paused : NO_NODE,
        release->is_deployment && release->rollout.style != STYLE_CANARY
            ? node_get(manifest, "/spec/strategy")
            : NO_NODE,
        node_get(manifest, partition_path(release->workload->id.group_kind)),
    };
    static const char *const names[] = {"paused: false", "strategy", "partition"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (node_is_set(overridden[i]))
            cluster_report(release->cluster, release->workload, RULE_ROLLOUT_DRIFT, overridden[i],
                           "spells out the %s that Rollout %s overrides during the release, so a "
                           "GitOps tool will put it back",
                           names[i], release->name);
}

static void report_missing_target(const Release *release, const char *kind, Node name)
{
    const char *ns = release->workload->id.ns;
    if (!*node_text(name) || cluster_find(release->cluster, kind, ns, node_text(name)))
        return;
    Finding *finding = cluster_report(
        release->cluster, release->workload, RULE_ROLLOUT_TRAFFIC_TARGET_MISSING, name,
        "never starts step 1 unless %.*s %s/%s exists, which Rollout %s routes through and no "
        "input has",
        (int)strcspn(kind, "."), kind, ns, node_text(name), release->name);
    finding_add_cause(finding, workload_template_edit(release->workload),
                      "this starts the release");
}

static void report_obstacles(const Release *release)
{
    Cluster *cluster = release->cluster;
    const Object *workload = release->workload;
    EACH_ITEM (routing, release->rollout.routings) {
        report_missing_target(release, "Service", node_get(routing, "/service"));
        report_missing_target(release, "Ingress.networking.k8s.io",
                              node_get(routing, "/ingress/name"));
        report_missing_target(release, "HTTPRoute.gateway.networking.k8s.io",
                              node_get(routing, "/gateway/httpRouteName"));
    }
    Node paused = node_get(release->decision->rollout_state, "/spec/strategy/paused");
    if (node_is_true(paused))
        finding_add_cause(cluster_report(cluster, workload, RULE_ROLLOUT_STRATEGY_PAUSED, paused,
                                         "takes no step while Rollout %s is paused", release->name),
                          workload_template_edit(workload), "this starts the release");
    Node type = node_get(workload->stored, "/spec/updateStrategy/type");
    if (release->rollout.style == STYLE_BLUE_GREEN &&
        text_equal(workload->id.group_kind, CLONE_SET_KIND) && !node_is(type, "ReCreate"))
        finding_add_cause(
            cluster_report(cluster, workload, RULE_ROLLOUT_BLUE_GREEN_IN_PLACE, type,
                           "is held for good: blue-green Rollout %s starts only with the "
                           "update type ReCreate",
                           release->name),
            workload_template_edit(workload), "this starts the release");
}

static void report_doubts(const Release *release)
{
    Node label = node_get(release->workload->stored, "/metadata/labels/control-plane");
    if (!release->decision->template_changed)
        return;
    if (release->is_deployment && kruise_release(release->cluster) >= 3 &&
        TEXT_IS_ONE_OF(node_text(label), "controller-manager", "kruise-rollout-controller-manager"))
        cluster_report(release->cluster, release->workload, RULE_ROLLOUT_BYPASSED_SELECTOR, label,
                       "may skip Rollout %s: depending on how Kruise Rollouts was installed, its "
                       "webhook leaves out Deployments with this label",
                       release->name);
    if (release->decision->rollout->change && !node_exists(release->decision->rollout->manifest))
        report_edit(
            release, RULE_ROLLOUT_BYPASSED_REMOVED,
            "does not follow the steps of the Rollout that this change removes: its pods all "
            "update or, if no step had begun, it stays held");
}

static void report_entry(const Release *release)
{
    Arena *arena = cluster_arena(release->cluster);
    Finding *finding = report_edit(release, RULE_ROLLOUT_GATED,
                                   text_format(arena, "enters Rollout %s, in %s style",
                                               release->name, style_name(release->rollout.style)));
    finding_label(finding, "this edit starts the release");
    describe_steps(release, finding);
    if (!node_exists(release->workload->live))
        cluster_assume(release->cluster, "no release is in progress, and each Rollout is as its "
                                         "manifest says; --live gives their real state");
    report_race(release);
    report_drift(release);
    report_obstacles(release);
    report_doubts(release);
}

static bool returns_to_stable(const Release *release)
{
    const Object *workload = release->workload;
    Node stable = node_get(workload->before, KRUISE_LABEL("stable-revision"));
    Objects running = running_replica_sets(release->cluster, workload);
    EACH (set, dependents_of(release->cluster, workload, "ReplicaSet.apps")) {
        /* A canary has a Deployment of its own, so without the label the one that runs is
         * stable. */
        bool is_stable =
            node_exists(stable)
                ? node_equal(stable, node_get(set->stored, "/metadata/labels/pod-template-hash"))
                : running.count == 1 && running.items[0] == set;
        if (is_stable && templates_equal(node_get(set->stored, "/spec/template"),
                                         node_get(workload->stored, "/spec/template")))
            return true;
    }
    return false;
}

static void report_further_release(const Release *release)
{
    bool blue_green = release->rollout.style == STYLE_BLUE_GREEN;
    if (returns_to_stable(release))
        report_edit(release, RULE_ROLLOUT_ROLLBACK,
                    "returns to its stable template, which rolls the release back");
    else if (blue_green)
        report_edit(release, RULE_ROLLOUT_BLUE_GREEN_SUPERSEDED,
                    "gets a third template during a blue-green release, which halts until it is "
                    "rolled back");
    else
        report_edit(release, RULE_ROLLOUT_RESTARTED,
                    "is in a release already, which starts again at step 1");
}

static void report_in_progress(const Release *release)
{
    const Object *workload = release->workload;
    if (release->decision->is_release) {
        report_further_release(release);
    } else if (partition_was_lowered(workload)) {
        cluster_report(release->cluster, workload, RULE_ROLLOUT_BYPASSED_PARTITION_RESET,
                       node_get(workload->manifest, partition_path(workload->id.group_kind)),
                       "skips the rest of its release: applying this partition lowers the one that "
                       "Rollout %s holds it with",
                       release->name);
    } else if (workload->change->action != ACTION_NONE) {
        report_edit(release, RULE_ROLLOUT_IN_PROGRESS,
                    "is updated during a release, which goes on");
    }
}

static void report_overrides(const Release *release)
{
    const Object *workload = release->workload;
    if (release->decision->forced_pause)
        cluster_report(release->cluster, workload, RULE_ROLLOUT_FORCED_PAUSE,
                       node_get(workload->manifest, "/spec/paused"),
                       "stays paused: the webhook overrides this during a release");
    if (release->decision->forced_strategy)
        cluster_report(release->cluster, workload, RULE_ROLLOUT_FORCED_STRATEGY,
                       object_edit_below(workload, "/spec/strategy"),
                       "does not get this strategy: the webhook overrides it during a release");
}

static void report_leftovers(Cluster *cluster, const Object *workload)
{
    Node mark = node_get(workload->manifest, MARK);
    if (*node_text(mark))
        cluster_report(cluster, workload, RULE_ROLLOUT_MARK_COMMITTED, mark,
                       "carries the webhook's own mark in its manifest, so it always looks like a "
                       "release in progress");
    if (!node_is_true(node_get(workload->live, "/spec/paused")) ||
        is_marked(cluster, workload->stored) ||
        !node_is_true(node_get(workload->stored, "/spec/paused")) ||
        node_has(workload->manifest, "/spec/paused") || decision_of(cluster, workload)->rollout ||
        templates_equal(node_get(workload->before, "/spec/template"),
                        node_get(workload->stored, "/spec/template")))
        return;
    EACH_MEMBER (key, label, node_get(workload->live, "/metadata/labels")) {
        if (!text_starts_with(key, "rollouts.kruise.io/"))
            continue;
        cluster_report(
            cluster, workload, RULE_ROLLOUT_LEFTOVER_PAUSE, workload_template_edit(workload),
            "is not released: an earlier Rollout left it paused, and none is there to resume it");
        return;
    }
}

static void report_creation(Cluster *cluster, const Object *workload)
{
    EACH (rollout,
          rollouts_naming(cluster, workload->id.group_kind, workload->id.ns, workload->id.name)) {
        if (!node_exists(rollout->before) || !node_exists(rollout->stored))
            continue;
        Finding *finding = cluster_report(
            cluster, workload, RULE_ROLLOUT_BYPASSED_CREATE,
            node_get(workload->manifest, "/metadata/name"),
            "starts all its pods at once: Rollout %s gates only updates", rollout->id.name);
        finding_relate(finding, rollout_read(rollout->stored).reference, "Rollout %s names it",
                       rollout->id.name);
        return;
    }
}

/* The pods of a custom kind are not modelled; that they are held is all that is known. */
static void describe_custom_pods(const Release *release)
{
    const Object *workload = release->workload;
    int64_t replicas = workload_replicas(workload->stored),
            before = workload_replicas(workload->before);
    Pods pods = {.new_revision = release->decision->template_changed,
                 .outcome = OUTCOME_HELD,
                 .held_by =
                     text_concat(cluster_arena(release->cluster), "Rollout ", release->name, ""),
                 .before = before,
                 .peak = most(before, replicas),
                 .after = replicas};
    workload->change->pods = arena_copy(cluster_arena(release->cluster), &pods, sizeof(pods));
}

static void review_update(Cluster *cluster, const Object *workload)
{
    const WebhookDecision *decision = decision_of(cluster, workload);
    if (!decision->rollout && !decision->state)
        return;
    Release release = {cluster,
                       workload,
                       decision,
                       rollout_read(decision->rollout_state),
                       decision->rollout ? decision->rollout->id.name : "",
                       text_equal(workload->id.group_kind, DEPLOYMENT_KIND)};
    if (decision->bypass && decision->template_changed)
        report_bypass(cluster, workload, decision);
    else if (is_marked(cluster, workload->live) && (decision->state || !release.is_deployment))
        report_in_progress(&release);
    else if (decision->state == GATED)
        report_entry(&release);
    report_overrides(&release);
    if (decision->state == GATED && !workload_kind(cluster, workload->id.group_kind))
        describe_custom_pods(&release);
}

static void review(Cluster *cluster, Object *object)
{
    const Change *change = object->change;
    if (!change || change->verdict == VERDICT_DENIED || !node_has(object->stored, "/spec"))
        return;
    report_leftovers(cluster, object);
    if (node_exists(object->before) && change->action != ACTION_RECREATE)
        review_update(cluster, object);
    else
        report_creation(cluster, object);
}

const Controller release_controller = {
    .name = "kruise-rollouts", .step = STEP_RELEASE, .reconcile = review};
