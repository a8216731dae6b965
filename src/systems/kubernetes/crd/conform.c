#include "systems/kubernetes/crd/conform.h"

#include "base/buffer.h"
#include "doc/json.h"
#include "doc/member_index.h"
#include "generated/catalogue/crd.h"
#include "systems/kubernetes/apply/field_advice.h"
#include "systems/kubernetes/apply/stages.h"
#include "systems/kubernetes/crd/catalogue.h"
#include "systems/kubernetes/crd/crd.h"
#include "systems/kubernetes/crd/rules.h"

enum { RATCHETING_SINCE = 30, CHOICES_SHOWN = 12 };

bool place_is_unchanged(const Place *place)
{
    while (place && !node_exists(place->old))
        place = place->outer;
    return place && node_equal(place->value, place->old);
}

bool conform_fails(Conformance *walk, const Place *place)
{
    if (!walk->on_trial && walk->ratchets && place_is_unchanged(place))
        return false;
    walk->faults++;
    return !walk->on_trial;
}

Finding *conform_deny(Conformance *walk, const Place *place, Node keyword, const char *format, ...)
{
    Request *req = walk->req;
    va_list arguments;
    va_start(arguments, format);
    const char *reason = text_vformat(req->arena, format, arguments);
    va_end(arguments);
    Finding *finding =
        request_deny(req, walk->rule, place->value, "%s %s",
                     place->trail ? trail_text(req->arena, place->trail) : "it", reason);
    finding_relate(finding, keyword, "the schema");
    return finding;
}

static bool conform_type(Conformance *walk, const Place *place)
{
    static const struct {
        const char *type, *words;
        unsigned accepted;
    } types[] = {
        {"string", "a string", 1U << NODE_STRING},
        {"object", "a mapping", 1U << NODE_MAP},
        {"array", "a list", 1U << NODE_LIST},
        {"integer", "an integer", 1U << NODE_INT},
        {"boolean", "true or false", 1U << NODE_BOOL},
        {"number", "a number", 1U << NODE_INT | 1U << NODE_FLOAT},
        {"int-or-string", "an integer or a string", 1U << NODE_INT | 1U << NODE_STRING},
    };
    const char *type = node_is_true(node_member(place->schema, "x-kubernetes-int-or-string"))
                           ? "int-or-string"
                           : node_text(node_member(place->schema, "type"));
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        if (!text_equal(type, types[i].type))
            continue;
        bool fits = types[i].accepted & 1U << node_type(place->value);
        if (!fits && conform_fails(walk, place))
            report_wrong_type(walk->req, walk->rule, place->value, place->trail, types[i].words,
                              types[i].accepted);
        return fits;
    }
    return true;
}

static void conform_enum(Conformance *walk, const Place *place)
{
    Node choices = node_member(place->schema, "enum");
    EACH_ITEM (choice, choices)
        if (node_equal(choice, place->value))
            return;
    if (!node_count(choices))
        return;
    Arena *arena = walk->req->arena;
    Strings texts = {0}, shown = {0};
    EACH_ITEM (choice, choices) {
        PUSH(arena, &texts, node_text(choice));
        if (choice_at.index <= CHOICES_SHOWN)
            PUSH(arena, &shown, choice_at.index < CHOICES_SHOWN ? node_show(arena, choice) : "...");
    }
    const char *meant =
        node_is_string(place->value) ? text_closest(node_text(place->value), texts) : NULL;
    if ((walk->may_be_outdated && !meant) || !conform_fails(walk, place))
        return;
    Finding *finding = conform_deny(walk, place, choices, "is %s, which is none of %s",
                                    node_show(arena, place->value), text_join(arena, shown, ", "));
    if (meant) {
        finding_fix(finding, "write %s", meant);
        finding_replace(finding, place->value, meant);
    }
}

