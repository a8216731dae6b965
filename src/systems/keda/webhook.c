/* What KEDA's admission webhook refuses, with the bounds of the definition. */
#include "base/map.h"
#include "generated/catalogue/keda.h"
#include "kube/quantity.h"
#include "systems/keda/rivals.h"
#include "systems/keda/scaled_object.h"
#include "systems/kubernetes/controllers/scaling.h"
#include "systems/kubernetes/owners.h"

enum { LONGEST_NAME = 63 };

static void check_minimum(Request *req, Node spec, const char *path, int64_t lowest)
{
    Node value = node_get(spec, path);
    if (node_int(value, lowest) < lowest)
        request_deny(req, RULE_KEDA_INVALID, value, "%s must be at least %lld",
                     request_field(req, value), (long long)lowest);
}

static void check_counts(Request *req, Node spec)
{
    static const char *const counts[] = {"/minReplicaCount",   "/idleReplicaCount",
                                         "/cooldownPeriod",    "/initialCooldownPeriod",
                                         "/fallback/replicas", "/fallback/failureThreshold"};
    for (size_t i = 0; i < COUNT_OF(counts); i++)
        check_minimum(req, spec, counts[i], 0);
    check_minimum(req, spec, "/maxReplicaCount", 1);
    check_minimum(req, spec, "/pollingInterval", 1);

    Node low = node_member(spec, "minReplicaCount"), high = node_member(spec, "maxReplicaCount");
    Node idle = node_member(spec, "idleReplicaCount");
    if (request_is_denied(req) || node_has_flag(low, VALUE_UNKNOWN) ||
        node_has_flag(high, VALUE_UNKNOWN))
        return;
    /* A written minimum of 0 counts as the autoscaler's 1. */
    int64_t minimum = node_int(low, 0) + node_is(low, "0");
    if (minimum > node_int(high, KEDA_DEFAULT_MAXIMUM))
        finding_add_cause(request_deny(req, RULE_KEDA_INVALID, low,
                                       "minReplicaCount is above maxReplicaCount (%lld)",
                                       (long long)node_int(high, KEDA_DEFAULT_MAXIMUM)),
                          high, "the maximum");
    else if (node_int(idle, -1) >= minimum)
        finding_add_cause(request_deny(req, RULE_KEDA_INVALID, idle,
                                       "idleReplicaCount must be below minReplicaCount (%lld)",
                                       (long long)node_int(low, 0)),
                          low, "the minimum");
}

static bool has_only_resource_triggers(Node spec)
{
    EACH_ITEM (trigger, node_member(spec, "triggers"))
        if (!keda_is_resource_trigger(trigger))
            return false;
    return node_count(node_member(spec, "triggers")) > 0;
}

static void check_triggers(Request *req, Node triggers)
{
    Map names = {0};
    if (node_is_list(triggers) && !node_count(triggers))
        request_deny(req, RULE_KEDA_INVALID, triggers, "it needs at least one trigger");
    EACH_ITEM (trigger, triggers) {
        Node name = node_member(trigger, "name"), cached = node_member(trigger, "useCachedMetrics");
        const char *type = node_text_at(trigger, "/type");
        if (node_is_true(cached) && TEXT_IS_ONE_OF(type, "cpu", "memory", "cron"))
            request_deny(req, RULE_KEDA_INVALID, cached, "a %s trigger cannot use cached metrics",
                         type);
        if (*node_text(name) && !map_add(req->arena, &names, node_text(name)))
            request_deny(req, RULE_KEDA_INVALID, name, "two triggers are named %s",
                         node_text(name));
    }
}

