/* A removed Secret or ConfigMap that the values of an unrendered chart still name. */
#include "generated/catalogue/reference.h"
#include "systems/kubernetes/controllers/labels.h"
#include "systems/kubernetes/references/references.h"
#include "systems/kubernetes/references/targets.h"

/* A value `name` under a key such as secretRef or existingSecret, or under the key `name` of
 * one. */
static Node find_mention(Arena *arena, Node values, bool is_wanted, const char *word,
                         const char *name)
{
    Node found = is_wanted && node_is(values, name) ? values : NO_NODE;
    EACH_ITEM (item, values)
        if (!node_exists(found))
            found = find_mention(arena, item, is_wanted, word, name);
    EACH_MEMBER (key, value,
                 node_is_false(node_member(values, "enabled")) ||
                         node_is_true(node_member(values, "create"))
                     ? NO_NODE
                     : values)
        if (!node_exists(found))
            found = find_mention(arena, value,
                                 strstr(text_lower(arena, key), word) ||
                                     (is_wanted && text_equal(key, "name")),
                                 word, name);
    return found;
}

/* Those are reported by themselves. */
static bool is_named_by_pods(Cluster *cluster, Identity id)
{
    EACH (source, pod_sources(cluster, id.ns))
        EACH (reference, object_references(cluster, source.object, source.object->stored))
            if (text_equal(reference.kind, id.kind) && node_is(reference.name, id.name))
                return true;
    return false;
}

static void review(Cluster *cluster, Object *removed)
{
    Arena *arena = cluster_arena(cluster);
    Identity id = removed->id;
    if (!removed->change || node_exists(removed->stored) || !node_exists(removed->before) ||
        !cluster_is_partial_in(cluster, id.ns))
        return;
    EACH (release, cluster_list(cluster, "HelmRelease.helm.toolkit.fluxcd.io", id.ns)) {
        const char *word = text_lower(arena, id.kind);
        Node mention =
            find_mention(arena, node_get(release->stored, "/spec/values"), false, word, id.name);
        /* Edited values may have the chart make it. */
        if (node_exists(mention) && !release->change && !is_named_by_pods(cluster, id) &&
            !target_exists(cluster, id.kind, id.ns, id.name))
            finding_relate(cluster_report(cluster, release, RULE_REFERENCE_REMOVED, mention,
                                          "names %s %s in its values, which this change removes: "
                                          "its pods probably need it",
                                          id.kind, id.name),
                           node_get(removed->old_manifest, "/metadata/name"), "the removed %s",
                           id.kind);
    }
}

const Controller chart_value_controller = {.name = "chart values",
                                           .step = STEP_REVIEW,
                                           .kinds = KINDS("Secret", "ConfigMap"),
                                           .reconcile = review};
