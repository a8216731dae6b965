/* How many new and old pods each step of a canary runs. */
#include "systems/argo/release.h"

/* Any text is a percentage here, "2" too. */
static int64_t pace_of(Node amount, int64_t replicas, Rounding rounding)
{
    if (node_is_number(amount))
        return scaled_count(amount, replicas, rounding);
    int64_t percent = node_is_set(amount) ? 0 : 25;
    for (const char *at = node_text(amount); *at >= '0' && *at <= '9'; at++)
        percent = least(percent * 10 + (*at - '0'), ALL_PODS);
    return least((replicas * percent + (rounding == ROUND_UP ? 99 : 0)) / 100, ALL_PODS);
}

void argo_plan_pace(RolloutPlan *plan, Node rollout)
{
    Node canary = argo_canary(rollout);
    plan->surge = pace_of(node_member(canary, "maxSurge"), plan->replicas, ROUND_UP);
    plan->unavailable = pace_of(node_member(canary, "maxUnavailable"), plan->replicas, ROUND_DOWN);
    if (!plan->surge && !plan->unavailable)
        plan->unavailable = 1;
}

static int64_t at_least_minimum(Node rollout, int64_t pods)
{
    Node minimum = node_member(argo_canary(rollout), "minPodsPerReplicaSet");
    bool holds = pods > 0 && node_is_set(argo_routing(rollout));
    return holds ? most(pods, scaled_count(minimum, 0, ROUND_UP)) : pods;
}

int64_t argo_replicas(Node rollout)
{
    return at_least_minimum(rollout, workload_replicas(rollout));
}

/* A weight, out of `full`. */
typedef struct {
    int64_t weight, full;
} Share;

static int64_t pods_for(Share share, int64_t replicas)
{
    return (replicas * share.weight + share.full - 1) / share.full;
}

static bool ends_in_half(Share share, int64_t pods)
{
    return 2 * (pods * share.weight % share.full) == share.full;
}

static double distance(Share share, CanaryPods pods)
{
    double miss =
        (double)(pods.fresh * share.full) / (double)(pods.fresh + pods.old) - (double)share.weight;
    return miss < 0 ? -miss : miss;
}

/* Without a router the pods are the weight, so the controller picks the split that comes nearest,
 * with one pod more if it may surge. It leaves neither side empty where it can help that. */
static CanaryPods nearest_split(Share share, int64_t replicas, bool may_surge)
{
    int64_t high = pods_for(share, replicas), low = replicas * share.weight / share.full;
    bool may_be_empty =
        !share.weight || share.weight == share.full || (replicas == 1 && !may_surge);
    CanaryPods best = {.old = replicas};
    bool has_best = false;
    for (int64_t total = replicas; replicas && total <= replicas + may_surge; total++) {
        const CanaryPods splits[] = {{.fresh = high, .old = total - high},
                                     {.fresh = low, .old = total - low}};
        const bool allowed[] = {may_be_empty || high < total,
                                (may_be_empty || low > 0) && !ends_in_half(share, total)};
        for (size_t i = 0; i < COUNT_OF(splits); i++) {
            if (!allowed[i] || (has_best && distance(share, splits[i]) >= distance(share, best)))
                continue;
            best = splits[i];
            has_best = true;
        }
    }
    return best;
}

static int64_t old_pods_beside(Node rollout, Share sized, Share routed)
{
    int64_t replicas = workload_replicas(rollout);
    if (!node_is_true(node_member(argo_canary(rollout), "dynamicStableScale")))
        return replicas;
    Share rest = {sized.full - least(sized.weight, routed.weight), sized.full};
    return at_least_minimum(rollout, pods_for(rest, replicas));
}

/* `scale` is the setCanaryScale in force. Traffic moves from `earlier` to `share` only once the
 * new pods are ready. */
static CanaryPods routed_split(Node rollout, Node scale, Share earlier, Share share)
{
    Node fixed = node_member(scale, "replicas");
    int64_t weight = node_is_set(fixed) ? 0 : node_int(node_member(scale, "weight"), share.weight);
    Share sized = {most(0, least(weight, ALL_PODS)), share.full};
    int64_t fresh = least(pods_for(sized, workload_replicas(rollout)), ALL_PODS);
    return (CanaryPods){.fresh = node_is_set(fixed) ? scaled_count(fixed, 0, ROUND_UP)
                                                    : at_least_minimum(rollout, fresh),
                        .old = old_pods_beside(rollout, sized, share),
                        .old_meanwhile = old_pods_beside(rollout, sized, earlier)};
}

CanaryCourse argo_canary_course(Arena *arena, Node rollout)
{
    Node steps = node_member(argo_canary(rollout), "steps"), scale = NO_NODE;
    RolloutPlan pace = {.replicas = workload_replicas(rollout)};
    argo_plan_pace(&pace, rollout);
    Share share = {0, most(1, least(argo_full_weight(rollout), ALL_PODS))};
    CanaryCourse course = {0};
    for (size_t i = 0; i <= node_count(steps); i++) {
        Node step = node_at(steps, i), set_scale = node_member(step, "setCanaryScale");
        Share earlier = share;
        share.weight =
            node_exists(step) ? node_int(node_member(step, "setWeight"), share.weight) : share.full;
        share.weight = most(0, least(share.weight, share.full));
        if (!node_exists(step) || node_is_true(node_member(set_scale, "matchTrafficWeight")))
            scale = NO_NODE;
        else if (node_is_set(set_scale))
            scale = set_scale;
        PUSH(arena, &course,
             node_is_set(argo_routing(rollout))
                 ? routed_split(rollout, scale, earlier, share)
                 : nearest_split(share, pace.replicas, pace.surge > 0));
    }
    return course;
}
