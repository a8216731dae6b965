#include "systems/openshift/rollouts/deployer.h"

#include "doc/edit.h"
#include "systems/openshift/triggers/firing.h"

/* It has the strategy's labels and deadline, not the template's. */
static Node pod_around(const Workload *workload, Node config, Node container)
{
    Arena *arena = cluster_arena(workload->cluster);
    Node strategy = node_get(config, "/spec/strategy");
    Builder spec = builder_new(arena, strategy);
    builder_put(&spec, "containers", node_append(arena, NO_NODE, container));
    builder_put(&spec, "restartPolicy", node_from_text(arena, "Never"));
    builder_put(&spec, "activeDeadlineSeconds", node_member(strategy, "activeDeadlineSeconds"));
    builder_put(&spec, "nodeSelector", node_get(config, "/spec/template/spec/nodeSelector"));

    Node pod = node_put(arena, workload_pod(workload, config), "spec", builder_map(&spec));
    pod = node_placed(arena, pod, node_of(strategy.nearest));
    pod = node_set(arena, pod, "/metadata/labels", node_member(strategy, "labels"));
    return node_set(arena, pod, "/metadata/annotations", node_member(strategy, "annotations"));
}

Node deployer_pod(const Workload *workload, Node config)
{
    Arena *arena = cluster_arena(workload->cluster);
    Node strategy = node_get(config, "/spec/strategy");
    Node image = node_get(strategy, "/customParams/image");
    Builder container = builder_new(arena, strategy);
    builder_put(&container, "name", node_from_text(arena, "deployment"));
    builder_put(&container, "image",
                node_exists(image) ? image : stand_in_image(arena, "deployer"));
    builder_put(&container, "resources", node_member(strategy, "resources"));
    return pod_around(workload, config, builder_map(&container));
}

Node finished_deployer_pod(const Workload *workload, Node config)
{
    return node_set_text(cluster_arena(workload->cluster), deployer_pod(workload, config),
                         "/status/phase", "Succeeded");
}

Node hook_pod(const Workload *workload, Node config, Node hook)
{
    Arena *arena = cluster_arena(workload->cluster);
    Node spec = node_get(config, "/spec/template/spec");
    Node model = node_find(node_member(spec, "containers"), "name",
                           node_text_at(hook, "/execNewPod/containerName"));
    if (!node_has(hook, "/execNewPod") || !node_exists(model))
        return NO_NODE;
    Builder container = builder_new(arena, hook);
    builder_put(&container, "name", node_from_text(arena, "lifecycle"));
    builder_put(&container, "command", node_get(hook, "/execNewPod/command"));
    EACH_MEMBER (key, value, model)
        if (TEXT_IS_ONE_OF(key, "image", "resources", "securityContext"))
            builder_put(&container, key, value);

    Node pod = pod_around(workload, config, builder_map(&container));
    pod = node_set(arena, pod, "/spec/securityContext", node_member(spec, "securityContext"));
    return node_set(arena, pod, "/spec/serviceAccountName",
                    node_member(spec, "serviceAccountName"));
}
