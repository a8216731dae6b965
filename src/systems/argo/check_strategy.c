/* The strategy of a Rollout and its steps, by themselves. */
#include "base/duration.h"
#include "systems/argo/validation.h"

static void check_distinct(SpecCheck *check, Node parent, const char *first, const char *second)
{
    Node a = node_member(parent, first), b = node_member(parent, second);
    if (*node_text(a) && node_equal(a, b) && !node_has_flag(a, VALUE_UNKNOWN))
        finding_add_cause(spec_error(check, b, "%s and %s must be two Services", first, second), a,
                          "the same Service");
}

static void check_anti_affinity(SpecCheck *check, Node strategy)
{
    Node rule = node_member(strategy, "antiAffinity");
    Node preferred = node_member(rule, "preferredDuringSchedulingIgnoredDuringExecution");
    Node weight = node_member(preferred, "weight");
    if (node_is_set(rule) &&
        node_is_set(preferred) == node_has(rule, "/requiredDuringSchedulingIgnoredDuringExecution"))
        spec_error(check, rule, "antiAffinity must be either preferred or required");
    else if (node_int(weight, 1) < 1 || node_int(weight, 1) > 100)
        spec_error(check, weight, "the weight of antiAffinity must be 1 to 100");
}

static void check_blue_green(SpecCheck *check, Node rollout)
{
    Node strategy = argo_blue_green(rollout);
    Node limit = node_member(strategy, "scaleDownDelayRevisionLimit");
    Node history = node_get(rollout, "/spec/revisionHistoryLimit");
    check_distinct(check, strategy, "activeService", "previewService");
    if (node_is_set(limit) && node_int(limit, 0) > node_int(history, 10) &&
        !node_has_flag(history, VALUE_UNKNOWN))
        finding_add_cause(
            spec_error(check, limit,
                       "scaleDownDelayRevisionLimit may not be above revisionHistoryLimit (%lld)",
                       (long long)node_int(history, 10)),
            history, "revisionHistoryLimit");
    check_anti_affinity(check, strategy);
}

/* Text that is no number counts as 0. */
static bool is_zero(Node amount)
{
    return node_is_set(amount) && !node_has_flag(amount, VALUE_UNKNOWN) &&
           !strpbrk(node_text(amount), "123456789");
}

static bool has_any(Node map, const char *const *keys)
{
    EACH_MEMBER (key, value, map)
        if (text_in(key, keys) && node_is_set(value) &&
            (node_count(value) || !text_equal(key, "plugins")))
            return true;
    return false;
}

#define HAS_ANY(map, ...) has_any(map, (const char *const[]){__VA_ARGS__, NULL})

static void check_ping_pong(SpecCheck *check, Node ping_pong, Node routing)
{
    check_distinct(check, ping_pong, "pingService", "pongService");
    if (node_is_set(routing) && !HAS_ANY(routing, "alb", "istio"))
        spec_error(check, ping_pong, "pingPong works only with alb or istio");
    if (node_has(routing, "/alb") && !*node_text_at(routing, "/alb/rootService"))
        spec_error(check, node_member(routing, "alb"), "with pingPong, alb needs a rootService");
}

static bool needs_both_services(Node canary, Node routing)
{
    bool by_host = node_has(routing, "/istio") && !node_has(routing, "/istio/destinationRule");
    return HAS_ANY(routing, "smi", "apisix", "ambassador", "nginx", "appMesh", "traefik") ||
           (!node_has(canary, "/pingPong") && (by_host || node_has(routing, "/alb")));
}

static void check_routing(SpecCheck *check, Node canary, Node routing)
{
    Node delay = node_member(canary, "scaleDownDelaySeconds");
    Node dynamic = node_member(canary, "dynamicStableScale");
    if (!node_is_set(routing)) {
        if (node_is_set(delay))
            spec_error(check, delay, "scaleDownDelaySeconds needs trafficRouting");
        if (node_is_true(dynamic))
            spec_error(check, dynamic, "dynamicStableScale needs trafficRouting");
        return;
    }
    if (node_is_set(delay) && node_is_true(dynamic))
        finding_add_cause(
            spec_error(check, dynamic, "dynamicStableScale allows no scaleDownDelaySeconds"), delay,
            "the delay");
    if (node_has(routing, "/maxTrafficWeight") && !HAS_ANY(routing, "nginx", "plugins"))
        spec_error(check, node_member(routing, "maxTrafficWeight"),
                   "maxTrafficWeight works only with nginx or a plugin");
    if (needs_both_services(canary, routing) &&
        (!*node_text_at(canary, "/stableService") || !*node_text_at(canary, "/canaryService")))
        spec_error(check, routing,
                   "this trafficRouting needs both stableService and canaryService");
}

static void check_pause(SpecCheck *check, Node duration)
{
    int64_t amount = 0;
    if (!node_is_set(duration) || node_has_flag(duration, VALUE_UNKNOWN))
        return;
    bool reads = text_to_int(node_text(duration), &amount);
    if (!reads && duration_parse(node_text(duration), &amount)) {
        reads = true;
        amount /= NANOS_PER_SECOND;
    }
    if (!reads || amount < 0)
        finding_fix(spec_error(check, duration, "a pause cannot last \"%s\"", node_text(duration)),
                    "give it in seconds, or with the units s, m and h, as in 24h");
}

