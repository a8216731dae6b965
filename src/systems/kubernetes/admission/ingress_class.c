/* The DefaultIngressClass plugin. */
#include "doc/edit.h"
#include "systems/kubernetes/admission/admission.h"

/* In the order of creation; a class that this change adds comes after every other. */
static const char *birth_of(const Object *class)
{
    return node_exists(class->before) ? node_text_at(class->stored, "/metadata/creationTimestamp")
                                      : "now";
}

static Node assign_default_class(Request *req, Node ingress)
{
    const Object *newest = NULL;

    if (node_has(ingress, "/spec/ingressClassName") ||
        node_has(ingress, "/metadata/annotations/kubernetes.io~1ingress.class"))
        return ingress;
    EACH (class, cluster_list(req->cluster, "IngressClass.networking.k8s.io", "")) {
        Node marked = node_get(
            class->stored, "/metadata/annotations/ingressclass.kubernetes.io~1is-default-class");
        if (node_is(marked, "true") && (!newest || strcmp(birth_of(class), birth_of(newest)) > 0))
            newest = class;
    }
    return newest ? node_set_text(req->arena, ingress, "/spec/ingressClassName", newest->id.name)
                  : ingress;
}

const Stage default_ingress_class_stage = {.name = "DefaultIngressClass",
                                           .phase = PHASE_MUTATE,
                                           .kinds = KINDS("Ingress.networking.k8s.io"),
                                           .on = ON_CREATE,
                                           .mutate = assign_default_class};
