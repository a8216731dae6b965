/* Whether a change starts a release, and whether that skips the steps. */
#include "systems/argo/release.h"

#include "doc/edit.h"
#include "systems/kubernetes/owners.h"

ArgoRelease *argo_release(Cluster *cluster, const Object *rollout)
{
    static const char key = 0;
    return object_state(cluster, rollout, &key, sizeof(ArgoRelease));
}

bool argo_gates(Node rollout)
{
    Node blue_green = argo_blue_green(rollout);
    return node_count(node_member(argo_canary(rollout), "steps")) ||
           node_is_false(node_member(blue_green, "autoPromotionEnabled")) ||
           node_int(node_member(blue_green, "autoPromotionSeconds"), 0) > 0 ||
           node_count(node_get(blue_green, "/prePromotionAnalysis/templates")) ||
           node_count(node_get(blue_green, "/postPromotionAnalysis/templates"));
}

static const char *hash_of(const Object *set)
{
    return node_text_at(set->stored, "/metadata/labels/" ARGO_HASH_LABEL);
}

static const char *created(const Object *set)
{
    return node_text_at(set->stored, "/metadata/creationTimestamp");
}

static Node without_keys(Arena *arena, Node map, Node keys)
{
    EACH_MEMBER (key, value, keys)
        map = node_put(arena, map, key, NO_NODE);
    return map;
}

/* The template less what the controller adds for the role that a ReplicaSet has. */
static Node bare(Arena *arena, Node template, Node rollout)
{
    Node labels = node_get(template, "/metadata/labels");
    Node annotations = node_get(template, "/metadata/annotations");
    EACH_MEMBER (style, strategy, node_get(rollout, "/spec/strategy")) {
        EACH_MEMBER (key, added, strategy) {
            if (!text_ends_with(key, "Metadata"))
                continue;
            labels = without_keys(arena, labels, node_member(added, "labels"));
            annotations = without_keys(arena, annotations, node_member(added, "annotations"));
        }
        if (node_has(strategy, "/antiAffinity"))
            template = node_remove(arena, template, "/spec/affinity");
    }
    template = node_set(arena, template, "/metadata/labels",
                        node_put(arena, labels, ARGO_HASH_LABEL, NO_NODE));
    return node_set(arena, template, "/metadata/annotations",
                    node_count(annotations) ? annotations : NO_NODE);
}

static bool is_in_window(Objects sets, const Object *wanted, const Object *stable, Node rollout)
{
    int64_t between = 0;
    EACH (set, sets)
        between +=
            strcmp(created(wanted), created(set)) < 0 && strcmp(created(set), created(stable)) < 0;
    return strcmp(created(wanted), created(stable)) < 0 &&
           between < node_int(node_get(rollout, "/spec/rollbackWindow/revisions"), 0);
}

static bool awaits_scale_down(const Object *set)
{
    return node_has(set->stored, "/metadata/annotations/scale-down-deadline");
}

static bool rolls_back(Cluster *cluster, const Object *rollout, ArgoRelease *release)
{
    Arena *arena = cluster_arena(cluster);
    Objects sets = dependents_of(cluster, rollout, "ReplicaSet.apps");
    Node template = bare(arena, argo_template(cluster, rollout), rollout->before);
    const Object *wanted = NULL, *stable = NULL;
    EACH (set, sets) {
        if (templates_equal(bare(arena, node_get(set->stored, "/spec/template"), rollout->before),
                            template))
            wanted = set;
        if (node_is(node_get(rollout->live, "/status/stableRS"), hash_of(set)))
            stable = set;
    }
    release->has_replica_set = wanted != NULL;
    return wanted && stable &&
           (wanted == stable || is_in_window(sets, wanted, stable, rollout->stored) ||
            (node_is_set(argo_blue_green(rollout->stored)) && awaits_scale_down(wanted)));
}

static bool is_in_progress(const Object *rollout)
{
    const char *stable = node_text_at(rollout->live, "/status/stableRS");
    const char *current = node_text_at(rollout->live, "/status/currentPodHash");
    return *stable && *current && !text_equal(stable, current);
}

static Node template_edit(Cluster *cluster, const Object *rollout)
{
    const Object *referenced = argo_referenced(cluster, rollout, rollout->stored);
    if (!referenced)
        return workload_template_edit(rollout);
    bool is_same = referenced == argo_referenced(cluster, rollout, rollout->before);
    return is_same ? workload_template_edit(referenced)
                   : object_edit_below(rollout, "/spec/workloadRef");
}

void argo_classify(Cluster *cluster, const Object *rollout, ArgoRelease *release)
{
    static const char steps[] = "/spec/strategy/canary/steps";
    const Workload *workload = workload_of(cluster, (Object *)rollout);
    if (!node_exists(rollout->before) ||
        (rollout->change && rollout->change->action == ACTION_RECREATE)) {
        release->course = ARGO_FIRST_DEPLOY;
    } else if (workload && workload_has_new_revision(workload)) {
        release->started_by = template_edit(cluster, rollout);
        release->course = rolls_back(cluster, rollout, release) ? ARGO_ROLLS_BACK
                          : is_in_progress(rollout)             ? ARGO_STARTS_AGAIN
                                                                : ARGO_STARTS;
    } else if (is_in_progress(rollout) && rollout->change) {
        bool same = node_equal(node_get(rollout->before, steps), node_get(rollout->stored, steps));
        release->started_by = object_edit_below(rollout, same ? "" : steps);
        release->course = same ? ARGO_GOES_ON : ARGO_STARTS_AGAIN;
    }
}
