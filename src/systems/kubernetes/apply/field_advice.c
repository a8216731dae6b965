#include "systems/kubernetes/apply/field_advice.h"

#include "doc/json.h"
#include "doc/read.h"
#include "generated/catalogue/api.decode.h"
#include "kube/schema.h"

enum { SEARCH_STEPS = 3, MOST_HOLDERS = 3, SHORTEST_ENDING = 4 };

Finding *report_unknown_field(Request *req, Node value, const Trail *trail, const char *why)
{
    if (req->by || req->settling)
        return NULL;
    const char *field = trail_text(req->arena, trail);
    Finding *finding =
        req->apply & APPLY_LAX
            ? request_remark(req, RULE_API_DROPPED_FIELD, value,
                             "the unknown field %s is dropped%s", field, why)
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
    if (!trail || trail_depth(trail) <= trail_depth(root.trail))
        return root.schema;
    const Schema *parent = schema_at(root, trail->up);
    return trail->key ? schema_member(parent, trail->key) : schema_item(parent);
}

/* A search for the structs that have a misplaced field. */
typedef struct {
    Arena *arena;
    const char *key;
    const char *holder_name; /* if set, only structs under this name count */
    Strings holders;
} Search;

/* Looks exactly `depth` fields below `schema`, which stands at `path`. */
static void search_below(Search *search, const Schema *schema, const char *path, int depth)
{
    if (depth == 0 && schema_field(schema, search->key))
        PUSH(search->arena, &search->holders, *path ? path : "the top level");
    for (size_t i = 0; depth > 0 && schema->structure && i < schema->structure->count; i++) {
        const Field *field = &schema->structure->fields[i];
        const Schema *item = schema_item(field->schema), *inner = item ? item : field->schema;
        if (!inner->structure ||
            (depth == 1 && search->holder_name && !text_equal(field->name, search->holder_name)))
            continue;
        search_below(search, inner,
                     text_format(search->arena, "%s%s%s%s", path, *path ? "." : "", field->name,
                                 item ? "[]" : ""),
                     depth - 1);
    }
}

/* Looks `steps` away from where the field was written: straight down, straight up, or over to a
 * struct of the same name, as from a container's securityContext to the pod's. */
static bool advise_level(Arena *arena, Finding *finding, Typed root, const Trail *trail, int steps)
{
    Search search = {.arena = arena, .key = trail->key};
    const Trail *from = trail->up;
    for (int depth = steps; depth >= 0; depth--) {
        search_below(&search, schema_at(root, from), trail_text(arena, from), depth);
        if (!from || trail_depth(from) <= trail_depth(root.trail))
            break;
        search.holder_name = trail->up->key ? trail->up->key : "";
        do
            from = from->up;
        while (from && !schema_at(root, from)->structure);
    }
    if (!search.holders.count || search.holders.count > MOST_HOLDERS)
        return false;
    finding_label(finding, "at the wrong level");
    finding_fix(finding, "move it to %s", text_join(arena, search.holders, " or "));
    return true;
}

/* For `name` where the field is `secretName`, and `strategy` where it is `updateStrategy`. */
static bool advise_longer_name(Arena *arena, Finding *finding, const char *key, Strings names)
{
    const char *ending = text_lower(arena, key);
    EACH (name, names)
        if (strlen(key) >= SHORTEST_ENDING && text_ends_with(text_lower(arena, name), ending)) {
            finding_fix(finding, "rename it to %s, or remove it", name);
            return true;
        }
    return false;
}

void advise_field(Arena *arena, Finding *finding, Typed root, const Trail *trail)
{
    const Struct *parent = schema_at(root, trail->up)->structure;
    Strings names = {0};
    for (size_t i = 0; i < parent->count; i++)
        PUSH(arena, &names, parent->fields[i].name);
    /* In the order of likelihood. Nearly every struct next door has a `name`. */
    bool advised =
        (!text_equal(trail->key, "name") && advise_level(arena, finding, root, trail, 1)) ||
        advise_spelling(finding, trail, names) ||
        advise_longer_name(arena, finding, trail->key, names);
    for (int steps = 2; !advised && steps <= SEARCH_STEPS; steps++)
        advised = advise_level(arena, finding, root, trail, steps);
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
