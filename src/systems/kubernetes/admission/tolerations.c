/* The DefaultTolerationSeconds admission plugin. */
#include "doc/edit.h"
#include "generated/facts/pod_additions.h"
#include "systems/kubernetes/admission/admission.h"

static bool is_covered(Node tolerations, Node usual)
{
    EACH_ITEM (own, tolerations)
        if (TEXT_IS_ONE_OF(node_text_at(own, "/key"), "", node_text_at(usual, "/key")) &&
            TEXT_IS_ONE_OF(node_text_at(own, "/effect"), "", "NoExecute"))
            return true;
    return false;
}

static Node add_tolerations(Request *req, Node pod)
{
    Node usual = node_get(facts_pod_additions(), "/tolerations");
    Node tolerations = node_get(pod, "/spec/tolerations");
    if (!node_is_map(node_get(pod, "/spec")))
        return pod;
    if (!node_exists(tolerations))
        return node_set(req->arena, pod, "/spec/tolerations", usual);
    EACH_ITEM (toleration, usual)
        if (!is_covered(tolerations, toleration))
            tolerations = node_append(req->arena, tolerations, toleration);
    return node_set(req->arena, pod, "/spec/tolerations", tolerations);
}

const Stage default_tolerations_stage = {.name = "DefaultTolerationSeconds",
                                         .phase = PHASE_MUTATE,
                                         .kinds = KINDS("Pod"),
                                         .on = ON_WRITE,
                                         .mutate = add_tolerations,
                                         .unlisted = true};
