/* The NamespaceLifecycle plugin. A namespace that has no manifest is taken to exist. */
#include "generated/catalogue/admission.h"
#include "generated/catalogue/lifecycle.h"
#include "systems/kubernetes/admission/admission.h"

static void refuse_if_terminating(Request *req, Node object)
{
    Node namespace = *req->id.ns ? cluster_get(req->cluster, "Namespace", "", req->id.ns) : NO_NODE;
    if (!node_is(node_get(namespace, "/status/phase"), "Terminating") &&
        !node_has(namespace, "/metadata/deletionTimestamp"))
        return;
    Finding *finding = request_deny(
        req, RULE_ADMISSION_NAMESPACE_TERMINATING, node_get(object, "/metadata/namespace"),
        "namespace %s is being deleted, and takes nothing new", req->id.ns);
    finding_relate(finding, node_get(namespace, "/metadata/deletionTimestamp"), "being deleted");
}

const Stage namespace_lifecycle_stage = {.name = "NamespaceLifecycle",
                                         .phase = PHASE_ADMIT,
                                         .on = ON_CREATE,
                                         .validate = refuse_if_terminating,
                                         .certain = true};

static void refuse_if_immortal(Request *req, Node namespace)
{
    if (TEXT_IS_ONE_OF(req->id.name, "default", "kube-system", "kube-public"))
        request_deny(req, RULE_LIFECYCLE_PROTECTED_NAMESPACE, node_get(namespace, "/metadata/name"),
                     "the namespace %s can never be deleted", req->id.name);
}

const Stage immortal_namespace_stage = {.name = "NamespaceLifecycle",
                                        .phase = PHASE_ADMIT,
                                        .kinds = KINDS("Namespace"),
                                        .on = ON_DELETE,
                                        .validate = refuse_if_immortal,
                                        .certain = true};
