#include "systems/argo/rollout.h"

#include "doc/edit.h"
#include "kube/decode.h"
#include "systems/kubernetes/apply/stages.h"
#include "systems/kubernetes/owners.h"

const char *argo_referenced_kind(Arena *arena, Node rollout)
{
    Node reference = node_get(rollout, "/spec/workloadRef");
    const char *kind = node_is_set(reference) ? owner_kind(arena, reference) : "";
    return TEXT_IS_ONE_OF(kind, "Deployment.apps", "ReplicaSet.apps", "PodTemplate") ? kind : NULL;
}

Object *argo_referenced(Cluster *cluster, const Object *rollout, Node state)
{
    const char *kind = argo_referenced_kind(cluster_arena(cluster), state);
    const char *name = node_text_at(state, "/spec/workloadRef/name");
    return kind ? cluster_find(cluster, kind, rollout->id.ns, name) : NULL;
}

/* The API server stores the template as it is written; its ReplicaSet gets the defaults. */
static Node own_template(Cluster *cluster, const Object *rollout)
{
    static const char key = 0;
    Node *template = object_cache(cluster, rollout, &key, sizeof(Node));
    if (!node_exists(*template) && node_has(rollout->stored, "/spec/template")) {
        Decoder decoder = cluster_decoder(cluster, cluster_arena(cluster));
        *template = decode(&decoder, schema_member(schema_of("v1", "PodTemplate"), "template"),
                           node_get(rollout->stored, "/spec/template"), NULL);
    }
    return *template;
}

Node argo_template(Cluster *cluster, const Object *rollout)
{
    if (!node_has(rollout->stored, "/spec/workloadRef"))
        return own_template(cluster, rollout);
    const Object *referenced = argo_referenced(cluster, rollout, rollout->stored);
    if (!referenced)
        return NO_NODE;
    bool is_bare = text_equal(referenced->id.group_kind, "PodTemplate");
    return node_get(referenced->stored, is_bare ? "/template" : "/spec/template");
}

Node argo_canary(Node rollout)
{
    return node_get(rollout, "/spec/strategy/canary");
}

Node argo_routing(Node rollout)
{
    return node_member(argo_canary(rollout), "trafficRouting");
}

Node argo_blue_green(Node rollout)
{
    return node_get(rollout, "/spec/strategy/blueGreen");
}

int64_t argo_full_weight(Node rollout)
{
    return node_int(node_member(argo_routing(rollout), "maxTrafficWeight"), 100);
}

Nodes argo_services(Arena *arena, Node rollout)
{
    static const char *const paths[] = {
        "/blueGreen/activeService", "/blueGreen/previewService",    "/canary/stableService",
        "/canary/canaryService",    "/canary/pingPong/pingService", "/canary/pingPong/pongService"};
    Nodes names = {0};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        Node name = node_get(node_get(rollout, "/spec/strategy"), paths[i]);
        if (*node_text(name))
            PUSH(arena, &names, name);
    }
    return names;
}

Nodes argo_one_or_several(Arena *arena, Node router, const char *one, const char *several)
{
    Nodes names = {0};
    EACH_ITEM (name, node_member(router, several))
        PUSH(arena, &names, name);
    if (!names.count && node_is_set(node_member(router, one)))
        PUSH(arena, &names, node_member(router, one));
    return names;
}
