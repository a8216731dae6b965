#include "systems/openshift/cluster_quota.h"

#include "doc/edit.h"
#include "generated/catalogue/openshift.h"
#include "kube/selector.h"
#include "systems/openshift/kinds.h"
#include "systems/openshift/project.h"

static const char name_label[] = "kubernetes.io/metadata.name";

/* That is the one label which is known of a namespace that is not given. */
static bool selects_by_name_alone(Node selector)
{
    EACH_MEMBER (key, value, node_get(selector, "/labels/matchLabels"))
        if (!text_equal(key, name_label))
            return false;
    EACH_ITEM (requirement, node_get(selector, "/labels/matchExpressions"))
        if (!node_is(node_member(requirement, "key"), name_label))
            return false;
    return !node_count(node_member(selector, "annotations"));
}

static bool covers(Cluster *cluster, const Object *quota, const char *ns)
{
    Node selector = node_get(quota->stored, "/spec/selector");
    Node metadata = project_metadata(cluster, ns), labels = node_member(metadata, "labels");
    if (!node_exists(quota->stored))
        return false;
    if (!node_exists(metadata) && !selects_by_name_alone(selector)) {
        if (node_exists(quota->live))
            return node_exists(
                node_find(node_get(quota->live, "/status/namespaces"), "namespace", ns));
        cluster_assume(cluster, "no ClusterResourceQuota selects a namespace that is in no input");
        return false;
    }
    if (!node_exists(node_member(labels, name_label)))
        labels = node_put(cluster_arena(cluster), labels, name_label,
                          node_from_text(cluster_arena(cluster), ns));
    return selector_matches(node_member(selector, "labels"), labels) &&
           labels_contain(node_member(metadata, "annotations"),
                          node_member(selector, "annotations"));
}

const QuotaKind cluster_quota_kind = {.kind = CLUSTER_QUOTA,
                                      .spec_path = "/spec/quota",
                                      .used_path = "/status/total/used",
                                      .exceeded = RULE_OPENSHIFT_CLUSTER_QUOTA_EXCEEDED,
                                      .covers = covers};
