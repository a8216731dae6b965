#include "systems/kyverno/background/labels.h"

#include "doc/edit.h"

#define PREFIX "generate.kyverno.io/"

static Node put(Arena *arena, Node labels, const char *role, const char *key, const char *text)
{
    return node_put(arena, labels, text_concat(arena, PREFIX, role, key),
                    node_from_text(arena, text));
}

static Node put_identity(Cluster *cluster, Node labels, const char *role, Identity id)
{
    Arena *arena = cluster_arena(cluster);
    const char *uid =
        node_text_at(cluster_get(cluster, id.group_kind, id.ns, id.name), "/metadata/uid");
    labels = put(arena, labels, role, "-group", api_group(arena, id.api_version));
    labels = put(arena, labels, role, "-version", api_version_only(id.api_version));
    labels = put(arena, labels, role, "-kind", id.kind);
    labels = put(arena, labels, role, "-namespace", id.ns);
    return *uid ? put(arena, labels, role, "-uid", uid) : labels;
}

Node labels_add(Cluster *cluster, const Link *link)
{
    Arena *arena = cluster_arena(cluster);
    const KyvernoRule *rule = link->rule;
    Node labels = node_get(link->product, "/metadata/labels");
    labels = node_put(arena, node_is_map(labels) ? labels : node_empty_map(),
                      "app.kubernetes.io/managed-by", node_from_text(arena, "kyverno"));
    labels = put(arena, labels, "policy", "-name", rule->policy->id.name);
    if (rule->name) {
        labels = put(arena, labels, "policy", "-namespace", rule->policy->id.ns);
        labels = put(arena, labels, "rule", "-name", rule->name);
    } else {
        labels = put(arena, labels, "trigger", "-name", link->trigger.name);
    }
    labels = put_identity(cluster, labels, "trigger", link->trigger);
    if (link->source.kind)
        labels = put_identity(cluster, labels, "source", link->source);
    return node_set(arena, link->product, "/metadata/labels", labels);
}

Node labels_remove_policy(Arena *arena, Node object)
{
    static const char *const keys[] = {PREFIX "policy-name", PREFIX "policy-namespace",
                                       PREFIX "rule-name"};
    Node labels = node_get(object, "/metadata/labels");
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        labels = node_put(arena, labels, keys[i], NO_NODE);
    return node_set(arena, object, "/metadata/labels", labels);
}

bool labels_name_policy(Node object, const KyvernoRule *rule)
{
    return node_is(node_member(node_get(object, "/metadata/labels"), PREFIX "policy-name"),
                   rule->policy->id.name);
}
