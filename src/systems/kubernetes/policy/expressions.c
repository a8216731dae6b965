/* The API server's validation of the expressions in admission policies and webhook
 * configurations. */
#include "generated/catalogue/policy.h"
#include "systems/kubernetes/policy/bindings.h"
#include "systems/kubernetes/policy/stages.h"
#include "systems/kubernetes/releases.h"

/* A webhook's match conditions are spelled as a policy's. */
static ClauseErrors faults_of(Arena *arena, int libraries, Node object)
{
    PolicyDialect dialect = {.release = libraries};
    ClauseErrors faults = {0};
    if (node_has(object, "/spec"))
        return bindings_compile(arena, libraries, object)->faults;
    EACH_ITEM (webhook, node_member(object, "webhooks"))
        if (node_has(webhook, "/matchConditions"))
            EACH (fault, policy_compile(arena, &dialect, policy_parts(webhook))->faults)
                PUSH(arena, &faults, fault);
    return faults;
}

/* An expression that is stored may stay, whatever a new one would be refused for. `said` holds the
 * places of those that a later release refuses too. */
static void check_in_release(Request *req, Node object, int libraries, Map *said)
{
    ClauseErrors faults = faults_of(req->arena, libraries, object);
    Map stored = {0};
    if (faults.count)
        EACH (fault, faults_of(req->arena, libraries, req->old))
            map_add(req->arena, &stored, node_text(fault.at));
    EACH (fault, faults)
        if (!map_get(&stored, node_text(fault.at)) &&
            map_add(req->arena, said, text_from_int(req->arena, (intptr_t)fault.at.value)))
            request_deny(req, RULE_POLICY_INVALID_EXPRESSION, fault.at, "%s %s",
                         request_field(req, fault.at), fault.message);
}

static void check_expressions(Request *req, Node object)
{
    Releases all = cluster_releases(req->cluster);
    Map said = {0};
    for (Releases some = all; releases_exist(some); some.last--) {
        int libraries =
            cel_release_for_new(some.last + cluster_settings(req->cluster)->kube_is_newer);
        if (some.last < all.last && !cel_adds_library(libraries + 1))
            continue;
        Proviso earlier = request_limit_to(req, some);
        check_in_release(req, object, libraries, &said);
        request_set_proviso(req, earlier);
    }
}

const Stage expressions_stage = {
    .name = "validation",
    .phase = PHASE_VALIDATE,
    .kinds = KINDS(VALIDATING_POLICY, MUTATING_POLICY,
                   "ValidatingWebhookConfiguration.admissionregistration.k8s.io",
                   "MutatingWebhookConfiguration.admissionregistration.k8s.io"),
    .on = ON_WRITE,
    .validate = check_expressions,
    .certain = true,
};