static void conform_count(Conformance *walk, const Place *place, const char *least,
                          const char *most, const char *noun)
{
    Node low = node_member(place->schema, least), high = node_member(place->schema, most);
    int64_t count = (int64_t)node_count(place->value);
    bool too_few = count < node_int(low, 0);
    if ((too_few || count > node_int(high, INT64_MAX)) && conform_fails(walk, place))
        conform_deny(walk, place, too_few ? low : high, "has %s, and must have at %s %s",
                     text_count(walk->req->arena, count, noun), too_few ? "least" : "most",
                     node_text(too_few ? low : high));
}

static void require(Conformance *walk, const Place *place, Node member, const char *key,
                    Node keyword)
{
    if (!node_exists(member) && conform_fails(walk, place))
        finding_fix(conform_deny(walk,
                                 &(Place){.value = member, .trail = TRAIL_KEY(place->trail, key)},
                                 keyword, "is required"),
                    "add %s", key);
}

static void conform_object(Conformance *walk, const Place *place)
{
    Arena *arena = walk->req->arena;
    MemberIndex properties = member_index(arena, node_member(place->schema, "properties"));
    MemberIndex members = member_index(arena, place->value), old = member_index(arena, place->old);
    Node others = node_member(place->schema, "additionalProperties");
    Node embedded = node_member(place->schema, "x-kubernetes-embedded-resource");
    conform_count(walk, place, "minProperties", "maxProperties", "field");
    EACH_ITEM (key, node_member(place->schema, "required"))
        require(walk, place, member_index_get(&members, node_text(key)), node_text(key), key);
    if (node_is_true(embedded)) {
        require(walk, place, node_member(place->value, "apiVersion"), "apiVersion", embedded);
        require(walk, place, node_member(place->value, "kind"), "kind", embedded);
    }
    EACH_MEMBER (key, value, place->value) {
        Node property = member_index_get(&properties, key);
        Place member = {node_exists(property) ? property : others, value,
                        member_index_get(&old, key), TRAIL_KEY(place->trail, key), place};
        if (node_is_false(member.schema) && conform_fails(walk, place))
            conform_deny(walk, &member, others, "is not allowed");
        else if (node_is_map(member.schema))
            conform(walk, &member);
    }
}

/* Of an item of a set, or with `names` of a list of type map. */
static const char *item_key(Arena *arena, Node names, Node item)
{
    if (!node_count(names))
        return json_write(arena, item, WRITE_SORTED | WRITE_SECRETS);
    Buffer key = buffer_new(arena);
    EACH_ITEM (name, names) {
        buffer_add(&key, node_text(node_member(item, node_text(name))));
        buffer_add_char(&key, '\n');
    }
    return key.text;
}

static void deny_duplicate(Conformance *walk, const Place *item, Node names, Node first)
{
    Arena *arena = walk->req->arena;
    Strings parts = {0};
    bool is_known = !node_has_flag(item->value, VALUE_UNKNOWN);
    EACH_ITEM (name, names) {
        PUSH(arena, &parts, node_text(name));
        is_known &= !node_has_flag(node_member(item->value, node_text(name)), VALUE_UNKNOWN);
    }
    if (!is_known || !conform_fails(walk, item->outer))
        return;
    Finding *finding = conform_deny(walk, item, NO_NODE, "has the same %s as an earlier entry",
                                    parts.count ? text_join(arena, parts, " and ") : "value");
    finding_relate(finding, first, "the earlier entry");
    finding_fix(finding, "remove one of the two");
}

static void conform_list(Conformance *walk, const Place *place)
{
    Arena *arena = walk->req->arena;
    const char *type = node_text(node_member(place->schema, "x-kubernetes-list-type"));
    Node names = node_member(place->schema, "x-kubernetes-list-map-keys");
    bool is_keyed = text_equal(type, "map"), is_unique = is_keyed || text_equal(type, "set");
    Map old = {0}, seen = {0};
    conform_count(walk, place, "minItems", "maxItems", "item");
    EACH_ITEM (item, is_keyed ? place->old : NO_NODE)
        map_put(arena, &old, item_key(arena, names, item), item.value);
    EACH_ITEM (value, place->value) {
        Place item = {node_member(place->schema, "items"), value, NO_NODE,
                      TRAIL_INDEX(place->trail, value_at.index), place};
        if (is_unique) {
            const char *key = item_key(arena, names, value);
            void **first = map_slot(arena, &seen, key);
            if (*first)
                deny_duplicate(walk, &item, names, node_of(*first));
            else
                *first = (void *)value.value;
            item.old = node_of(map_get(&old, key));
        }
        conform(walk, &item);
    }
}

