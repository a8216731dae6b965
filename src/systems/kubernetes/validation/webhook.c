/* Webhook configurations, admission policies and APIServices as objects. */
#include "base/map.h"
#include "generated/validation/shapes.h"

void check_wildcard_alone(Request *req, Node list)
{
    if (node_count(list) > 1 && node_contains(list, "*"))
        finding_fix(field_error(req, RULE_API_CONFLICTING_FIELDS, list, "lists more beside \"*\""),
                    "keep either \"*\" or the other entries");
}

/* The wildcard among `earlier` that takes in `resource`, or NULL. */
static const char *covering_wildcard(Arena *arena, const Map *earlier, const char *resource)
{
    const char *slash = strchr(resource, '/');
    if (!slash)
        return NULL;
    const char *any_part =
        text_concat(arena, text_slice(arena, resource, (size_t)(slash - resource)), "/*", "");
    const char *any_resource = text_concat(arena, "*", slash, "");
    return map_get(earlier, any_part)       ? any_part
           : map_get(earlier, any_resource) ? any_resource
                                            : NULL;
}

void check_resource_wildcards(Request *req, Node resources)
{
    Map earlier = {0};
    Node last_whole = NO_NODE;
    bool has_everything = node_count(resources) > 1 && node_contains(resources, "*/*");

    EACH_ITEM (resource, resources) {
        const char *text = node_text(resource);
        const char *wildcard = has_everything && !text_equal(text, "*/*")
                                   ? "*/*"
                                   : covering_wildcard(req->arena, &earlier, text);
        if (wildcard)
            finding_fix(field_invalid(req, RULE_API_DUPLICATE_ENTRY, resource,
                                      "\"%s\" is listed too", wildcard),
                        "remove one of the two");
        map_add(req->arena, &earlier, text);
        last_whole = *text && !strchr(text, '/') ? resource : last_whole;
    }
    /* The server looks at the last whole resource alone. */
    if (map_get(&earlier, "*") && !node_is(last_whole, "*"))
        finding_fix(field_invalid(req, RULE_API_DUPLICATE_ENTRY, last_whole, "\"*\" is listed too"),
                    "remove one of the two");
}

void check_review_versions(Request *req, Node versions)
{
    if (!node_contains(versions, "v1") && !node_contains(versions, "v1beta1") &&
        !holds_unknown(versions))
        finding_fix(
            field_error(req, RULE_API_UNSUPPORTED_VALUE, versions, "must include v1 or v1beta1"),
            "add v1");
}

void check_deny_or_warn(Request *req, Node actions)
{
    if (node_contains(actions, "Deny") && node_contains(actions, "Warn"))
        finding_fix(field_error(req, RULE_API_CONFLICTING_FIELDS, actions,
                                "cannot hold both Deny and Warn"),
                    "keep one of the two");
}

void check_api_service_name(Request *req, Node service)
{
    Node name = node_get(service, "/metadata/name"), spec = node_member(service, "spec");
    const char *wanted =
        text_concat(req->arena, node_text_at(spec, "/version"), ".", node_text_at(spec, "/group"));
    if (!node_is(name, wanted) && !holds_unknown(spec))
        suggest(field_invalid(req, RULE_API_INVALID_NAME, name, "must be VERSION.GROUP"), name,
                wanted);
}
