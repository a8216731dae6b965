#include "systems/kruise/rollout.h"

#include "base/map.h"
#include "systems/kubernetes/workloads/workload.h"

#include <strings.h>

static Style asked_style(Node object, bool alpha)
{
    Node strategy = node_get(object, "/spec/strategy");
    if (node_has(strategy, "/blueGreen"))
        return STYLE_BLUE_GREEN;
    if (alpha)
        return strcasecmp(node_text_at(object, KRUISE_ANNOTATION("rolling-style")), "partition") ==
                       0
                   ? STYLE_PARTITION
                   : STYLE_CANARY;
    return node_is_true(node_get(strategy, "/canary/enableExtraWorkloadForCanary"))
               ? STYLE_CANARY
               : STYLE_PARTITION;
}

static Node reference_of(Node object, bool alpha)
{
    return node_get(object, alpha ? "/spec/objectRef/workloadRef" : "/spec/workloadRef");
}

static bool is_alpha(Node object)
{
    return text_ends_with(node_text_at(object, "/apiVersion"), "v1alpha1");
}

Rollout rollout_read(Node object)
{
    Rollout rollout = {.alpha = is_alpha(object)};
    rollout.reference = reference_of(object, rollout.alpha);
    rollout.asked = rollout.style = asked_style(object, rollout.alpha);
    if (rollout.asked == STYLE_CANARY &&
        !node_is(node_get(rollout.reference, "/kind"), "Deployment"))
        rollout.style = STYLE_PARTITION;
    rollout.strategy =
        node_get(object, rollout.asked == STYLE_BLUE_GREEN ? "/spec/strategy/blueGreen"
                                                           : "/spec/strategy/canary");
    rollout.steps = node_get(rollout.strategy, "/steps");
    rollout.routings = node_get(rollout.strategy, "/trafficRoutings");
    return rollout;
}

const char *style_name(Style style)
{
    return style == STYLE_CANARY ? "canary" : style == STYLE_PARTITION ? "partition" : "blue-green";
}

const char *reference_kind(Arena *arena, Node reference)
{
    const char *api_version = node_text_at(reference, "/apiVersion");
    if (!node_is_map(reference) || strchr(api_version_only(api_version), '/'))
        return NULL;
    return group_kind_of(arena, api_version, node_text_at(reference, "/kind"));
}

const char *rollout_workload_name(Node rollout)
{
    return node_text_at(reference_of(rollout, is_alpha(rollout)), "/name");
}

static bool rollout_names(Arena *arena, Node rollout, Identity workload)
{
    Node reference = reference_of(rollout, is_alpha(rollout));
    if (!node_is(node_get(reference, "/name"), workload.name))
        return false;
    const char *kind = reference_kind(arena, reference);
    return kind && text_equal(kind, workload.group_kind);
}

/* A namespace's Rollouts by the name of their workload. */
typedef struct {
    size_t indexed;
    Map by_name;
} Index;

static void index_state(Arena *arena, Index *index, Object *rollout, Node state)
{
    Objects *naming =
        map_ensure(arena, &index->by_name, rollout_workload_name(state), sizeof(Objects));
    if (!naming->count || naming->items[naming->count - 1] != rollout)
        PUSH(arena, naming, rollout);
}

Objects rollouts_naming(Cluster *cluster, const char *kind, const char *ns, const char *name)
{
    static const char key = 0;
    Arena *arena = cluster_arena(cluster);
    Objects all = cluster_recall_all(cluster, ROLLOUT_KIND, ns), naming = {0};
    if (!all.count)
        return naming;
    Index *index = object_state(cluster, all.items[0], &key, sizeof(Index));
    if (index->indexed != all.count) {
        *index = (Index){.indexed = all.count};
        EACH (rollout, all) {
            index_state(arena, index, rollout, rollout->stored);
            index_state(arena, index, rollout, rollout->manifest);
        }
    }
    const Objects *candidates = map_get(&index->by_name, name);
    Identity workload = {.group_kind = kind, .name = name};
    if (candidates)
        EACH (rollout, *candidates) {
            Node state = node_exists(rollout->stored) ? rollout->stored : rollout->manifest;
            if (rollout_names(arena, state, workload))
                PUSH(arena, &naming, rollout);
        }
    return naming;
}

int64_t step_pods(const Rollout *rollout, Node step, const char *workload_kind, int64_t replicas)
{
    Node wanted = node_get(step, "/replicas");
    int64_t percent =
        node_is_set(wanted) ? -1 : most(0, least(node_int(node_get(step, "/weight"), 0), 100));
    if (node_is_string(wanted))
        percent = scaled_count(wanted, 100, ROUND_UP);
    int64_t pods = percent < 0 ? node_int(wanted, 0) : (replicas * least(percent, 100) + 99) / 100;
    bool keeps_one = rollout->style == STYLE_PARTITION &&
                     text_equal(workload_kind, DEPLOYMENT_KIND) && replicas > 1 && percent >= 0 &&
                     percent < 100;
    return most(0, least(pods, replicas - keeps_one));
}

bool step_awaits_approval(const Rollout *rollout, size_t index)
{
    Node step = node_at(rollout->steps, index);
    bool is_final = index + 1 == node_count(rollout->steps) && rollout->style != STYLE_BLUE_GREEN &&
                    node_is(node_get(step, "/replicas"), "100%");
    return !is_final && !node_has(step, "/pause/duration");
}
