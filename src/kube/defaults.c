#include "kube/defaults.h"

#include "base/base64.h"
#include "base/map.h"
#include "doc/edit.h"
#include "generated/facts/scaling_rules.h"

enum { POD_REPLACEMENT_POLICY_SINCE = 29, MANUAL_SELECTOR_SINCE = 29, MAX_UNAVAILABLE_SINCE = 37 };

Node default_from(Arena *arena, Node value, const char *path, const char *source)
{
    if (node_has(value, path))
        return value;
    return node_set(arena, value, path, node_unplaced(arena, node_get(value, source)));
}

/* The members of `first`, then those of `second` that it lacks. */
static Node union_of(Arena *arena, Node first, Node second)
{
    Map taken = {0};
    Editor both = editor_new(arena, first);
    EACH_MEMBER (key, member, first)
        map_add(arena, &taken, key);
    EACH_MEMBER (key, member, second)
        if (!map_get(&taken, key))
            editor_add(&both, key, member);
    return editor_finish_decoded(&both);
}

static bool has_keys_of(Node map, Node source)
{
    enum { FEW = 8 };
    if (node_count(source) > FEW)
        return false;
    EACH_MEMBER (key, member, source)
        if (!node_exists(node_member(map, key)))
            return false;
    return true;
}

Node default_members(Arena *arena, Node value, const char *path, Node source)
{
    Node map = node_get(value, path);
    if (has_keys_of(map, source))
        return value;
    return node_set(arena, value, path, union_of(arena, map, node_unplaced(arena, source)));
}

static Node default_text(Arena *arena, Node value, const char *path, const char *text)
{
    return node_has(value, path) ? value : node_set_text(arena, value, path, text);
}

static Node default_int(Arena *arena, Node value, const char *path, int64_t number)
{
    return node_has(value, path) ? value
                                 : node_set(arena, value, path, node_from_int(arena, number));
}

/* scaleUp and scaleDown share a type, so the schema cannot hold their different defaults. */
Node default_autoscaler_behavior(Arena *arena, int release, Node value)
{
    (void)release;
    Node rules = facts_scaling_rules();
    value = default_members(arena, value, "/scaleUp", node_member(rules, "scaleUp"));
    return default_members(arena, value, "/scaleDown", node_member(rules, "scaleDown"));
}

Node default_custom_resource_names(Arena *arena, int release, Node value)
{
    (void)release;
    const char *kind = node_text_at(value, "/kind");
    if (!*kind)
        return value;
    value = default_text(arena, value, "/singular", text_lower(arena, kind));
    return default_text(arena, value, "/listKind", text_concat(arena, kind, "List", ""));
}

/* Only a Job gets these defaults; a CronJob's jobTemplate does not. */
Node default_job(Arena *arena, int release, Node value)
{
    Node spec = node_member(value, "spec");
    if (!node_has(spec, "/parallelism"))
        spec = default_int(arena, default_int(arena, spec, "/completions", 1), "/parallelism", 1);
    spec = default_int(arena, spec, "/backoffLimit",
                       node_has(spec, "/backoffLimitPerIndex") ? INT32_MAX : 6);
    spec = default_text(arena, spec, "/completionMode", "NonIndexed");
    spec = node_set_default(arena, spec, "/suspend", node_from_bool(false));
    if (release >= POD_REPLACEMENT_POLICY_SINCE)
        spec = default_text(arena, spec, "/podReplacementPolicy",
                            node_has(spec, "/podFailurePolicy") ? "Failed" : "TerminatingOrFailed");
    if (release >= MANUAL_SELECTOR_SINCE)
        spec = node_set_default(arena, spec, "/manualSelector", node_from_bool(false));
    return default_from(arena, node_put(arena, value, "spec", spec), "/metadata/labels",
                        "/spec/template/metadata/labels");
}

Node default_kruise_daemon_pace(Arena *arena, int release, Node value)
{
    (void)release;
    bool surges = !TEXT_IS_ONE_OF(node_text_at(value, "/maxSurge"), "0", "0%");
    return default_int(arena, value, "/maxUnavailable", surges ? 0 : 1);
}