static void check_match(SpecCheck *check, Node match, bool only_exact)
{
    int ways = 0;
    EACH_MEMBER (key, value, match)
        ways += *node_text(value) != '\0';
    if (only_exact && (ways != 1 || !*node_text_at(match, "/exact")))
        spec_error(check, match, "alb matches a header only by exact");
    else if (ways != 1)
        spec_error(check, match, "a match needs exactly one of exact, prefix and regex");
}

static void check_route_name(SpecCheck *check, Node route, Node routing)
{
    Node name = node_member(route, "name"), managed = node_member(routing, "managedRoutes");
    if (!node_exists(node_find(managed, "name", node_text(name))) &&
        !node_has_flag(name, VALUE_UNKNOWN) && !node_holds_flag(managed, VALUE_UNKNOWN))
        finding_add_cause(spec_error(check, name, "trafficRouting.managedRoutes lacks the route %s",
                                     node_text(name)),
                          managed, "the managed routes");
}

static void check_routes(SpecCheck *check, Node step, Node routing)
{
    Node header = node_member(step, "setHeaderRoute"), mirror = node_member(step, "setMirrorRoute");
    if (node_is_set(header) && !HAS_ANY(routing, "istio", "alb", "apisix", "plugins")) {
        spec_error(check, header, "setHeaderRoute needs istio, alb, apisix or a plugin");
    } else if (node_is_set(header)) {
        EACH_ITEM (match, node_member(header, "match"))
            check_match(check, node_member(match, "headerValue"), node_has(routing, "/alb"));
        check_route_name(check, header, routing);
    }
    if (node_is_set(mirror) && !node_has(routing, "/istio")) {
        spec_error(check, mirror, "setMirrorRoute needs istio");
    } else if (node_is_set(mirror)) {
        EACH_ITEM (match, node_member(mirror, "match"))
            EACH_MEMBER (key, value, match)
                if (TEXT_IS_ONE_OF(key, "method", "path"))
                    check_match(check, value, false);
        check_route_name(check, mirror, routing);
    }
}

static void check_step(SpecCheck *check, Node step, Node rollout)
{
    Node routing = argo_routing(rollout), weight = node_member(step, "setWeight");
    int exclusive = node_is_set(weight) + node_has(step, "/pause") + node_has(step, "/experiment") +
                    node_has(step, "/analysis");
    if (exclusive > 1)
        finding_fix(spec_error(check, step,
                               "a step may have only one of setWeight, pause, experiment and "
                               "analysis"),
                    "make each a step of its own");
    if (!exclusive &&
        !HAS_ANY(step, "setCanaryScale", "setHeaderRoute", "setMirrorRoute", "plugin"))
        finding_fix(spec_error(check, step, "a step is empty"),
                    "write what it does; a pause without an end is `pause: {}`");
    if ((node_int(weight, 0) < 0 || node_int(weight, 0) > argo_full_weight(rollout)) &&
        !node_has_flag(node_member(routing, "maxTrafficWeight"), VALUE_UNKNOWN))
        spec_error(check, weight, "setWeight must be 0 to %lld, not %s",
                   (long long)argo_full_weight(rollout), node_text(weight));
    check_pause(check, node_get(step, "/pause/duration"));
    if (node_has(step, "/setCanaryScale") && !node_is_set(routing))
        spec_error(check, node_member(step, "setCanaryScale"),
                   "setCanaryScale needs trafficRouting");
    check_routes(check, step, routing);
    EACH_ITEM (template, node_get(step, "/experiment/templates"))
        if (node_has(template, "/weight") && !HAS_ANY(routing, "alb", "smi", "istio", "plugins"))
            spec_error(check, node_member(template, "weight"),
                       "a weight in an experiment needs alb, smi, istio or a plugin");
}

static void check_canary(SpecCheck *check, Node rollout)
{
    Node canary = argo_canary(rollout), routing = argo_routing(rollout);
    Node surge = node_member(canary, "maxSurge");
    Node unavailable = node_member(canary, "maxUnavailable");
    if (is_zero(surge) && is_zero(unavailable))
        finding_add_cause(spec_error(check, surge, "maxSurge and maxUnavailable are both 0"),
                          unavailable, "maxUnavailable");
    check_distinct(check, canary, "stableService", "canaryService");
    if (node_has(canary, "/pingPong"))
        check_ping_pong(check, node_member(canary, "pingPong"), routing);
    check_routing(check, canary, routing);
    EACH_ITEM (step, node_member(canary, "steps"))
        check_step(check, step, rollout);
    check_anti_affinity(check, canary);
}

void argo_check_strategy(SpecCheck *check)
{
    Node rollout = check->object->stored;
    if (node_is_set(argo_canary(rollout)) == node_is_set(argo_blue_green(rollout)))
        finding_fix(spec_error(check, node_get(rollout, "/spec/strategy"),
                               "its strategy must be either canary or blueGreen"),
                    "give exactly one; `canary: {}` is a plain rolling update");
    else if (node_is_set(argo_canary(rollout)))
        check_canary(check, rollout);
    else
        check_blue_green(check, rollout);
}
