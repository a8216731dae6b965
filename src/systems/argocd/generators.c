/* Generators that combine others, and that the ApplicationSet controller refuses to run. */
#include "generated/catalogue/gitops.h"
#include "systems/argocd/argocd.h"

static void check_generators(Request *req, Node generators)
{
    EACH_ITEM (generator, generators)
        EACH_MEMBER (type, settings, generator) {
            Node children = node_member(settings, "generators");
            bool is_merge = text_equal(type, "merge");
            if (!is_merge && !text_equal(type, "matrix"))
                continue;
            if (is_merge ? node_count(children) < 2 : node_count(children) != 2)
                request_remark(
                    req, RULE_GITOPS_INVALID_GENERATOR, children,
                    "it makes no Applications: a %s generator needs %s two generators, and has %zu",
                    type, is_merge ? "at least" : "exactly", node_count(children));
            else if (is_merge && !node_count(node_member(settings, "mergeKeys")))
                request_remark(req, RULE_GITOPS_INVALID_GENERATOR, settings,
                               "it makes no Applications: a merge generator needs mergeKeys");
            check_generators(req, children);
        }
}

static void check_set(Request *req, Node set)
{
    if (!request_is_denied(req))
        check_generators(req, node_get(set, "/spec/generators"));
}

const Stage generator_stage = {.name = "argo-cd",
                               .phase = PHASE_ADMIT_WEBHOOK,
                               .kinds = KINDS("ApplicationSet.argoproj.io"),
                               .on = ON_WRITE,
                               .validate = check_set};
