#include "systems/kyverno/background/labels.h"

#include "doc/edit.h"

#define PREFIX "generate.kyverno.io/"
#define MANAGED_BY "app.kubernetes.io/managed-by"

typedef struct {
    const char *group, *version, *kind, *ns, *uid;
} IdentityKeys;

#define KEYS_OF(role) \
    { \
        PREFIX role "-group", PREFIX role "-version", PREFIX role "-kind", \
            PREFIX role "-namespace", PREFIX role "-uid" \
    }

static const IdentityKeys trigger_keys = KEYS_OF("trigger"), source_keys = KEYS_OF("source");

static void put(Builder *labels, const char *key, const char *text)
{
    builder_put(labels, key, node_from_text(labels->arena, text));
}

static void put_identity(Cluster *cluster, Builder *labels, const IdentityKeys *keys, Identity id)
{
    const char *uid =
        node_text_at(cluster_get(cluster, id.group_kind, id.ns, id.name), "/metadata/uid");
    put(labels, keys->group, api_group(labels->arena, id.api_version));
    put(labels, keys->version, api_version_only(id.api_version));
    put(labels, keys->kind, id.kind);
    put(labels, keys->ns, id.ns);
    if (*uid)
        put(labels, keys->uid, uid);
}

/* Kyverno reads no labels at all from an object where one is not a string. */
static Node own_labels(Node object)
{
    Node labels = node_get(object, "/metadata/labels");
    EACH_MEMBER (key, value, labels)
        if (node_is_set(value) && !node_is_string(value))
            return NO_NODE;
    return labels;
}

Node labels_add(Cluster *cluster, const Link *link)
{
    const KyvernoRule *rule = link->rule;
    Node own = own_labels(link->made);
    Builder labels = builder_new(cluster_arena(cluster), own);
    EACH_MEMBER (key, value, own)
        if (!text_starts_with(key, PREFIX) && !text_equal(key, MANAGED_BY))
            builder_put(&labels, key, value);
    put(&labels, MANAGED_BY, "kyverno");
    put(&labels, PREFIX "policy-name", rule->policy->id.name);
    if (rule->name) {
        put(&labels, PREFIX "policy-namespace", rule->policy->id.ns);
        put(&labels, PREFIX "rule-name", rule->name);
    } else {
        put(&labels, PREFIX "trigger-name", link->trigger.name);
    }
    put_identity(cluster, &labels, &trigger_keys, link->trigger);
    if (link->source.kind && !rule->options.tracks_products)
        put_identity(cluster, &labels, &source_keys, link->source);
    return node_set(labels.arena, link->made, "/metadata/labels", builder_map(&labels));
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
