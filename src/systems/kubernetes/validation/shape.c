#include "systems/kubernetes/validation/shape.h"

#include "base/buffer.h"
#include "base/map.h"
#include "doc/edit.h"
#include "doc/json.h"

#include <inttypes.h>

/* The way down through an object. */
typedef struct {
    Request *req;
    Releases releases;          /* those that the shapes on the way hold for */
    const Condition *condition; /* the innermost one that was met */
    Node cause;                 /* the value that met it */
    Node keys_of;               /* while a key is checked, its map */
} Walk;

/* `valid` may be NULL. It has passed `shape`, so what `value` shares with it is not walked. */
static void walk_value(const Walk *walk, const Shape *shape, Node value, const Value *valid);

static const char *dotted(Arena *arena, const char *pointer)
{
    return text_replace(arena, pointer + 1, "/", ".");
}

/* `usual` or the shape's own words, and the condition under which they hold. */
static const char *complaint(const Walk *walk, const Shape *shape, const char *usual)
{
    Arena *arena = walk->req->arena;
    const Condition *condition = walk->condition;
    const char *words = shape->says ? shape->says : usual;

    if (!condition)
        return words;
    const char *value = !condition->values   ? "set"
                        : condition->negated ? list_of(arena, condition->values, "or")
                                             : node_text(walk->cause);
    return text_format(arena, "%s %s %s is %s", words, condition->negated ? "unless" : "when",
                       dotted(arena, condition->path), value);
}

static RuleId rule_of(const Shape *shape, RuleId usual)
{
    return shape->rule ? shape->rule : usual;
}

static void conclude(const Walk *walk, const Shape *shape, Finding *finding)
{
    if (shape->fix)
        finding_fix(finding, "%s", shape->fix);
    if (node_exists(walk->cause) && walk->cause.value == walk->cause.nearest)
        finding_add_cause(finding, walk->cause, "because of this");
}

/* `better` is a value to write instead, or NULL. */
static Finding *refuse_scalar(const Walk *walk, const Shape *shape, RuleId rule, Node value,
                              const char *usual, const char *better)
{
    const char *words = complaint(walk, shape, usual);
    bool is_key = node_exists(walk->keys_of);
    Finding *finding =
        is_key ? field_invalid_key(walk->req, rule, walk->keys_of, node_text(value), words)
               : field_invalid(walk->req, rule, value, "%s", words);
    if (better && !node_has_flag(value, VALUE_SECRET))
        suggest(finding, value, better);
    conclude(walk, shape, finding);
    return finding;
}

static void refuse_format(const Walk *walk, const Shape *shape, Node value, const char *fault)
{
    RuleId rule = rule_of(shape, RULE_API_INVALID_VALUE);
    int64_t number;
    bool is_quoted_number = shape->min && text_to_int(node_text(value), &number);
    const char *better = NULL;

    if (!is_quoted_number && (rule == RULE_API_INVALID_NAME || rule == RULE_API_INVALID_LABEL))
        better = name_mend(walk->req->arena, node_text(value), shape->format);
    Finding *finding = refuse_scalar(walk, shape, rule, value, fault, better);
    if (is_quoted_number) {
        finding_fix(finding, "write the number without quotes");
        finding_replace(finding, value, node_text(value));
    }
}

static void refuse_choice(const Walk *walk, const Shape *shape, Node value)
{
    Arena *arena = walk->req->arena;
    Strings choices = {0};
    const char *better = NULL;

    for (Words choice = shape->choices; *choice; choice++) {
        PUSH(arena, &choices, *choice);
        if (text_equal(text_lower(arena, *choice), text_lower(arena, node_text(value))))
            better = *choice;
    }
    if (!better)
        better = choices.count == 1 ? choices.items[0] : text_closest(node_text(value), choices);
    refuse_scalar(walk, shape, rule_of(shape, RULE_API_UNSUPPORTED_VALUE), value,
                  text_concat(arena, "must be ", list_of(arena, shape->choices, "or"), ""), better);
}

static void check_range(const Walk *walk, const Shape *shape, Node value)
{
    Arena *arena = walk->req->arena;
    int64_t number = node_int(value, 0);
    const int64_t *bound = shape->min && number < *shape->min   ? shape->min
                           : shape->max && number > *shape->max ? shape->max
                                                                : NULL;
    if (!bound)
        return;
    const char *range =
        !shape->max   ? text_format(arena, "must be at least %" PRId64, *bound)
        : !shape->min ? text_format(arena, "must be at most %" PRId64, *bound)
        : *shape->min == *shape->max
            ? text_format(arena, "must be %" PRId64, *bound)
            : text_format(arena, "must be from %" PRId64 " to %" PRId64, *shape->min, *shape->max);
    RuleId rule = shape->format ? RULE_API_OUT_OF_RANGE : rule_of(shape, RULE_API_OUT_OF_RANGE);
    bool only_one = shape->min && shape->max && *shape->min == *shape->max;
    refuse_scalar(walk, shape, rule, value, range, only_one ? text_from_int(arena, *bound) : NULL);
}

