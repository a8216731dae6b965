/* The ResourceQuota admission plugin. */
#include "generated/catalogue/quota.h"
#include "kube/pod_spec.h"
#include "kube/pod_total.h"
#include "systems/kubernetes/quota/ledger.h"
#include "systems/kubernetes/quota/quota.h"

typedef struct {
    Request *req;
    Node pod;
} Statement;

static Strings unstated_resources(Arena *arena, Node hard, Node container)
{
    Strings unstated = {0};
    EACH_MEMBER (name, limit, hard) {
        const char *dot = strchr(name, '.'), *resource = dot ? dot + 1 : name;
        const char *side = text_starts_with(name, "limits.") ? "limits" : "requests";
        if (TEXT_IS_ONE_OF(resource, "cpu", "memory") && (!dot || text_starts_with(name, side)) &&
            !node_exists(stated_amount(container, side, resource)))
            strings_add_once(arena, &unstated, text_concat(arena, side, ".", resource));
    }
    return unstated;
}

static void require_statement(void *context, const QuotaKind *kind, const Object *quota)
{
    const Statement *asking = context;
    Request *req = asking->req;
    Node spec = node_get(quota->stored, kind->spec_path), hard = node_get(spec, "/hard");
    if (!scopes_match(spec, "Pod", asking->pod))
        return;
    EACH_CONTAINER (container, node_get(asking->pod, "/spec")) {
        Strings unstated = unstated_resources(req->arena, hard, container);
        if (!unstated.count)
            continue;
        const char *names = text_join(req->arena, unstated, ", ");
        Node name = node_get(container, "/name"), resources = node_get(container, "/resources");
        Finding *finding = request_deny(req, RULE_QUOTA_UNSTATED_RESOURCE,
                                        node_count(resources) ? resources : name,
                                        "%s %s limits %s, which container %s does not state",
                                        quota->id.kind, quota->id.name, names, node_text(name));
        finding_add_cause(finding, hard, "the limits of %s %s", quota->id.kind, quota->id.name);
        finding_fix(finding, "set %s in its resources, or add a LimitRange with defaults", names);
    }
}

static void require_statements(Request *req, Node pod)
{
    Node own = node_get(pod, "/spec/resources");
    if (!node_count(node_get(own, "/requests")) && !node_count(node_get(own, "/limits")))
        ledger_each_quota(req->cluster, req->id.ns, &(Statement){req, pod}, require_statement);
}

const Stage quota_statement_stage = {.name = "ResourceQuota",
                                     .phase = PHASE_QUOTA,
                                     .kinds = KINDS("Pod"),
                                     .on = ON_CREATE,
                                     .validate = require_statements,
                                     .consults = KINDS("ResourceQuota")};

static Quantity increase(Request *req, Line *line, Node object)
{
    if (!meter_measures(&line->meter, req->cluster, req->id.group_kind))
        return (Quantity){0};
    Node next = request_result(req, object);
    return quantity_subtract(line_cost_of_stored(line, req->cluster, req->id, next),
                             line_cost_of_stored(line, req->cluster, req->id, req->old));
}

static void deny(Request *req, const Line *line, Node object, Quantity more)
{
    Finding *finding = request_deny(req, line_rule(line), meter_source(&line->meter, object),
                                    "it does not fit %s of %s %s", line->resource,
                                    line->quota->id.kind, line->quota->id.name);
    line_explain(line, finding, "it", NULL, more,
                 req->operation == ON_CREATE ? text_concat(req->arena, "this ", req->id.kind, "")
                                             : "what this update adds");
    const char *enough = quantity_text(req->arena, quantity_add(line->used, more));
    finding_fix(finding, "raise %s to %s, or free room in an earlier change: pruning comes last",
                line->resource, enough);
}

static void check_room(Request *req, Node object)
{
    if (req->dry_run)
        return;
    EACH (line, ledger_lines(req->cluster, req->id.ns)) {
        Quantity more = increase(req, line, object);
        line_note_peak(line, quantity_add(line->used, more));
        if (line_refuses(line, more))
            deny(req, line, object, more);
    }
}

static void charge(Request *req, Node object)
{
    EACH (line, ledger_lines(req->cluster, req->id.ns))
        line_charge(line, increase(req, line, object));
}

const Stage quota_stage = {.name = "ResourceQuota",
                           .phase = PHASE_QUOTA,
                           .on = ON_ANY,
                           .validate = check_room,
                           .commit = charge};
