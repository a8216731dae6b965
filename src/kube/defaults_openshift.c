/* The defaults of OpenShift's kinds that depend on other values. */
#include "doc/edit.h"
#include "doc/pointer.h"
#include "kube/defaults.h"

static Node default_text(Arena *arena, Node value, const char *path, const char *text)
{
    return node_has(value, path) || !*text ? value : node_set_text(arena, value, path, text);
}

static Node with_container(Arena *arena, Node hook, const char *name)
{
    if (node_has(hook, "/execNewPod"))
        hook = default_text(arena, hook, "/execNewPod/containerName", name);
    EACH_ITEM (tag, node_member(hook, "tagImages"))
        hook = node_set(arena, hook, pointer_add_index(arena, "/tagImages", tag_at.index),
                        default_text(arena, tag, "/containerName", name));
    return hook;
}

static Node default_hooks(Arena *arena, Node config)
{
    static const char *const paths[] = {
        "/spec/strategy/recreateParams/pre", "/spec/strategy/recreateParams/mid",
        "/spec/strategy/recreateParams/post", "/spec/strategy/rollingParams/pre",
        "/spec/strategy/rollingParams/post"};
    Node containers = node_get(config, "/spec/template/spec/containers");
    for (size_t i = 0; i < COUNT_OF(paths) && node_count(containers) == 1; i++)
        if (node_has(config, paths[i]))
            config = node_set(arena, config, paths[i],
                              with_container(arena, node_get(config, paths[i]),
                                             node_text_at(containers, "/0/name")));
    return config;
}

Node default_deployment_config(Arena *arena, int release, Node value)
{
    (void)release;
    EACH_ITEM (trigger, node_get(value, "/spec/triggers")) {
        if (!node_has(trigger, "/imageChangeParams"))
            continue;
        Node full = default_text(arena, trigger, "/imageChangeParams/from/kind", "ImageStreamTag");
        full = default_text(arena, full, "/imageChangeParams/from/namespace",
                            node_text_at(value, "/metadata/namespace"));
        if (full.value != trigger.value)
            value = node_set(arena, value,
                             pointer_add_index(arena, "/spec/triggers", trigger_at.index), full);
    }
    value = default_from(arena, value, "/spec/selector", "/spec/template/metadata/labels");
    return default_hooks(arena, value);
}

/* If maxSurge or maxUnavailable is above 0, the other gets no default and counts as 0. */
Node default_rolling_params(Arena *arena, int release, Node value)
{
    (void)release;
    bool surges = !TEXT_IS_ONE_OF(node_text_at(value, "/maxSurge"), "", "0", "0%");
    bool allows_unavailable =
        !TEXT_IS_ONE_OF(node_text_at(value, "/maxUnavailable"), "", "0", "0%");
    if (surges || allows_unavailable)
        return value;
    return default_text(arena, default_text(arena, value, "/maxSurge", "25%"), "/maxUnavailable",
                        "25%");
}

Node default_route_tls(Arena *arena, int release, Node value)
{
    (void)release;
    Node termination = node_member(value, "termination");
    if (TEXT_IS_ONE_OF(node_text(termination), "Edge", "Passthrough", "Reencrypt")) {
        Node lower = node_from_text(arena, text_lower(arena, node_text(termination)));
        return node_put(arena, value, "termination", node_placed(arena, lower, termination));
    }
    if (node_has(value, "/destinationCACertificate"))
        return value;
    return default_text(arena, value, "/termination", "edge");
}