static void walk_scalar(const Walk *walk, const Shape *shape, Node value)
{
    const char *text = node_text(value), *fault;

    if (shape->format && node_is_string(value) && (fault = shape->format(text)))
        refuse_format(walk, shape, value, fault);
    if (shape->choices && !text_in(text, shape->choices))
        refuse_choice(walk, shape, value);
    if (shape->none_of && text_in(text, shape->none_of))
        refuse_scalar(walk, shape, rule_of(shape, RULE_API_UNSUPPORTED_VALUE), value,
                      "that is not allowed", NULL);
    if ((shape->min || shape->max) && node_type(value) == NODE_INT)
        check_range(walk, shape, value);
    if (shape->max_length && value.value->length > shape->max_length)
        refuse_scalar(walk, shape, rule_of(shape, RULE_API_TOO_LARGE), value,
                      text_format(walk->req->arena, "must be at most %zu bytes", shape->max_length),
                      NULL);
}

/* What must differ between the items of a list; NULL for an item that lacks the first key. */
static const char *identity_in_list(Arena *arena, Node item, Words keys)
{
    Node first = *keys ? node_member(item, *keys) : item;
    if (!node_is_set(first) || node_has_flag(first, VALUE_UNKNOWN))
        return NULL;
    const char *identity = node_text(first);
    while (*keys && *++keys)
        identity = text_concat(arena, identity, "\n", node_text(node_member(item, *keys)));
    return identity;
}

static void check_unique(const Walk *walk, const Shape *shape, Node list)
{
    Arena *arena = walk->req->arena;
    const char *key = shape->unique[0];
    Map seen = {0};

    EACH_ITEM (item, list) {
        const char *identity = identity_in_list(arena, item, shape->unique);
        if (!identity)
            continue;
        Node again = key ? node_member(item, key) : item;
        const Value *first = map_get(&seen, identity);
        if (!first) {
            map_put(arena, &seen, identity, again.value);
            continue;
        }
        Finding *finding = field_duplicate(walk->req, rule_of(shape, RULE_API_DUPLICATE_ENTRY),
                                           again, node_child(list, first));
        if (key)
            finding_fix(finding, "remove one of the two, or change its %s",
                        list_of(arena, shape->unique, "or"));
        conclude(walk, shape, finding);
    }
}

static void walk_list(const Walk *walk, const Shape *shape, Node list, const Value *valid)
{
    if (shape->unique && node_count(list) > 1)
        check_unique(walk, shape, list);
    if (shape->items)
        EACH_ITEM (item, list)
            walk_value(walk, shape->items, item, node_at(node_of(valid), item_at.index).value);
}

static void check_presence(const Walk *walk, const Shape *shape, Node map)
{
    for (Words path = shape->required; path && *path; path++)
        if (!node_has(map, *path))
            conclude(walk, shape,
                     field_required(walk->req, rule_of(shape, RULE_API_REQUIRED_FIELD), map, *path,
                                    complaint(walk, shape, "is required")));
    for (Words path = shape->forbidden; path && *path; path++)
        if (node_has(map, *path))
            conclude(walk, shape,
                     field_error(walk->req, rule_of(shape, RULE_API_FORBIDDEN_FIELD),
                                 node_get(map, *path), "%s",
                                 complaint(walk, shape, "is not allowed")));
}

static void check_alternatives(const Walk *walk, const Shape *shape, Node map, Words keys)
{
    Request *req = walk->req;
    const char *chosen = NULL;

    EACH_MEMBER (key, value, map) {
        if (!text_in(key, keys))
            continue;
        if (keys == shape->any_of)
            return;
        if (chosen) {
            Finding *finding = field_error(req, RULE_API_CONFLICTING_FIELDS, value,
                                           "cannot be set together with %s", chosen);
            finding_fix(finding, "keep either %s or %s", chosen, key);
            finding_add_cause(finding, node_member(map, chosen), "%s is set here", chosen);
        }
        chosen = key;
    }
    if (chosen || keys == shape->at_most_one)
        return;
    const char *wanted = list_of(req->arena, keys, "or");
    Finding *finding =
        field_error(req, rule_of(shape, RULE_API_REQUIRED_FIELD), map, "%s",
                    complaint(walk, shape, text_concat(req->arena, "needs ", wanted, "")));
    finding_fix(finding, "add %s", wanted);
    conclude(walk, shape, finding);
}