Node default_limit_range_item(Arena *arena, int release, Node value)
{
    (void)release;
    if (!node_is(node_member(value, "type"), "Container"))
        return value;
    value = default_members(arena, value, "/default", node_member(value, "max"));
    value = default_members(arena, value, "/defaultRequest", node_member(value, "default"));
    return default_members(arena, value, "/defaultRequest", node_member(value, "min"));
}

Node default_namespace(Arena *arena, int release, Node value)
{
    (void)release;
    const char *label = "/metadata/labels/kubernetes.io~1metadata.name";
    Node name = node_get(value, "/metadata/name");
    if (!node_exists(name) || node_equal(name, node_get(value, label)))
        return value;
    return node_set(arena, value, label, node_unplaced(arena, name));
}

Node default_network_policy(Arena *arena, int release, Node value)
{
    (void)release;
    if (node_has(value, "/policyTypes"))
        return value;
    Node types = node_append(arena, NO_NODE, node_from_text(arena, "Ingress"));
    if (node_has(value, "/egress"))
        types = node_append(arena, types, node_from_text(arena, "Egress"));
    return node_put(arena, value, "policyTypes", types);
}

Node default_replication_controller(Arena *arena, int release, Node value)
{
    (void)release;
    const char *labels = "/spec/template/metadata/labels";
    return default_from(arena, default_from(arena, value, "/spec/selector", labels),
                        "/metadata/labels", labels);
}

Node default_secret(Arena *arena, int release, Node value)
{
    (void)release;
    Node texts = node_member(value, "stringData"), data = node_member(value, "data");
    if (!node_is_map(texts))
        return value;
    Builder encoded = builder_new(arena, node_is_map(data) ? data : texts);
    EACH_MEMBER (key, text, texts) {
        Node bytes = node_from_text(arena, base64_encode(arena, node_bytes(text)));
        bytes = node_flagged(arena, bytes, VALUE_SECRET | (text.value->flags & VALUE_UNKNOWN));
        builder_put(&encoded, key, node_placed(arena, bytes, text));
    }
    value = node_put(arena, value, "stringData", NO_NODE);
    return node_put(arena, value, "data", union_of(arena, builder_map(&encoded), data));
}

Node default_service(Arena *arena, int release, Node value)
{
    (void)release;
    const char *type = node_text_at(value, "/type");
    if (node_is(node_member(value, "sessionAffinity"), "None"))
        value = node_remove(arena, value, "/sessionAffinityConfig");
    else if (node_is(node_member(value, "sessionAffinity"), "ClientIP"))
        value = default_int(arena, value, "/sessionAffinityConfig/clientIP/timeoutSeconds", 10800);
    if (TEXT_IS_ONE_OF(type, "NodePort", "LoadBalancer") ||
        (text_equal(type, "ClusterIP") && node_has(value, "/externalIPs")))
        value = default_text(arena, value, "/externalTrafficPolicy", "Cluster");
    return value;
}

Node default_service_port(Arena *arena, int release, Node value)
{
    (void)release;
    return default_from(arena, value, "/targetPort", "/port");
}

/* The server prints a claim template as it does a claim. */
Node default_stateful_set(Arena *arena, int release, Node value)
{
    (void)release;
    Editor claims = editor_new(arena, node_member(value, "volumeClaimTemplates"));
    EACH_ITEM (claim, claims.from) {
        claim = default_text(arena, claim, "/apiVersion", "v1");
        claim = default_text(arena, claim, "/kind", "PersistentVolumeClaim");
        editor_set(&claims, claim_at.index, default_text(arena, claim, "/status/phase", "Pending"));
    }
    return node_put(arena, value, "volumeClaimTemplates", editor_finish_decoded(&claims));
}

/* An explicit `type: RollingUpdate` gets no `rollingUpdate`. */
Node default_stateful_set_strategy(Arena *arena, int release, Node value)
{
    if (!node_has(value, "/type")) {
        value = node_set_text(arena, value, "/type", "RollingUpdate");
        value = node_set_default(arena, value, "/rollingUpdate", node_empty_map());
    }
    if (!node_is(node_member(value, "type"), "RollingUpdate") || !node_has(value, "/rollingUpdate"))
        return value;
    if (release >= MAX_UNAVAILABLE_SINCE)
        value = default_int(arena, value, "/rollingUpdate/maxUnavailable", 1);
    return default_int(arena, value, "/rollingUpdate/partition", 0);
}
