/* What the definition refuses of a Canary, and what then keeps Flagger from running it. */
#include "doc/gather.h"
#include "generated/catalogue/crd.h"
#include "generated/catalogue/rollout.h"
#include "systems/flagger/canary.h"
#include "systems/kubernetes/crd/crd.h"

/* The rule that the outline of the schema cannot hold. */
static void check_analysis(Request *req, Node object)
{
    Node analysis = node_get(object, "/spec/analysis");
    if (!node_is_map(analysis) || crd_find(req->cluster, req->id).object)
        return;
    int ways = node_has(analysis, "/iterations") + node_has(analysis, "/stepWeight") +
               node_has(analysis, "/stepWeights");
    if (!node_has(analysis, "/interval") || !node_has(analysis, "/threshold"))
        finding_fix(request_deny(req, RULE_CRD_INVALID_VALUE, analysis,
                                 "spec.analysis needs an interval and a threshold"),
                    "add both, as in interval: 1m and threshold: 5");
    else if (ways != 1)
        finding_fix(request_deny(req, RULE_CRD_INVALID_VALUE, analysis,
                                 "spec.analysis needs exactly one of iterations, stepWeight and "
                                 "stepWeights"),
                    "use iterations for blue-green and A/B tests, and a weight for a canary");
}

const Stage canary_definition_stage = {.name = "api-server",
                                       .phase = PHASE_VALIDATE,
                                       .kinds = KINDS(CANARY_KIND),
                                       .on = ON_WRITE,
                                       .validate = check_analysis};

static void check_target(const Canary *canary, SpecCheck *check)
{
    Node name = node_get(canary->spec, "/targetRef/name"),
         provider = node_member(canary->spec, "provider");
    Node affinity = node_get(canary->spec, "/analysis/sessionAffinity");
    if (!*node_text(name)) {
        spec_error(check, name, "it needs targetRef.name");
        return;
    }
    if (node_is(provider, "knative") !=
        text_equal(canary->target_kind, "Service.serving.knative.dev"))
        spec_error(check, provider, "the provider knative and a Knative Service need each other");
    if (node_is_set(affinity) &&
        node_is(node_member(affinity, "cookieName"), node_text_at(affinity, "/primaryCookieName")))
        spec_error(check, affinity, "cookieName and primaryCookieName must differ");
    spec_need(check, (NeededObject){.kind = canary->target_kind,
                                    .at = name,
                                    .if_not_given = RULE_ROLLOUT_DANGLING_REF});
    if (!canary->target || canary->label || !text_ends_with(canary->target_kind, ".apps"))
        return;
    Finding *finding = spec_error(check, name,
                                  "the selector of %s %s has none of the labels app, name and "
                                  "app.kubernetes.io/name",
                                  canary->target->id.kind, canary->target->id.name);
    finding_add_cause(finding, node_get(canary->target->stored, "/spec/selector"), "the selector");
    finding_fix(finding, "select by one of them; if Flagger runs with other -selector-labels, "
                         "suppress this finding");
}

static void check_ingress(const Canary *canary, SpecCheck *check)
{
    Node name = node_get(canary->spec, "/ingressRef/name");
    if (!node_is_set(name)) {
        spec_error(check, node_member(canary->spec, "provider"),
                   "this provider needs an ingressRef");
        return;
    }
    const Object *ingress =
        spec_need(check, (NeededObject){.kind = "Ingress.networking.k8s.io",
                                        .at = name,
                                        .if_not_given = RULE_ROLLOUT_TRAFFIC_TARGET_MISSING});
    if (!ingress)
        return;
    EACH (backend, node_gather(canary->arena, ingress->stored,
                               "/spec/rules/*/http/paths/*/backend/service/name"))
        if (node_is(backend, canary->service) || node_has_flag(backend, VALUE_UNKNOWN))
            return;
    Finding *finding = spec_error(check, name, "no rule of Ingress %s leads to Service %s",
                                  ingress->id.name, canary->service);
    finding_add_cause(finding, object_edit_below(ingress, "/spec/rules"), "the rules");
    finding_fix(finding, "make %s the backend of a rule", canary->service);
}

CanaryReach canary_check(const Canary *canary, SpecCheck *check)
{
    *check = (SpecCheck){.cluster = canary->cluster, .object = canary->object};
    check_target(canary, check);
    if (check->errors.count)
        return CANARY_LACKS_TARGET;
    canary_check_configs(canary, check);
    if (check->errors.count)
        return CANARY_LACKS_CONFIG;
    spec_need(check, (NeededObject){.kind = canary_autoscaler_kind(canary),
                                    .at = node_get(canary->spec, "/autoscalerRef/name"),
                                    .if_not_given = RULE_ROLLOUT_DANGLING_REF});
    if (check->errors.count)
        return CANARY_LACKS_AUTOSCALER;
    if (canary_routes_by_ingress(canary))
        check_ingress(canary, check);
    return check->errors.count ? CANARY_LACKS_ROUTE : CANARY_WORKS;
}
