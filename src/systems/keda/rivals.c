#include "systems/keda/rivals.h"

#include "engine/index.h"
#include "engine/request.h"
#include "systems/keda/scaled_object.h"

#define TARGET_NAME "/spec/scaleTargetRef/name"

static int by_name(const void *a, const void *b)
{
    return strcmp((*(Object *const *)a)->id.name, (*(Object *const *)b)->id.name);
}

/* A ScaledObject names its autoscaler, or else that is named after it. */
static void add_owners_of(Request *req, const char *autoscaler, Objects *rivals)
{
    EACH (rival, cluster_list_by(req->cluster, SCALED_OBJECT, req->id.ns, KEDA_AUTOSCALER_NAME,
                                 autoscaler))
        PUSH(req->arena, rivals, rival);
    Object *namesake = text_starts_with(autoscaler, KEDA_AUTOSCALER_PREFIX)
                           ? cluster_find(req->cluster, SCALED_OBJECT, req->id.ns,
                                          autoscaler + strlen(KEDA_AUTOSCALER_PREFIX))
                           : NULL;
    if (namesake)
        PUSH(req->arena, rivals, namesake);
}

Objects keda_rivals(Request *req, const char *kind, Node scaled_object)
{
    Objects rivals = {0};
    EACH (rival, cluster_list_by(req->cluster, kind, req->id.ns, TARGET_NAME,
                                 node_text_at(scaled_object, TARGET_NAME)))
        PUSH(req->arena, &rivals, rival);
    if (text_equal(kind, SCALED_OBJECT))
        add_owners_of(req, keda_autoscaler_name(req->arena, scaled_object), &rivals);
    SORT(req->arena, rivals, by_name);
    return rivals;
}