static void check_modifiers(Request *req, Node spec)
{
    Node modifiers = node_get(spec, "/advanced/scalingModifiers"),
         fallback = node_member(spec, "fallback");
    Node target = node_member(modifiers, "target");
    bool is_used = false;
    EACH_MEMBER (key, value, modifiers)
        is_used |= *node_text(value) != '\0';
    double amount = 0;
    if (is_used && !*node_text_at(modifiers, "/formula"))
        request_deny(req, RULE_KEDA_INVALID, modifiers, "scalingModifiers needs a formula");
    else if (is_used && !node_has_flag(target, VALUE_UNKNOWN) &&
             !(text_to_float(node_text(target), &amount) && amount > 0))
        request_deny(req, RULE_KEDA_INVALID, target, "scalingModifiers needs a target above 0");
    else if (is_used)
        cluster_assume(req->cluster, "the formulas of KEDA's scalingModifiers compile");
    else if (node_is(node_member(fallback, "behavior"), "scalingModifiers"))
        request_deny(req, RULE_KEDA_INVALID, node_member(fallback, "behavior"),
                     "this fallback needs a formula in scalingModifiers");
    else if (node_is_set(fallback) && has_only_resource_triggers(spec))
        request_deny(req, RULE_KEDA_INVALID, fallback,
                     "a fallback needs a trigger that is neither cpu nor memory");
}

static void check_names(Request *req, Node object)
{
    const char *autoscaler = keda_autoscaler_name(req->arena, object);
    Node name = node_get(object, "/metadata/name");
    if (strlen(req->id.name) > LONGEST_NAME)
        request_deny(req, RULE_KEDA_INVALID, name, "its name may have at most %d characters",
                     LONGEST_NAME);
    else if (strlen(autoscaler) > LONGEST_NAME)
        finding_fix(request_deny(req, RULE_KEDA_INVALID, name,
                                 "the name of its autoscaler, %s, has more than %d characters",
                                 autoscaler, LONGEST_NAME),
                    "shorten the name, or set advanced.horizontalPodAutoscalerConfig.name");
}

static bool is_same_target(Node a, Node b)
{
    static const char *const keys[] = {"apiVersion", "kind", "name"};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (!node_equal(node_member(a, keys[i]), node_member(b, keys[i])))
            return false;
    return !node_holds_flag(a, VALUE_UNKNOWN);
}

static bool is_to_be_pruned(const Object *object)
{
    return node_exists(object->old_manifest) && !node_exists(object->manifest);
}

static void deny_rival(Request *req, Node at, const Object *rival, const char *what)
{
    /* Argo CD prunes before it applies. */
    if (is_to_be_pruned(rival) && req->apply & APPLY_AFTER_PRUNING)
        return;
    Finding *finding =
        request_deny(req, RULE_KEDA_CONFLICT, at, "%s %s %s", rival->id.kind, rival->id.name, what);
    finding_relate(finding, object_place(rival), "%s %s", rival->id.kind, rival->id.name);
    if (is_to_be_pruned(rival))
        finding_fix(finding,
                    "remove %s %s in an earlier change: it is pruned only after this "
                    "request",
                    rival->id.kind, rival->id.name);
}

static bool check_other_scaled_objects(Request *req, Node object, Node target)
{
    EACH (other, keda_rivals(req, SCALED_OBJECT, object)) {
        if (text_equal(other->id.name, req->id.name))
            continue;
        bool same_target = is_same_target(keda_target(req->arena, other->stored), target);
        if (!same_target && !text_equal(keda_autoscaler_name(req->arena, other->stored),
                                        keda_autoscaler_name(req->arena, object)))
            continue;
        deny_rival(req, node_member(target, "name"), other,
                   same_target ? "scales that workload already" : "has an autoscaler of that name");
        return false;
    }
    return true;
}

static void check_autoscalers(Request *req, Node object, Node target)
{
    bool takes_over = node_is(
        node_get(object, "/metadata/annotations/scaledobject.keda.sh~1transfer-hpa-ownership"),
        "true");
    Node named = node_get(object, KEDA_AUTOSCALER_NAME);
    EACH (other, keda_rivals(req, AUTOSCALER_KIND, object)) {
        Node owner = controller_reference(other->stored);
        bool is_own = node_is(node_member(owner, "kind"), req->id.kind) &&
                      node_is(node_member(owner, "name"), req->id.name);
        bool is_exempt = node_is(
            node_get(other->stored, "/metadata/annotations/validations.keda.sh~1hpa-ownership"),
            "false");
        if (is_own || is_exempt || (takes_over && node_is(named, other->id.name)) ||
            !is_same_target(node_get(other->stored, "/spec/scaleTargetRef"), target))
            continue;
        deny_rival(req, node_member(target, "name"), other, "scales that workload already");
        return;
    }
}

