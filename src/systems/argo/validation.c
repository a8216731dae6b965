/* The template and the counts of a Rollout. */
#include "systems/argo/validation.h"

#include "doc/edit.h"
#include "generated/catalogue/crd.rules.h"
#include "generated/catalogue/rollout.delivery.h"
#include "generated/catalogue/rollout.h"
#include "systems/argo/release.h"
#include "systems/kubernetes/crd/crd.h"
#include "systems/kubernetes/dependents.h"

/* The controller holds the template to the API server's rules for a ReplicaSet. */
static void check_as_replica_set(SpecCheck *check, Node selector, Node template)
{
    Arena *arena = cluster_arena(check->cluster);
    Node set = dependent_new(arena, check->object, "apps/v1", "ReplicaSet", "any");
    set = node_set(arena, set, "/spec/selector", selector);
    set = node_set(arena, set, "/spec/template", template);
    Answer answer = cluster_submit(check->cluster, (Submission){.by = ARGO_CONTROLLER,
                                                                .cause = check->object,
                                                                .object = set,
                                                                .dry_run = true,
                                                                .unlisted = true});
    EACH (finding, answer.findings) {
        Phase phase = finding->stage->phase;
        if (finding->verdict != VERDICT_DENIED ||
            (phase != PHASE_DECODE && phase != PHASE_VALIDATE))
            continue;
        finding_restate(finding, RULE_ROLLOUT_INVALID_SPEC, LEVEL_ERROR);
        finding->verdict = VERDICT_ADMITTED;
        PUSH(arena, &check->errors, finding);
    }
}

static void check_reference(SpecCheck *check, Node spec)
{
    Node reference = node_member(spec, "workloadRef"), own = node_get(spec, "/template/metadata");
    const char *kind = argo_referenced_kind(cluster_arena(check->cluster), check->object->stored);
    if (node_count(node_member(own, "labels")) || node_count(node_member(own, "annotations")))
        finding_fix(spec_error(check, node_member(spec, "template"),
                               "it has both a template and a workloadRef"),
                    "remove one of them");
    if (!kind && !node_holds_flag(reference, VALUE_UNKNOWN))
        finding_fix(spec_error(check, node_member(reference, "kind"),
                               "workloadRef cannot name a %s of \"%s\"",
                               node_text_at(reference, "/kind"),
                               node_text_at(reference, "/apiVersion")),
                    "name a Deployment or ReplicaSet of apps/v1, or a PodTemplate of v1");
    if (!kind)
        return;
    const Object *referenced =
        spec_need(check, (NeededObject){.kind = kind,
                                        .at = node_member(reference, "name"),
                                        .if_not_given = RULE_ROLLOUT_DANGLING_REF});
    if (referenced && node_has(spec, "/selector"))
        check_as_replica_set(check, node_member(spec, "selector"),
                             argo_template(check->cluster, check->object));
}

static void check_counts(SpecCheck *check, Node spec)
{
    EACH_MEMBER (key, value, spec)
        if (TEXT_IS_ONE_OF(key, "replicas", "minReadySeconds", "revisionHistoryLimit") &&
            node_int(value, 0) < 0)
            spec_error(check, value, "%s may not be negative", key);
    Node deadline = node_member(spec, "progressDeadlineSeconds");
    Node ready = node_member(spec, "minReadySeconds");
    if (node_int(deadline, 600) <= node_int(ready, 0) && !node_has_flag(deadline, VALUE_UNKNOWN))
        finding_add_cause(spec_error(check, node_is_set(deadline) ? deadline : ready,
                                     "progressDeadlineSeconds (%lld) must be above "
                                     "minReadySeconds (%lld)",
                                     (long long)node_int(deadline, 600),
                                     (long long)node_int(ready, 0)),
                          node_is_set(deadline) ? ready : NO_NODE, "minReadySeconds");
}

SpecCheck argo_check(Cluster *cluster, const Object *rollout)
{
    SpecCheck check = {.cluster = cluster, .object = rollout};
    Node spec = node_member(rollout->stored, "spec");
    if (node_has(spec, "/workloadRef"))
        check_reference(&check, spec);
    else if (!node_has(spec, "/template"))
        spec_error(&check, spec, "it needs a template or a workloadRef");
    else if (!node_has(spec, "/selector"))
        spec_error(&check, spec, "it needs a selector");
    else
        check_as_replica_set(&check, node_member(spec, "selector"), node_member(spec, "template"));
    check_counts(&check, spec);
    argo_check_strategy(&check);
    argo_check_traffic(&check);
    argo_check_analyses(&check);
    return check;
}

/* A definition among the inputs has this rule itself, or is of a release that lacks it. */
static void keep_selector(Request *req, Node rollout)
{
    Node old = node_get(req->old, "/spec/selector"), now = node_get(rollout, "/spec/selector");
    if (node_is_set(old) && node_is_set(now) && !node_equal(old, now) &&
        !node_holds_flag(old, VALUE_UNKNOWN) && !node_holds_flag(now, VALUE_UNKNOWN) &&
        !crd_find(req->cluster, req->id).object)
        finding_fix(request_deny(req, RULE_CRD_RULE_VIOLATION, now,
                                 "spec.selector cannot change, from Argo Rollouts 1.9 on"),
                    "restore the selector, or give the Rollout a new name");
}

const Stage argo_selector_stage = {.name = "api-server",
                                   .phase = PHASE_VALIDATE,
                                   .kinds = KINDS(ARGO_ROLLOUT),
                                   .on = ON_UPDATE,
                                   .validate = keep_selector};
