/* matchLabelKeys and mismatchLabelKeys, which the server turns into requirements of a new pod. */
#include "doc/edit.h"
#include "generated/validation/shapes.h"
#include "systems/kubernetes/validation/validation.h"

enum { SPREAD_KEYS_MERGED_SINCE = 34 };

static Node add_requirements(Arena *arena, Node term, Node keys, const char *operator_name,
                             Node labels)
{
    const char *path = "/labelSelector/matchExpressions/-";
    EACH_ITEM (key, keys) {
        Node value = node_member(labels, node_text(key));
        if (!node_exists(value) || !node_has(term, "/labelSelector"))
            continue;
        Builder requirement = builder_new(arena, NO_NODE);
        builder_put(&requirement, "key", key);
        builder_put(&requirement, "operator", node_from_text(arena, operator_name));
        builder_put(&requirement, "values", node_append(arena, NO_NODE, value));
        term = node_set_default(arena, term, "/labelSelector/matchExpressions", node_empty_list());
        term = node_set(arena, term, path, node_unplaced(arena, builder_map(&requirement)));
    }
    return term;
}

/* In every term at or below `value`. */
static Node merge_keys(Arena *arena, Node value, Node labels)
{
    if (node_has(value, "/topologyKey")) {
        value = add_requirements(arena, value, node_member(value, "matchLabelKeys"), "In", labels);
        return add_requirements(arena, value, node_member(value, "mismatchLabelKeys"), "NotIn",
                                labels);
    }
    for (size_t i = 0; i < node_count(value); i++) {
        Node merged = merge_keys(arena, node_at(value, i), labels);
        if (merged.value != node_at(value, i).value)
            value = node_put_at(arena, value, i, merged);
    }
    return value;
}

static Node merge_label_keys(Request *req, Node pod)
{
    static const char *const paths[] = {"/spec/affinity", "/spec/topologySpreadConstraints"};
    size_t count = release_of(req) >= SPREAD_KEYS_MERGED_SINCE ? COUNT_OF(paths) : 1;

    for (size_t i = 0; i < count; i++) {
        Node terms = node_get(pod, paths[i]);
        Node merged = merge_keys(req->arena, terms, node_get(pod, "/metadata/labels"));
        if (merged.value != terms.value)
            pod = node_set(req->arena, pod, paths[i], merged);
    }
    return pod;
}

const Stage label_keys_stage = {.name = "api-server",
                                .phase = PHASE_MUTATE_WEBHOOK,
                                .kinds = KINDS("Pod"),
                                .on = ON_CREATE,
                                .mutate = merge_label_keys,
                                .unlisted = true};

/* Where keys are merged, one use is taken to come from that. */
static bool repeats_selector_key(Request *req, Node term, Node key)
{
    Node selector = node_member(term, "labelSelector");
    bool merges = !node_has(term, "/maxSkew") || release_of(req) >= SPREAD_KEYS_MERGED_SINCE;
    int uses = node_exists(node_member(node_member(selector, "matchLabels"), node_text(key)));

    EACH_ITEM (requirement, node_member(selector, "matchExpressions"))
        uses += node_equal(node_member(requirement, "key"), key);
    return uses > (merges ? 1 : 0);
}

void check_label_keys(Request *req, Node term)
{
    EACH_ITEM (key, node_member(term, "matchLabelKeys")) {
        bool mismatched = node_contains(node_member(term, "mismatchLabelKeys"), node_text(key));
        if (mismatched || repeats_selector_key(req, term, key))
            finding_fix(field_invalid(req, RULE_API_CONFLICTING_FIELDS, key,
                                      "that key is also in %s",
                                      mismatched ? "mismatchLabelKeys" : "labelSelector"),
                        "name the key in one of the two");
    }
}