static bool gives(Node parent, const char *first, const char *second, const char *resource)
{
    Node amounts[] = {node_member(node_member(parent, first), resource),
                      node_member(node_member(parent, second), resource)};
    for (size_t i = 0; i < COUNT_OF(amounts); i++)
        if (node_has_flag(amounts[i], VALUE_UNKNOWN) || quantity_sign(quantity_of(amounts[i])) > 0)
            return true;
    return false;
}

static bool has_default(Request *req, const char *resource)
{
    EACH (range, cluster_list(req->cluster, "LimitRange", req->id.ns))
        EACH_ITEM (limit, node_get(range->stored, "/spec/limits"))
            if (node_is(node_member(limit, "type"), "Container") &&
                gives(limit, "default", "defaultRequest", resource))
                return true;
    return false;
}

static void check_requests(Request *req, Node trigger, Node workload)
{
    const char *resource = node_text_at(trigger, "/type");
    const char *only = node_text_at(trigger, "/metadata/containerName");
    EACH_ITEM (container, node_get(workload, "/spec/template/spec/containers")) {
        const char *name = node_text_at(container, "/name");
        if ((*only && !text_equal(only, name)) ||
            gives(node_member(container, "resources"), "requests", "limits", resource) ||
            has_default(req, resource))
            continue;
        Finding *finding = request_deny(
            req, RULE_KEDA_NO_REQUEST, node_member(trigger, "type"),
            "container %s requests no %s for this trigger to measure against", name, resource);
        finding_add_cause(finding, node_member(container, "resources"), "container %s", name);
        return;
    }
}

/* Only Deployments and StatefulSets are looked into. */
static void check_resource_triggers(Request *req, Node spec, Node target)
{
    const char *kind = owner_kind(req->arena, target);
    if (!TEXT_IS_ONE_OF(kind, "Deployment.apps", "StatefulSet.apps"))
        return;
    Node name = node_member(target, "name"), low = node_member(spec, "minReplicaCount");
    const Object *known = cluster_recall(req->cluster, kind, req->id.ns, node_text(name));
    EACH_ITEM (trigger, node_member(spec, "triggers")) {
        if (!keda_is_resource_trigger(trigger))
            continue;
        /* An apply is retried until the workload's own manifest has gone through. */
        bool is_pending = known && node_exists(known->manifest) && !known->change &&
                          !node_equal(known->manifest, known->old_manifest);
        Node workload = is_pending ? known->manifest
                                   : request_need(req, RULE_KEDA_INVALID, kind, req->id.ns, name);
        if (!node_exists(workload))
            break;
        check_requests(req, trigger, workload);
    }
    if (has_only_resource_triggers(spec) && (!node_is_set(low) || node_is(low, "0")))
        finding_fix(request_deny(req, RULE_KEDA_INVALID, low,
                                 "cpu and memory triggers alone cannot scale to 0, which is the "
                                 "default minimum"),
                    "set minReplicaCount to 1 or more");
}

static void validate(Request *req, Node object)
{
    Node spec = node_member(object, "spec"), target = keda_target(req->arena, object);
    /* The server calls no validating webhook for an object that its schema refuses. */
    if (request_is_denied(req))
        return;
    check_counts(req, spec);
    check_triggers(req, node_member(spec, "triggers"));
    check_modifiers(req, spec);
    check_names(req, object);
    if (check_other_scaled_objects(req, object, target))
        check_autoscalers(req, object, target);
    check_resource_triggers(req, spec, target);
}

const Stage keda_webhook_stage = {.name = "keda-admission",
                                  .phase = PHASE_ADMIT_WEBHOOK,
                                  .kinds = KINDS(SCALED_OBJECT),
                                  .on = ON_WRITE,
                                  .validate = validate};
