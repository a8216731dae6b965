/* The Priority plugin's rule for classes: only one is the global default. */
#include "generated/catalogue/admission.h"
#include "systems/kubernetes/admission/admission.h"

static bool is_default(Node class)
{
    return node_is_true(node_member(class, "globalDefault"));
}

static void admit_class(Request *req, Node class)
{
    if (!is_default(class) || is_default(req->old))
        return;
    EACH (other, cluster_list(req->cluster, req->id.group_kind, "")) {
        /* One that this change edits may step down first, as the order of files decides. */
        if (!is_default(other->stored) ||
            (node_exists(other->manifest) && !is_default(other->manifest)))
            continue;
        finding_relate(request_deny(req, RULE_ADMISSION_SECOND_DEFAULT_PRIORITY,
                                    node_member(class, "globalDefault"),
                                    "PriorityClass %s is the global default already",
                                    other->id.name),
                       node_member(other->stored, "globalDefault"), "the present default");
    }
}

const Stage default_priority_stage = {.name = "Priority",
                                      .phase = PHASE_ADMIT,
                                      .kinds = KINDS("PriorityClass.scheduling.k8s.io"),
                                      .on = ON_WRITE,
                                      .validate = admit_class};
