/* The DefaultStorageClass admission plugin. */
#include "doc/edit.h"
#include "systems/kubernetes/admission/admission.h"

static bool is_default(Node class)
{
    Node annotations = node_get(class, "/metadata/annotations");
    return node_is(node_member(annotations, "storageclass.kubernetes.io/is-default-class"),
                   "true") ||
           node_is(node_member(annotations, "storageclass.beta.kubernetes.io/is-default-class"),
                   "true");
}

/* One that this change creates is newer than any other. */
static const char *age_of(const Object *class)
{
    return node_exists(class->before) ? node_text_at(class->stored, "/metadata/creationTimestamp")
                                      : "now";
}

static Node choose_class(Request *req, Node claim)
{
    if (node_has(claim, "/spec/storageClassName") ||
        node_has(claim, "/metadata/annotations/volume.beta.kubernetes.io~1storage-class"))
        return claim;
    const Object *newest = NULL;
    EACH (class, cluster_list(req->cluster, "StorageClass.storage.k8s.io", ""))
        if (is_default(class->stored) && (!newest || strcmp(age_of(class), age_of(newest)) > 0))
            newest = class;
    return newest ? node_set_text(req->arena, claim, "/spec/storageClassName", newest->id.name)
                  : claim;
}

const Stage default_storage_class_stage = {.name = "DefaultStorageClass",
                                           .phase = PHASE_MUTATE,
                                           .kinds = KINDS("PersistentVolumeClaim"),
                                           .on = ON_CREATE,
                                           .mutate = choose_class};