static void walk_key(const Walk *walk, const Shape *shape, Node map, const char *key, uint8_t flags)
{
    Value text = {.text = key, .length = (uint32_t)strlen(key), .type = NODE_STRING};
    text.flags = flags;
    Walk among_keys = *walk;
    among_keys.keys_of = map;
    walk_value(&among_keys, shape, node_of(&text), NULL);
}

const Shape *shape_find(const ShapeField *fields, const char *key)
{
    while (fields->key && !text_equal(fields->key, key))
        fields++;
    return fields->shape;
}

/* Edits mostly keep members in their places. `map` may be NULL. */
static const Value *member_in_place(const Value *map, size_t index, const char *key)
{
    return map && index < map->length && text_equal(map->members[index].key, key)
               ? map->members[index].value
               : NULL;
}

static void walk_map(const Walk *walk, const Shape *shape, Node map, const Value *valid)
{
    Words alternatives[] = {shape->one_of, shape->at_most_one, shape->any_of};

    check_presence(walk, shape, map);
    for (size_t i = 0; i < COUNT_OF(alternatives); i++)
        if (alternatives[i])
            check_alternatives(walk, shape, map, alternatives[i]);
    if (!shape->fields && !shape->keys && !shape->values)
        return;
    EACH_MEMBER (key, value, map) {
        const Value *valid_member = member_in_place(valid, value_at.index, key);
        if (valid_member == value.value)
            continue;
        const Shape *own = shape->fields ? shape_find(shape->fields, key) : NULL;
        if (shape->keys)
            walk_key(walk, shape->keys, map, key, value.value->flags & VALUE_SECRET);
        if (shape->values)
            walk_value(walk, shape->values, value, valid_member);
        if (own)
            walk_value(walk, own, value, valid_member);
    }
}

static void walk_constraints(const Walk *walk, const Shape *shape, Node value, const Value *valid)
{
    if (shape->never)
        conclude(walk, shape,
                 field_error(walk->req, rule_of(shape, RULE_API_FORBIDDEN_FIELD), value, "%s",
                             complaint(walk, shape, "")));
    if (shape->max_items && node_count(value) > shape->max_items)
        conclude(
            walk, shape,
            field_error(
                walk->req, RULE_API_TOO_LARGE, value, "has %zu entries, but %s", node_count(value),
                complaint(walk, shape,
                          text_format(walk->req->arena, "takes at most %zu", shape->max_items))));
    if (node_is_map(value))
        walk_map(walk, shape, value, valid);
    else if (node_is_list(value))
        walk_list(walk, shape, value, valid);
    else
        walk_scalar(walk, shape, value);
    for (const Shape *const *part = shape->all; part && *part; part++)
        walk_value(walk, *part, value, valid);
    if (shape->check)
        shape->check(walk->req, value);
}

static void walk_if_met(const Walk *walk, const Shape *shape, Node value, const Value *valid)
{
    const Condition *when = &shape->when;
    if (!when->path) {
        walk_constraints(walk, shape, value, valid);
        return;
    }
    Node cause = node_get(value, when->path);
    bool met = when->values ? text_in(node_text(cause), when->values) : node_is_set(cause);
    if (met != when->negated && !node_has_flag(cause, VALUE_UNKNOWN))
        walk_constraints(&(Walk){walk->req, walk->releases, when, cause, NO_NODE}, shape, value,
                         NULL);
}

/* A warning that only later releases give is left out. */
static void walk_in_some_releases(const Walk *walk, const Shape *shape, Node value,
                                  const Value *valid)
{
    Walk limited = *walk;
    limited.releases =
        releases_within(walk->releases, shape->since, shape->until ? shape->until : RELEASE_NEVER);
    if (!releases_exist(limited.releases) ||
        (shape->rule && shape->rule->level != LEVEL_ERROR && shape->since > release_of(walk->req)))
        return;
    Proviso earlier = request_limit_to(walk->req, limited.releases);
    walk_if_met(&limited, shape, value, valid);
    request_set_proviso(walk->req, earlier);
}

static void walk_value(const Walk *walk, const Shape *shape, Node value, const Value *valid)
{
    if (value.value == valid || !node_is_set(value) || node_has_flag(value, VALUE_UNKNOWN) ||
        (shape->only && shape->only != walk->req->operation))
        return;
    if (valid && (valid->type != value.value->type || valid->flags & VALUE_UNKNOWN))
        valid = NULL;
    if (shape->since > walk->releases.first || (shape->until && shape->until < walk->releases.last))
        walk_in_some_releases(walk, shape, value, valid);
    else
        walk_if_met(walk, shape, value, valid);
}

void shape_check_differences(Request *req, const Shape *shape, Node value, Node valid)
{
    walk_value(&(Walk){.req = req, .releases = cluster_releases(req->cluster)}, shape, value,
               valid.value);
}

void shape_check(Request *req, const Shape *shape, Node value)
{
    shape_check_differences(req, shape, value, NO_NODE);
}
