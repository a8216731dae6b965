#include "systems/openshift/cluster_quota.h"

#include "doc/edit.h"
#include "generated/catalogue/openshift.h"
#include "kube/selector.h"
#include "systems/openshift/kinds.h"
#include "systems/openshift/project.h"

static bool covers(Cluster *cluster, const Object *quota, const char *ns)
{
    Node selector = node_get(quota->stored, "/spec/selector");
    Node metadata = project_metadata(cluster, ns), labels = node_member(metadata, "labels");
    if (!node_exists(quota->stored))
        return false;
    bool needs_only_name = selector_needs_only_name(node_member(selector, "labels")) &&
                           !node_count(node_member(selector, "annotations"));
    if (!node_exists(metadata) && !needs_only_name) {
        if (node_exists(quota->live))
            return node_exists(
                node_find(node_get(quota->live, "/status/namespaces"), "namespace", ns));
        cluster_assume(cluster, "no ClusterResourceQuota selects a namespace that is in no input");
        return false;
    }
    if (!node_exists(node_member(labels, NAMESPACE_NAME_LABEL)))
        labels = node_put(cluster_arena(cluster), labels, NAMESPACE_NAME_LABEL,
                          node_from_text(cluster_arena(cluster), ns));
    return selector_matches(node_member(selector, "labels"), labels) &&
           labels_contain(node_member(metadata, "annotations"),
                          node_member(selector, "annotations"));
}

const QuotaKind cluster_quota_kind = {.kind = CLUSTER_QUOTA,
                                      .spec_path = "/spec/quota",
                                      .used_path = "/status/total/used",
                                      .exceeded = RULE_OPENSHIFT_CLUSTER_QUOTA_EXCEEDED,
                                      .covers = covers,
                                      .spares = project_has_run_level};
