#include "systems/kubernetes/crd/rules.h"

#include "generated/catalogue/crd.rules.h"
#include "systems/kubernetes/crd/crd.h"
#include "systems/kubernetes/crd/rule_type.h"
#include "systems/kubernetes/releases.h"

static const CelProgram *compile(const CelEnvironment *environment, Node source, CelKind wanted,
                                 const char **fault)
{
    Arena *arena = environment->arena;
    Error error = {.arena = arena};
    if (!*node_text(source) || node_has_flag(source, VALUE_UNKNOWN))
        return NULL;
    const CelProgram *program = cel_compile(environment, node_bytes(source), &error);
    if (program && cel_result_type(program)->kind == wanted)
        return program;
    *fault = program ? text_format(arena, "must be known to give %s, but gives %s",
                                   cel_type(wanted)->name,
                                   cel_type_text(arena, cel_result_type(program)))
                     : text_concat(arena, "does not compile: ", error.message, "");
    return NULL;
}

SchemaRules crd_compile_rules(Arena *arena, int release, Node schema, bool is_root)
{
    SchemaRules compiled = {.self = crd_rule_type(arena, schema, is_root)};
    const CelType *optional = cel_type_of(arena, CEL_OPTIONAL, NULL, compiled.self);
    CelEnvironment environment = {.arena = arena, .release = release};
    cel_declare(&environment, "self", SLOT_SELF, compiled.self);
    EACH_ITEM (written, node_member(schema, VALIDATIONS)) {
        SchemaRule rule = {written, .old_is_optional =
                                        node_is_true(node_member(written, "optionalOldSelf"))};
        cel_declare(&environment, "oldSelf", SLOT_OLD_SELF,
                    rule.old_is_optional ? optional : compiled.self);
        rule.test = compile(&environment, node_member(written, "rule"), CEL_BOOL, &rule.test_error);
        rule.message = compile(&environment, node_member(written, "messageExpression"), CEL_STRING,
                               &rule.message_error);
        rule.is_transition = rule.test && cel_reads(rule.test, SLOT_OLD_SELF);
        PUSH(arena, &compiled.rules, rule);
    }
    return compiled;
}

bool crd_field_path(Arena *arena, const char *path, Strings *keys)
{
    while (*path) {
        bool quoted = text_starts_with(path, "['");
        const char *start = path + (quoted ? 2 : 1);
        const char *end = quoted ? strstr(start, "']") : start + strcspn(start, ".[]");
        if (!end || (!quoted && (*path != '.' || end == start)))
            return false;
        PUSH(arena, keys,
             text_replace(arena, text_slice(arena, start, (size_t)(end - start)), "\\'", "'"));
        path = end + (quoted ? 2 : 0);
    }
    return true;
}

Node crd_schema_at(Arena *arena, Node schema, const char *path)
{
    Strings keys = {0};
    if (!crd_field_path(arena, path, &keys))
        return NO_NODE;
    EACH (key, keys) {
        Node properties = node_member(schema, "properties");
        schema = node_count(properties) ? node_member(properties, key)
                                        : node_member(schema, "additionalProperties");
    }
    return schema;
}

/* A stored CRD's schemas stay where they are, so their addresses name them. */
static SchemaRules rules_of(Request *req, const Place *place)
{
    static const char state_key;
    int release = cluster_releases(req->cluster).last;
    if (text_equal(req->id.group_kind, CRD_KIND))
        return crd_compile_rules(req->arena, release, place->schema, false);

    Arena *arena = cluster_arena(req->cluster);
    Map *known = cluster_state(req->cluster, &state_key, sizeof(Map));
    const char *address = text_from_int(req->arena, (intptr_t)place->schema.value);
    const SchemaRules *found = map_get(known, address);
    if (found)
        return *found;
    SchemaRules compiled = crd_compile_rules(arena, release, place->schema, !place->trail);
    map_put(arena, known, text_copy(arena, address), arena_copy(arena, &compiled, sizeof compiled));
    return compiled;
}

static const char *failure_message(CelRun *run, const SchemaRule *rule)
{
    const char *message = rule->message ? cel_message(run, rule->message) : "";
    if (!*message)
        message = node_text_at(rule->written, "/message");
    if (!*message)
        message = text_concat(run->arena, node_text_at(rule->written, "/rule"), " is false", "");
    return text_as_clause(run->arena, message);
}

static Finding *report_false(Conformance *walk, const Place *place, const SchemaRule *rule,
                             CelRun *run)
{
    Request *req = walk->req;
    Node at = cel_last_read(run, place->value);
    const Trail *trail = place->trail;
    Strings keys = {0};
    if (crd_field_path(req->arena, node_text_at(rule->written, "/fieldPath"), &keys) && keys.count)
        at = place->value;
    EACH (key, keys) {
        at = node_member(at, key);
        trail = arena_copy(req->arena, TRAIL_KEY(trail, key), sizeof(Trail));
    }
    bool tolerated = walk->ratchets && !rule->is_transition && place_is_unchanged(place);
    return (tolerated ? request_remark : request_deny)(
        req, RULE_CRD_RULE_VIOLATION, at, "%s breaks a rule of its schema%s: %s",
        trail ? trail_text(req->arena, trail) : "it",
        tolerated ? ", and passes only because it is unchanged" : "", failure_message(run, rule));
}

static void report(Conformance *walk, const Place *place, const SchemaRule *rule, CelRun *run,
                   CelValue result)
{
    Request *req = walk->req;
    const char *field = place->trail ? trail_text(req->arena, place->trail) : "it";
    Finding *finding;
    if (result.kind == CEL_UNKNOWN && !cel_is_exhausted(run))
        return;
    if (result.kind == CEL_UNKNOWN)
        finding =
            request_unknown(req, RULE_CRD_RULE_LIMIT_REACHED, place->value,
                            "a rule on %s is not evaluated, as it needs %s", field, result.text);
    else if (result.kind == CEL_ERROR)
        finding = request_deny(req, RULE_CRD_RULE_VIOLATION, cel_last_read(run, place->value),
                               "a rule of the schema cannot be run on %s: %s", field, result.text);
    else
        finding = report_false(walk, place, rule, run);
    finding_relate(finding, node_member(rule->written, "rule"), "the rule");
}

void conform_rules(Conformance *walk, const Place *place)
{
    Request *req = walk->req;
    if (!node_count(node_member(place->schema, VALIDATIONS)) || walk->on_trial ||
        walk->rule_steps > CEL_BUDGET || cluster_settings(req->cluster)->kube_minor < RULES_SINCE)
        return;
    SchemaRules compiled = rules_of(req, place);
    bool has_old = node_is_set(place->old);
    EACH_REF (rule, compiled.rules) {
        if (!rule->test || (rule->is_transition && !has_old && !rule->old_is_optional))
            continue;
        CelValue slots[RULE_SLOT_COUNT];
        CelRun run = cel_run_new(req->arena, slots);
        CelValue old = cel_from_node(&run, place->old.value, compiled.self);
        slots[SLOT_OLD_SELF] = !rule->old_is_optional ? old
                               : has_old              ? cel_some(&run, old)
                                                      : cel_none();
        slots[SLOT_SELF] = cel_from_node(&run, place->value.value, compiled.self);
        run.budget -= walk->rule_steps;
        CelValue result = cel_evaluate(&run, rule->test);
        if (!cel_is_true(result))
            report(walk, place, rule, &run, result);
        walk->rule_steps = CEL_BUDGET - run.budget;
        if (cel_is_exhausted(&run))
            return;
    }
}
