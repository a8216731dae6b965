/* ResourceQuotas, LimitRanges and PriorityClasses as objects. */
#include "base/map.h"
#include "generated/validation/shapes.h"
#include "kube/quantity.h"

enum { HIGHEST_USER_PRIORITY = 1000000000 };

static bool exceeds(Node a, Node b)
{
    return node_exists(a) && node_exists(b) && !holds_unknown(a) && !holds_unknown(b) &&
           quantity_compare(quantity_of(a), quantity_of(b)) > 0;
}

void check_quota_amounts(Request *req, Node hard)
{
    EACH_MEMBER (name, amount, hard)
        if ((is_counted_resource(name) || is_extended_resource(name)) &&
            !quantity_is_whole(quantity_of(amount)))
            field_invalid(req, RULE_API_INVALID_RESOURCE, amount, "must be a whole number");
}

void check_quota_requests(Request *req, Node hard)
{
    static const char *const resources[] = {"cpu", "memory", "ephemeral-storage"};
    for (size_t i = 0; i < COUNT_OF(resources); i++) {
        Node requests = node_member(hard, text_concat(req->arena, "requests.", resources[i], ""));
        Node limits = node_member(hard, text_concat(req->arena, "limits.", resources[i], ""));
        if (!node_exists(requests) && TEXT_IS_ONE_OF(resources[i], "cpu", "memory"))
            requests = node_member(hard, resources[i]);
        if (exceeds(requests, limits))
            finding_fix(field_invalid(req, RULE_API_SUSPICIOUS_VALUE, requests,
                                      "pods cannot request more than the %s of limits.%s",
                                      node_text(limits), resources[i]),
                        "raise limits.%s, or lower this", resources[i]);
    }
}

static bool scope_tracks(const char *scope, const char *name)
{
    if (strchr(name, '/'))
        return true;
    if (text_equal(scope, "VolumeAttributesClass"))
        return TEXT_IS_ONE_OF(name, "persistentvolumeclaims", "requests.storage");
    return text_equal(name, "pods") ||
           (!text_equal(scope, "BestEffort") &&
            TEXT_IS_ONE_OF(name, "cpu", "memory", "requests.cpu", "requests.memory", "limits.cpu",
                           "limits.memory"));
}

/* `key` is the member of an item that names its scope; NULL where the item is the name. */
static void check_scope_list(Request *req, Node hard, Node list, const char *key)
{
    EACH_ITEM (item, list) {
        Node scope = key ? node_member(item, key) : item;
        const char *opposite = text_concat(req->arena, "Not", node_text(scope), "");
        if (key ? node_exists(node_find(list, key, opposite)) : node_contains(list, opposite))
            finding_fix(field_invalid(req, RULE_API_CONFLICTING_FIELDS, scope,
                                      "no pod is both that and %s", opposite),
                        "make a quota for each of the two");
        EACH_MEMBER (name, amount, hard)
            if (node_exists(scope) && !scope_tracks(node_text(scope), name))
                finding_fix(field_invalid(req, RULE_API_CONFLICTING_FIELDS, scope,
                                          "that scope cannot track %s", name),
                            "move %s to a quota without this scope", name);
    }
}

void check_quota_scopes(Request *req, Node spec)
{
    Node hard = node_member(spec, "hard");
    check_scope_list(req, hard, node_member(spec, "scopes"), NULL);
    check_scope_list(req, hard, node_get(spec, "/scopeSelector/matchExpressions"), "scopeName");
}

static void check_ratio(Request *req, Node item, const char *name, Node ratio)
{
    Node min = node_member(node_member(item, "min"), name);
    Node max = node_member(node_member(item, "max"), name);
    double allowed = quantity_float(quantity_of(ratio));

    if (allowed < 1)
        field_invalid(req, RULE_API_OUT_OF_RANGE, ratio, "must be at least 1");
    else if (node_exists(min) && node_exists(max) && !holds_unknown(item) &&
             allowed > quantity_float(quantity_of(max)) / quantity_float(quantity_of(min)))
        field_invalid(req, RULE_API_OUT_OF_RANGE, ratio, "must be at most max over min, %s / %s",
                      node_text(max), node_text(min));
}

/* Defaults copy a written amount, so only the first disorder of a resource is worth telling. */
static void check_order_of(Request *req, Node item, const char *name)
{
    static const char *const ascending[] = {"min", "defaultRequest", "default", "max"};
    Node lower = NO_NODE;
    const char *lower_key = NULL;

    for (size_t i = 0; i < COUNT_OF(ascending); i++) {
        Node amount = node_member(node_member(item, ascending[i]), name);
        if (exceeds(lower, amount)) {
            Finding *finding = field_invalid(req, RULE_API_OUT_OF_RANGE, lower, "%s.%s is only %s",
                                             ascending[i], name, node_text(amount));
            finding_add_cause(finding, amount, "%s is set here", ascending[i]);
            finding_fix(finding, "keep %s at or below %s", lower_key, ascending[i]);
            return;
        }
        if (node_exists(amount)) {
            lower = amount;
            lower_key = ascending[i];
        }
    }
    Node request = node_member(node_member(item, "defaultRequest"), name);
    if ((is_extended_resource(name) || text_starts_with(name, HUGE_PAGES)) &&
        exceeds(node_member(node_member(item, "default"), name), request))
        field_invalid(req, RULE_API_INVALID_RESOURCE, request,
                      "must equal the default limit for this resource");
}

void check_limit_order(Request *req, Node item)
{
    Map seen = {0};
    EACH_MEMBER (key, amounts, item)
        EACH_MEMBER (name, amount, amounts)
            if (map_add(req->arena, &seen, name))
                check_order_of(req, item, name);
    EACH_MEMBER (name, ratio, node_member(item, "maxLimitRequestRatio"))
        check_ratio(req, item, name, ratio);
}

void check_priority_class(Request *req, Node class)
{
    Node name = node_get(class, "/metadata/name"), value = node_member(class, "value");

    if (TEXT_IS_ONE_OF(node_text(name), "system-cluster-critical", "system-node-critical"))
        return;
    if (text_starts_with(node_text(name), "system-"))
        suggest(field_invalid(req, RULE_API_INVALID_NAME, name, "the prefix system- is reserved"),
                name, node_text(name) + strlen("system-"));
    else if (node_int(value, 0) > HIGHEST_USER_PRIORITY)
        field_invalid(req, RULE_API_OUT_OF_RANGE, value, "must be at most %d",
                      HIGHEST_USER_PRIORITY);
}
