/* The PersistentVolumeClaimResize plugin: a claim grows only if its class allows that. */
#include "generated/catalogue/admission.h"
#include "kube/quantity.h"
#include "systems/kubernetes/admission/admission.h"

#define SIZE "/spec/resources/requests/storage"

static Node class_name_of(Node claim)
{
    Node annotated =
        node_get(claim, "/metadata/annotations/volume.beta.kubernetes.io~1storage-class");
    return node_exists(annotated) ? annotated : node_get(claim, "/spec/storageClassName");
}

static void admit_resize(Request *req, Node claim)
{
    Node size = node_get(claim, SIZE), before = node_get(req->old, SIZE);
    Node name = class_name_of(req->old);

    if (node_has_flag(size, VALUE_UNKNOWN) || node_has_flag(before, VALUE_UNKNOWN) ||
        quantity_compare(quantity_of(size), quantity_of(before)) <= 0)
        return;
    if (!node_has(req->old, "/status/phase"))
        cluster_assume(req->cluster, "%s is bound, which it must be to grow",
                       identity_text(req->arena, req->id));
    if (!node_exists(name) && !node_has(req->old, "/status/phase") &&
        !cluster_settings(req->cluster)->complete) {
        cluster_assume(req->cluster, "the default StorageClass allows volume expansion");
        return;
    }
    if (!*node_text(name)) {
        request_deny(req, RULE_ADMISSION_CLAIM_NOT_RESIZABLE, size,
                     "a claim without a StorageClass cannot grow from %s to %s", node_text(before),
                     node_text(size));
        return;
    }
    Node class = request_need(req, RULE_ADMISSION_CLAIM_NOT_RESIZABLE,
                              "StorageClass.storage.k8s.io", "", class_name_of(claim));
    Node allows = node_member(class, "allowVolumeExpansion");
    if (!node_exists(class) || node_is_true(allows) || node_has_flag(allows, VALUE_UNKNOWN))
        return;
    Finding *finding = request_deny(req, RULE_ADMISSION_CLAIM_NOT_RESIZABLE, size,
                                    "StorageClass %s does not let a claim grow from %s to %s",
                                    node_text(name), node_text(before), node_text(size));
    finding_relate(finding, allows, "allowVolumeExpansion is not true");
    finding_fix(finding, "set allowVolumeExpansion: true in the class, if its driver can do that");
}

const Stage claim_resize_stage = {.name = "PersistentVolumeClaimResize",
                                  .phase = PHASE_ADMIT,
                                  .kinds = KINDS("PersistentVolumeClaim"),
                                  .on = ON_UPDATE,
                                  .validate = admit_resize};
