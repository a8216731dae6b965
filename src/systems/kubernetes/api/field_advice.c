#include "systems/kubernetes/api/field_advice.h"

#include "doc/json.h"
#include "doc/read.h"
#include "generated/catalogue/api.decode.h"
#include "kube/schema.h"

/* How far below an ancestor a misplaced field is looked for. */
enum { SEARCH_DEPTH = 3 };

Finding *report_unknown_field(Request *req, Node value, const Trail *trail, const char *why)
{
    if (req->by || req->settling)
        return NULL;
    const char *field = trail_text(req->arena, trail);
    Finding *finding =
        req->apply & APPLY_LAX
            ? request_remark(req, RULE_API_DROPPED_FIELD, value,
                             "the API server drops the unknown field %s%s", field, why)
            : request_deny(req, RULE_API_UNKNOWN_FIELD, value, "unknown field %s%s", field, why);
    finding->location = node_key_location(value, trail->key);
    if (!(req->apply & APPLY_LAX))
        request_stop(req);
    return finding;
}

bool advise_spelling(Finding *finding, const Trail *trail, Strings names)
{
    const char *meant = text_closest(trail->key, names);
    if (meant) {
        finding_label(finding, "did you mean %s?", meant);
        finding_fix(finding, "rename it to %s", meant);
    }
    return meant != NULL;
}

static const Schema *schema_at(Typed root, const Trail *trail)
{
    if (trail_depth(trail) <= trail_depth(root.trail))
        return root.schema;
    const Schema *parent = schema_at(root, trail->up);
    return trail->key ? schema_member(parent, trail->key) : schema_item(parent);
}

/* The path from `schema` to a struct that has `key`, exactly `depth` fields down; or NULL. */
static const char *holder_below(Arena *arena, const Schema *schema, const char *key, int depth)
{
    if (depth == 0)
        return schema_field(schema, key) ? "" : NULL;
    const Struct *structure = schema ? schema->structure : NULL;
    for (size_t i = 0; structure && i < structure->count; i++) {
        const Field *field = &structure->fields[i];
        const Schema *item = schema_item(field->schema);
        const char *rest = holder_below(arena, item ? item : field->schema, key, depth - 1);
        if (rest)
            return text_format(arena, ".%s%s%s", field->name, item ? "[]" : "", rest);
    }
    return NULL;
}

/* The nearest struct that has the field: `steps` up and down from where it was written. */
static const char *holder_at_distance(Arena *arena, Typed root, const Trail *trail, int steps)
{
    const Trail *from = trail->up;
    for (int depth = steps; depth >= 0; depth--) {
        const char *below = depth > SEARCH_DEPTH
                                ? NULL
                                : holder_below(arena, schema_at(root, from), trail->key, depth);
        if (below)
            return from ? text_concat(arena, trail_text(arena, from), below, "") : below + !!*below;
        if (trail_depth(from) <= trail_depth(root.trail))
            break;
        do
            from = from->up;
        while (from && !schema_at(root, from)->structure);
    }
    return NULL;
}

static bool advise_level(Arena *arena, Finding *finding, Typed root, const Trail *trail, int steps)
{
    const char *holder = holder_at_distance(arena, root, trail, steps);
    if (holder) {
        finding_label(finding, "at the wrong level");
        finding_fix(finding, "move it to %s", *holder ? holder : "the top level");
    }
    return holder != NULL;
}

void advise_field(Arena *arena, Finding *finding, Typed root, const Trail *trail)
{
    const Struct *parent = schema_at(root, trail->up)->structure;
    Strings names = {0};
    for (size_t i = 0; i < parent->count; i++)
        PUSH(arena, &names, parent->fields[i].name);
    /* An exact name next door is likelier than a slip, and a slip than a name far away. */
    if (advise_level(arena, finding, root, trail, 1) || advise_spelling(finding, trail, names))
        return;
    for (size_t i = 0; i < parent->count; i++)
        if (strlen(trail->key) > 3 &&
            strstr(text_lower(arena, names.items[i]), text_lower(arena, trail->key))) {
            finding_fix(finding, "rename it to %s, or remove it", names.items[i]);
            return;
        }
    for (int steps = 2; steps <= SEARCH_DEPTH; steps++)
        if (advise_level(arena, finding, root, trail, steps))
            return;
}

static void advise_quoting(Request *req, Finding *finding, Node value, unsigned wanted)
{
    bool is_secret = node_has_flag(value, VALUE_SECRET);
    if (wanted & 1U << NODE_STRING) {
        finding_fix(finding, "put it in quotes");
        if (is_secret)
            return;
        if (!node_is(value, node_spelling(value)))
            finding_label(finding, "YAML reads this as %s", node_text(value));
        finding_replace(finding, value, text_concat(req->arena, "\"", node_spelling(value), "\""));
    } else if (node_is_string(value) && !is_secret &&
               wanted & 1U << node_type(read_yaml(req->arena, node_text(value))) &&
               !(wanted & (1U << NODE_LIST | 1U << NODE_MAP))) {
        finding_fix(finding, "remove the quotes");
        finding_replace(finding, value, node_text(value));
    }
}

void report_wrong_type(Request *req, RuleId rule, Node value, const Trail *trail,
                       const char *expected, unsigned wanted)
{
    const char *field = trail_text(req->arena, trail);
    Finding *finding = request_deny(req, rule, value, "%s must be %s, not %s", field, expected,
                                    node_type_name(value));
    if (wanted == 1U << NODE_LIST)
        finding_fix(finding, "write each entry as an item that starts with \"- \"");
    else if (wanted == 1U << NODE_MAP)
        finding_fix(finding, node_is_list(value) ? "write \"key: value\" lines, without \"- \""
                                                 : "write it as \"key: value\" lines");
    else if (node_is_scalar(value))
        advise_quoting(req, finding, value, wanted);
}
