#include "systems/kruise/steps.h"

#include "doc/json.h"
#include "generated/catalogue/rollout.h"

/* Of the pods, in a partition step that also shifts traffic: the rest must carry the old share. */
enum { MOST_PERCENT_WITH_TRAFFIC = 50, NO_PERCENTAGE = -1 };

static int64_t percentage(Arena *arena, Node value)
{
    Bytes text = node_bytes(value);
    int64_t percent;
    bool reads = node_is_string(value) && text_ends_with(text.data, "%") &&
                 text_to_int(text_slice(arena, text.data, text.length - 1), &percent);
    return reads && percent >= 0 ? percent : NO_PERCENTAGE;
}

typedef struct {
    bool is_count;
    int64_t amount;
    Node at;
} Size;

static Size size_of(Arena *arena, Node step)
{
    Node replicas = node_get(step, "/replicas"), weight = node_get(step, "/weight");
    if (!node_is_set(replicas))
        return (Size){false, node_int(weight, 0), weight};
    if (node_is_string(replicas))
        return (Size){false, percentage(arena, replicas), replicas};
    return (Size){true, node_int(replicas, 0), replicas};
}

static bool check_size(Request *req, const Rollout *rollout, Node step, Size size)
{
    int release = kruise_release(req->cluster);
    bool by_weight = !node_has(step, "/replicas");
    if (by_weight && (!rollout->alpha || !node_is_set(size.at))) {
        request_deny(req, RULE_ROLLOUT_INVALID, step, "every step needs replicas%s",
                     rollout->alpha ? " or weight" : "");
        return false;
    }
    bool capped = !size.is_count || release <= 3;
    if (node_has_flag(size.at, VALUE_UNKNOWN))
        return false;
    if ((by_weight && release < 6) || (size.amount > 0 && (!capped || size.amount <= 100)))
        return true;
    request_deny(req, RULE_ROLLOUT_INVALID, size.at, "a step's %s, not %s",
                 by_weight      ? "weight must be 1 to 100"
                 : release <= 3 ? "replicas must be 1 to 100, or 1% to 100%"
                                : "replicas must be a positive integer, or 1% to 100%",
                 node_show(req->arena, size.at));
    return false;
}

static void check_traffic(Request *req, const Rollout *rollout, Node step, Size size)
{
    int release = kruise_release(req->cluster);
    bool routed = node_count(rollout->routings) > 0,
         matches = node_count(node_get(step, "/matches")) > 0;
    Node share = node_get(step, rollout->alpha ? "/weight" : "/traffic");
    if (release == 2 && routed && !node_is_set(share) && !matches)
        request_deny(req, RULE_ROLLOUT_INVALID, step,
                     "with traffic routing every step needs weight or matches");
    if (release >= 6 && rollout->style == STYLE_PARTITION && (node_is_set(share) || matches) &&
        !size.is_count && size.amount > MOST_PERCENT_WITH_TRAFFIC) {
        Finding *finding =
            request_deny(req, RULE_ROLLOUT_INVALID, size.at,
                         "a partition step that routes traffic may update at most %d%% of the pods",
                         MOST_PERCENT_WITH_TRAFFIC);
        finding_fix(finding, "give this step replicas alone, or lower them");
    }
    if (rollout->alpha || !node_is_set(share) || node_has_flag(share, VALUE_UNKNOWN) ||
        (release < 6 && !routed))
        return;
    int64_t percent = percentage(req->arena, share), lowest = rollout->style != STYLE_BLUE_GREEN;
    if (percent < lowest || percent > 100)
        request_deny(req, RULE_ROLLOUT_INVALID, share,
                     "a step's traffic must be %d%% to 100%%, not %s", (int)lowest,
                     node_show(req->arena, share));
}

static void check_order(Request *req, const Rollout *rollout, Node previous, Node step)
{
    Size last = size_of(req->arena, previous), size = size_of(req->arena, step);
    Node weight = node_get(step, "/weight"), last_weight = node_get(previous, "/weight");
    if (last.is_count == size.is_count && size.amount < last.amount)
        finding_add_cause(request_deny(req, RULE_ROLLOUT_INVALID, size.at,
                                       "steps may not shrink, but %s follows %s",
                                       node_text(size.at), node_text(last.at)),
                          last.at, "the step before");
    else if (rollout->alpha && node_count(rollout->routings) &&
             node_int(weight, INT64_MAX) < node_int(last_weight, INT64_MIN))
        finding_add_cause(
            request_deny(req, RULE_ROLLOUT_INVALID, weight,
                         "with traffic routing the weight may not fall, but %s follows %s",
                         node_text(weight), node_text(last_weight)),
            last_weight, "the step before");
}

void check_steps(Request *req, const Rollout *rollout)
{
    if (!node_count(rollout->steps))
        request_deny(req, RULE_ROLLOUT_INVALID, rollout->steps, "it needs at least one step");
    EACH_ITEM (step, rollout->steps) {
        Size size = size_of(req->arena, step);
        if (!check_size(req, rollout, step, size))
            continue;
        check_traffic(req, rollout, step, size);
        if (step_at.index)
            check_order(req, rollout, node_at(rollout->steps, step_at.index - 1), step);
    }
}