/* How many of `schemas` the value fits. Where it holds an unknown, that is not certain. */
static size_t count_fits(Conformance *trial, const Place *place, Node schemas)
{
    size_t fits = 0;
    for (size_t i = 0; i < (node_is_list(schemas) ? node_count(schemas) : 1); i++) {
        Place branch = *place;
        branch.schema = node_is_list(schemas) ? node_at(schemas, i) : schemas;
        trial->faults = 0;
        conform(trial, &branch);
        fits += trial->faults == 0;
    }
    return fits;
}

static void conform_choice(Conformance *walk, const Place *place, const char *keyword, Node schemas)
{
    Conformance trial = {.req = walk->req, .on_trial = true};
    size_t fits = count_fits(&trial, place, schemas);
    bool holds = text_equal(keyword, "not")     ? fits == 0
                 : text_equal(keyword, "oneOf") ? fits == 1
                                                : fits > 0;
    walk->saw_unknown |= trial.saw_unknown;
    if (holds || trial.saw_unknown || !conform_fails(walk, place))
        return;
    if (text_equal(keyword, "not"))
        conform_deny(walk, place, schemas, "has a form that the schema rules out");
    else
        conform_deny(walk, place, schemas, "must have %s of the %zu forms under %s, and has %zu",
                     text_equal(keyword, "oneOf") ? "exactly one" : "one", node_count(schemas),
                     keyword, fits);
}

static void conform_combinations(Conformance *walk, const Place *place)
{
    EACH_MEMBER (keyword, schemas, place->schema) {
        if (!node_count(schemas))
            continue;
        if (TEXT_IS_ONE_OF(keyword, "anyOf", "oneOf", "not"))
            conform_choice(walk, place, keyword, schemas);
        EACH_ITEM (schema, text_equal(keyword, "allOf") ? schemas : NO_NODE) {
            Place part = *place;
            part.schema = schema;
            conform(walk, &part);
        }
    }
}

void conform(Conformance *walk, const Place *place)
{
    if (node_has_flag(place->value, VALUE_UNKNOWN)) {
        walk->saw_unknown = true;
        return;
    }
    if ((!node_is_set(place->value) && node_is_true(node_member(place->schema, "nullable"))) ||
        !conform_type(walk, place))
        return;
    size_t faults = walk->faults;
    conform_enum(walk, place);
    if (node_is_map(place->value))
        conform_object(walk, place);
    else if (node_is_list(place->value))
        conform_list(walk, place);
    else
        conform_scalar(walk, place);
    conform_combinations(walk, place);
    /* Rules take the schema for granted. */
    if (walk->faults == faults && !walk->may_be_outdated)
        conform_rules(walk, place);
}

static void validate_custom_resource(Request *req, Node object)
{
    if (kind_find(req->id.api_version, req->id.kind))
        return;
    Definition definition = crd_find(req->cluster, req->id);
    Node schema = definition.schema;
    if (!definition.object)
        catalogue_check(req, object);
    if (!node_exists(schema))
        return;
    Conformance walk = {.req = req,
                        .rule = RULE_CRD_INVALID_VALUE,
                        .ratchets = api_release(req->cluster) >= RATCHETING_SINCE};
    conform(&walk, &(Place){.schema = schema, .value = object, .old = crd_stored(req)});
}

const Stage custom_resource_stage = {.name = "api-server",
                                     .phase = PHASE_VALIDATE,
                                     .on = ON_WRITE,
                                     .validate = validate_custom_resource};
