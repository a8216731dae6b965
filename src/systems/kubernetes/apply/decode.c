/* Decodes and defaults the object of a request, and says why it does not decode. */
#include "kube/decode.h"

#include "doc/json.h"
#include "generated/catalogue/api.decode.h"
#include "kube/defaults.h"
#include "kube/schema.h"
#include "systems/kubernetes/apply/field_advice.h"
#include "systems/kubernetes/apply/served.h"
#include "systems/kubernetes/crd/crd.h"

static const struct {
    const char *name, *form, *fix;
} types[] = {
    [SCHEMA_BOOLEAN] = {"true or false", NULL, NULL},
    [SCHEMA_BYTES] = {"a string in base64", "base64 with padding",
                      "encode it with `base64`; a Secret takes plain text under stringData"},
    [SCHEMA_INT32] = {"an integer", "a 32-bit integer", "use a number up to 2147483647"},
    [SCHEMA_INT64] = {"an integer", NULL, NULL},
    [SCHEMA_INT_OR_STRING] = {"an integer or a string", "a 32-bit integer",
                              "use a number up to 2147483647"},
    [SCHEMA_NUMBER] = {"a number", NULL, NULL},
    [SCHEMA_QUANTITY] = {"a quantity", "a quantity",
                         "write a number with one of m, k, M, G, T, Ki, Mi, Gi or Ti, as in 512Mi"},
    [SCHEMA_STRING] = {"a string", NULL, NULL},
    [SCHEMA_TIME] = {"a time", "a time", "write it as in 2024-03-01T12:00:00Z"},
    [SCHEMA_LIST] = {"a list", NULL, NULL},
    [SCHEMA_MAP] = {"a mapping", NULL, NULL},
    [SCHEMA_STRUCT] = {"a mapping", NULL, NULL},
};

static void report_field(Request *req, Typed root, const DecodeProblem *problem)
{
    const Field *field = schema_field(problem->schema, problem->trail->key);
    int release = api_release(req->cluster);
    const char *why =
        !field ? ""
        : release < field->since
            ? text_format(req->arena, ": it came with Kubernetes 1.%d", field->since)
            : text_format(req->arena, ": Kubernetes 1.%d was the last to have it", field->until);
    Finding *finding = report_unknown_field(req, problem->value, problem->trail, why);
    if (finding && field)
        finding_fix(finding, "remove it, or name the cluster's release with --kube-version");
    else if (finding)
        advise_field(req->arena, finding, root, problem->trail);
}

Finding *report_gated(Request *req, Node at, const char *what, Gate gate)
{
    Releases releases = cluster_releases(req->cluster);
    bool is_later = gate.since > releases.first, is_on_later = gate.enabled <= releases.last;
    Finding *finding =
        is_on_later
            ? request_remark(
                  req, RULE_API_GATED_FIELD, at,
                  "before Kubernetes 1.%d, %s is dropped unless the feature gate %s is turned on",
                  gate.enabled, what, gate.name)
            : request_remark(req, RULE_API_GATED_FIELD, at,
                             "Kubernetes 1.%d drops %s unless the feature gate %s is turned on",
                             is_later ? gate.since : releases.first, what, gate.name);
    if (is_later)
        finding_detail(finding, "releases before 1.%d do not know the field", gate.since);
    if (!is_on_later && gate.enabled != RELEASE_NEVER)
        finding_detail(finding, "the gate is on by default from 1.%d", gate.enabled);
    return finding;
}

static void report_gate(Request *req, const DecodeProblem *problem)
{
    const Field *field = schema_field(problem->schema, problem->trail->key);
    if (req->by || req->settling)
        return;
    Finding *finding = report_gated(req, problem->value, trail_text(req->arena, problem->trail),
                                    (Gate){field->gate, field->since, field->enabled});
    finding->location = node_key_location(problem->value, field->name);
}

/* The oldest release that the cluster may run lacks the field or drops it, and a later one keeps
 * it. */
static void report_later_field(Request *req, Typed root, const DecodeProblem *problem)
{
    const Field *field = schema_field(problem->schema, problem->trail->key);
    if (field->enabled > field->since || field->since <= api_release(req->cluster)) {
        report_gate(req, problem);
        return;
    }
    Proviso earlier = request_limit_to(req, releases_before(req->cluster, field->since));
    report_field(req, root, problem);
    request_set_proviso(req, earlier);
}

static void report_value(Request *req, const DecodeProblem *problem)
{
    SchemaType type = problem->schema->type;
    if (problem->kind == DECODE_WRONG_TYPE)
        report_wrong_type(req, RULE_API_WRONG_TYPE, problem->value, problem->trail,
                          types[type].name, schema_node_types(problem->schema));
    else
        finding_fix(request_deny(req, RULE_API_MALFORMED_VALUE, problem->value,
                                 "%s is %s, which is not %s",
                                 trail_text(req->arena, problem->trail),
                                 node_show(req->arena, problem->value), types[type].form),
                    "%s", types[type].fix);
    request_stop(req);
}

Node request_decode(Request *req, const Schema *schema, Node value, const Trail *trail)
{
    Decoder decoder = cluster_decoder(req->cluster, req->arena);
    Node decoded = decode(&decoder, schema, value, trail);
    EACH_REF (problem, decoder.problems) {
        if (problem->kind == DECODE_UNKNOWN_FIELD)
            report_field(req, (Typed){schema, trail}, problem);
        else if (problem->kind == DECODE_GATED_FIELD)
            report_gate(req, problem);
        else if (problem->kind == DECODE_LATER_FIELD)
            report_later_field(req, (Typed){schema, trail}, problem);
        else
            report_value(req, problem);
    }
    return decoded;
}

/* The schemas of versions older than the oldest known release are gone. Such an object gets here
 * only from the old state or from an old commit, and is read as its successor, as far as it
 * fits. */
static Node decode_as_successor(Request *req, Node object, const Kind *successor)
{
    Decoder decoder = cluster_decoder(req->cluster, req->arena);
    if (!req->settling) {
        cluster_skip(req->cluster, object, "%s %s is not checked: it is older than Kubernetes 1.%d",
                     req->id.api_version, req->id.kind, RELEASE_OLDEST);
        request_stop(req);
    }
    /* The beta workloads took their selector from the template. */
    if (text_equal(successor->api_version, "apps/v1") && !node_has(object, "/spec/selector"))
        object = default_from(req->arena, object, "/spec/selector/matchLabels",
                              "/spec/template/metadata/labels");
    return decode(&decoder, successor->schema, object, NULL);
}

static Node decode_request(Request *req, Node object)
{
    const Kind *kind = kind_find(req->id.api_version, req->id.kind);
    if (kind)
        return request_decode(req, kind->schema, object, NULL);
    const Kind *successor = successor_kind(req->id);
    return successor ? decode_as_successor(req, object, successor) : crd_decode(req, object);
}

const Stage decode_stage = {.name = "api-server",
                            .phase = PHASE_DECODE,
                            .on = ON_WRITE,
                            .mutate = decode_request,
                            .unlisted = true,
                            .certain = true};
