/* Says why a new pod template goes past the Rollout that names its workload. */
#include "generated/catalogue/rollout.h"
#include "systems/kruise/decision.h"
#include "systems/kubernetes/workloads/workload.h"

static const struct {
    RuleId rule;
    const char *why;
    const char *path; /* of the value that causes it */
    enum { IN_WORKLOAD, IN_ROLLOUT } where;
} bypasses[] = {
    [BYPASS_UNSUPPORTED_KIND] = {RULE_ROLLOUT_BYPASSED_UNSUPPORTED_KIND,
                                 "no webhook gates this kind", "/kind", IN_WORKLOAD},
    [BYPASS_ROLLOUT_DENIED] = {RULE_ROLLOUT_BYPASSED_ROLLOUT_DENIED, "the Rollout itself is denied",
                               "/metadata/name", IN_ROLLOUT},
    [BYPASS_DELETING] = {RULE_ROLLOUT_BYPASSED_DELETING, "the Rollout is being deleted",
                         "/metadata/name", IN_ROLLOUT},
    [BYPASS_DISABLED] = {RULE_ROLLOUT_BYPASSED_DISABLED, "the Rollout is disabled",
                         "/spec/disabled", IN_ROLLOUT},
    [BYPASS_EMPTY_STRATEGY] = {RULE_ROLLOUT_BYPASSED_EMPTY_STRATEGY,
                               "the Rollout has neither canary nor blueGreen", "/spec/strategy",
                               IN_ROLLOUT},
    [BYPASS_UNLABELLED] =
        {RULE_ROLLOUT_BYPASSED_UNLABELLED,
         "it lacks the label rollouts.kruise.io/workload-type that the webhook looks for",
         WORKLOAD_TYPE, IN_WORKLOAD},
    [BYPASS_ZERO_REPLICAS] = {RULE_ROLLOUT_BYPASSED_ZERO_REPLICAS,
                              "it has no replicas to release to", "/spec/replicas", IN_WORKLOAD},
    [BYPASS_RECREATE] = {RULE_ROLLOUT_BYPASSED_RECREATE,
                         "Kruise Rollouts 0.2 passes over the strategy Recreate",
                         "/spec/strategy/type", IN_WORKLOAD},
    [BYPASS_ON_DELETE] = {RULE_ROLLOUT_BYPASSED_ON_DELETE,
                          "only the update strategy RollingUpdate is gated",
                          "/spec/updateStrategy/type", IN_WORKLOAD},
    [BYPASS_NO_TEMPLATE] = {RULE_ROLLOUT_BYPASSED_NO_TEMPLATE,
                            "the webhook needs a spec.template before and after", "/spec/template",
                            IN_WORKLOAD},
    [BYPASS_ROLLOUT_ID] = {RULE_ROLLOUT_BYPASSED_ROLLOUT_ID,
                           "its rollout-id is unchanged, so the webhook sees no release",
                           KRUISE_ANNOTATION("rollout-id"), IN_WORKLOAD},
    [BYPASS_NO_REPLICA_SET] = {RULE_ROLLOUT_BYPASSED_NO_REPLICASET,
                               "no ReplicaSet is running to release from", "/spec/replicas",
                               IN_WORKLOAD},
    [BYPASS_MULTIPLE_REVISIONS] = {RULE_ROLLOUT_BYPASSED_MULTIPLE_REVISIONS,
                                   "pods of several revisions are running", "/metadata/name",
                                   IN_WORKLOAD},
};

void report_bypass(Cluster *cluster, const Object *workload, const WebhookDecision *decision)
{
    const Object *rollout = decision->rollout;
    const Object *culprit = bypasses[decision->bypass].where == IN_ROLLOUT ? rollout : workload;
    Finding *finding = cluster_report(cluster, workload, bypasses[decision->bypass].rule,
                                      workload_template_edit(workload), "skips Rollout %s: %s",
                                      rollout->id.name, bypasses[decision->bypass].why);
    finding_label(finding, "goes out with no steps and no approval");
    finding_relate(finding, node_get(object_place(culprit), bypasses[decision->bypass].path), "%s",
                   bypasses[decision->bypass].why);
    if (culprit != rollout)
        finding_relate(finding, rollout_read(object_place(rollout)).reference,
                       "Rollout %s names it", rollout->id.name);
}
