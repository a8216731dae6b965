/* The rules of rules/validation/openshift.yaml that relate several values. */
#include "generated/validation/shapes.h"

#include <inttypes.h>

enum { DEFAULT_TIMEOUT = 600 };

void check_deployer_times(Request *req, Node spec)
{
    Node strategy = node_member(spec, "strategy"), ready = node_member(spec, "minReadySeconds");
    Node deadline = node_member(strategy, "activeDeadlineSeconds");
    Node timeout =
        node_get(strategy, node_has(strategy, "/rollingParams") ? "/rollingParams/timeoutSeconds"
                                                                : "/recreateParams/timeoutSeconds");
    if (node_has_flag(strategy, VALUE_UNKNOWN) || holds_unknown(timeout) || holds_unknown(deadline))
        return;
    int64_t allowed = node_int(timeout, DEFAULT_TIMEOUT), limit = node_int(deadline, INT64_MAX);

    if (limit <= node_int(timeout, 0)) {
        Finding *finding = field_invalid(req, RULE_API_OUT_OF_RANGE, deadline, "must be above %s%s",
                                         node_exists(timeout) ? "the timeoutSeconds of " : "0",
                                         node_text(timeout));
        if (timeout.value == timeout.nearest)
            finding_add_cause(finding, timeout, "the timeout is set here");
        finding_fix(finding, "raise activeDeadlineSeconds, or lower timeoutSeconds");
    } else if (allowed > 0 && node_int(ready, 0) >= (limit < allowed ? limit : allowed)) {
        finding_fix(field_invalid(req, RULE_API_OUT_OF_RANGE, ready,
                                  "must be below the strategy's %s of %" PRId64,
                                  limit < allowed ? "activeDeadlineSeconds" : "timeout",
                                  limit < allowed ? limit : allowed),
                    "lower minReadySeconds, or give the strategy more time");
    }
}

/* A Route that has a host with a long label may keep it, or take another. */
void check_route_host(Request *req, Node route)
{
    Node host = node_get(route, "/spec/host"), old = node_get(req->old, "/spec/host");
    const char *fault = route_host_error(node_text(host));
    if (!fault || dns_subdomain_error(node_text(host)) ||
        (node_exists(old) && route_host_error(node_text(old))) ||
        node_is(node_get(route,
                         "/metadata/annotations/route.openshift.io~1allow-non-dns-compliant-host"),
                "true"))
        return;
    finding_fix(field_invalid(req, RULE_API_INVALID_NAME, host, "%s", fault),
                "shorten the part that is longer");
}
