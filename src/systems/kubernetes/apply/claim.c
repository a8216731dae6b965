/* The server copies a claim's dataSource to its dataSourceRef and back, so an update that drops one
 * of them changes nothing. */
#include "doc/edit.h"
#include "systems/kubernetes/apply/stages.h"

static Node mirror_sources(Request *req, Node claim)
{
    Node source = node_get(claim, "/spec/dataSource"),
         reference = node_get(claim, "/spec/dataSourceRef");
    /* A new claim is judged as it is written, so that one fault is not reported twice. */
    if ((req->operation == ON_CREATE && !req->settling) || node_has(reference, "/namespace") ||
        node_exists(source) == node_exists(reference))
        return claim;
    return node_exists(source) ? node_set(req->arena, claim, "/spec/dataSourceRef", source)
                               : node_set(req->arena, claim, "/spec/dataSource", reference);
}

const Stage claim_sources_stage = {.name = "api-server",
                                   .phase = PHASE_DECODE,
                                   .kinds = KINDS("PersistentVolumeClaim"),
                                   .on = ON_WRITE,
                                   .mutate = mirror_sources,
                                   .unlisted = true};
