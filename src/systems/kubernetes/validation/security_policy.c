/* What the fields of a PodSecurityPolicy ask of each other. */
#include "generated/validation/shapes.h"

void check_policy_capabilities(Request *req, Node spec)
{
    static const char *const adding[] = {"defaultAddCapabilities", "allowedCapabilities"};
    Node dropped = node_member(spec, "requiredDropCapabilities");
    if (node_count(dropped) && node_contains(node_member(spec, "allowedCapabilities"), "*"))
        field_error(req, RULE_API_CONFLICTING_FIELDS, dropped,
                    "must be empty where allowedCapabilities has \"*\"");
    for (size_t i = 0; i < COUNT_OF(adding); i++)
        EACH_ITEM (added, node_member(spec, adding[i]))
            if (node_contains(dropped, node_text(added)))
                field_invalid(req, RULE_API_CONFLICTING_FIELDS, added,
                              "requiredDropCapabilities has that too");
}

void check_id_range(Request *req, Node range)
{
    Node min = node_member(range, "min");
    if (node_int(min, 0) > node_int(node_member(range, "max"), 0) && !holds_unknown(range))
        field_invalid(req, RULE_API_OUT_OF_RANGE, min, "must not be above max");
}
