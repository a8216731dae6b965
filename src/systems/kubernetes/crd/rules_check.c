/* The API server's validation of the rules in a CRD. */
#include "generated/catalogue/crd.rules.h"
#include "systems/kubernetes/crd/rule_type.h"
#include "systems/kubernetes/crd/rules.h"
#include "systems/kubernetes/releases.h"

static const double most_for_a_rule = 1e7, most_for_a_schema = 1e8;

typedef struct {
    Request *req;
    double cost; /* of the rules so far */
} Tally;

/* What the levels above say of a schema. */
typedef struct {
    bool is_root;
    bool unpaired; /* within a list whose items cannot be paired with the old ones */
    double times;  /* how often it can occur; negative where nothing bounds that */
} Nesting;

static Finding *refuse(Request *req, Node written, const char *key, const char *complaint)
{
    return request_deny(req, RULE_CRD_INVALID_RULE, node_member(written, key),
                        "the %s of a schema's validation %s", key, complaint);
}

static void check_fields(Request *req, Node schema, Node written)
{
    const char *rule = text_trim(req->arena, node_text_at(written, "/rule"));
    const char *message = text_trim(req->arena, node_text_at(written, "/message"));
    if (!*rule)
        refuse(req, written, "rule", "is required");
    if (strchr(message, '\n'))
        refuse(req, written, "message", "must be one line");
    if (!*message && strchr(rule, '\n'))
        refuse(req, written, "message", "is required where the rule has line breaks");
    if (!TEXT_IS_ONE_OF(node_text_at(written, "/reason"), "", "FieldValueInvalid",
                        "FieldValueForbidden", "FieldValueRequired", "FieldValueDuplicate"))
        refuse(req, written, "reason",
               "must be FieldValueInvalid, FieldValueForbidden, FieldValueRequired or "
               "FieldValueDuplicate");
    if (!node_exists(crd_schema_at(req->arena, schema, node_text_at(written, "/fieldPath"))))
        refuse(req, written, "fieldPath", "must lead to a field of the schema, as in .spec.size");
}

static void check_cost(Tally *tally, const SchemaRule *rule, double times)
{
    double cost = cel_estimate(rule->test) * times;
    bool was_over = tally->cost > most_for_a_schema;
    tally->cost += cost;
    if (cost > most_for_a_rule || (!was_over && tally->cost > most_for_a_schema))
        finding_fix(refuse(tally->req, rule->written, "rule",
                           cost > most_for_a_rule
                               ? "could cost more than the API server allows one rule"
                               : "takes the cost of all rules over what the API server allows"),
                    "bound what it reads, and what holds that, with maxItems, maxProperties and "
                    "maxLength");
}

static SchemaRules compile_as_new(Request *req, int release, Node schema, Nesting level)
{
    int libraries = cel_release_for_new(release + cluster_settings(req->cluster)->kube_is_newer);
    return crd_compile_rules(req->arena, libraries, schema, level.is_root);
}

/* Those that `later`, the rules of the next release, has too are left out. */
static void refuse_errors(Request *req, SchemaRules compiled, SchemaRules later)
{
    EACH (rule, compiled.rules) {
        SchemaRule said =
            rule_at.index < later.rules.count ? later.rules.items[rule_at.index] : (SchemaRule){0};
        if (rule.test_error && !said.test_error)
            refuse(req, rule.written, "rule", rule.test_error);
        if (rule.message_error && !said.message_error)
            refuse(req, rule.written, "messageExpression", rule.message_error);
    }
}

/* Returns the rules as the newest of the cluster's releases compiles them. */
static SchemaRules check_compilation(Request *req, Node schema, Nesting level)
{
    Releases some = cluster_releases(req->cluster);
    SchemaRules newest = compile_as_new(req, some.last, schema, level), later = newest;
    refuse_errors(req, newest, (SchemaRules){0});
    for (some.last--; releases_exist(some); some.last--) {
        if (!cel_adds_library(cel_release_for_new(some.last + 1)))
            continue;
        SchemaRules compiled = compile_as_new(req, some.last, schema, level);
        Proviso earlier = request_limit_to(req, some);
        refuse_errors(req, compiled, later);
        request_set_proviso(req, earlier);
        later = compiled;
    }
    return newest;
}

static void check_level(Tally *tally, Node schema, Nesting level)
{
    Request *req = tally->req;
    EACH (rule, check_compilation(req, schema, level).rules) {
        check_fields(req, schema, rule.written);
        if (!rule.test)
            continue;
        if (rule.is_transition && level.unpaired)
            refuse(req, rule.written, "rule",
                   "cannot read oldSelf within a list that is not of type map");
        if (rule.old_is_optional && !rule.is_transition)
            refuse(req, rule.written, "optionalOldSelf", "is only for a rule that reads oldSelf");
        check_cost(tally, &rule, level.times < 0 ? (double)crd_most_values(schema) : level.times);
    }
}

static Nesting within(Nesting outer, Node bound, bool unpaired)
{
    double count = node_float(bound, -1);
    return (Nesting){.unpaired = outer.unpaired || unpaired,
                     .times = outer.times < 0 || count < 0 ? -1 : outer.times * count};
}

static void check_schema(Tally *tally, Node schema, Nesting level)
{
    if (!node_is_map(schema))
        return;
    if (node_count(node_member(schema, VALIDATIONS)))
        check_level(tally, schema, level);
    level.is_root = false;
    EACH_MEMBER (name, property, node_member(schema, "properties"))
        check_schema(tally, property, level);
    check_schema(tally, node_member(schema, "additionalProperties"),
                 within(level, node_member(schema, "maxProperties"), false));
    check_schema(tally, node_member(schema, "items"),
                 within(level, node_member(schema, "maxItems"),
                        !node_is(node_member(schema, "x-kubernetes-list-type"), "map")));
}

void crd_check_rules(Request *req, Node schema)
{
    /* What is stored may stay, whatever a new release makes of it. */
    EACH_ITEM (version, node_get(req->old, "/spec/versions"))
        if (node_equal(schema, node_get(version, "/schema/openAPIV3Schema")))
            return;
    if (cluster_settings(req->cluster)->kube_minor >= RULES_SINCE)
        check_schema(&(Tally){.req = req}, schema, (Nesting){.is_root = true, .times = 1});
}
