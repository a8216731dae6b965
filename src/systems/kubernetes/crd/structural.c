#include "systems/kubernetes/crd/structural.h"

#include "doc/json.h"
#include "generated/catalogue/crd.h"
#include "systems/kubernetes/crd/conform.h"
#include "systems/kubernetes/crd/formats.h"
#include "systems/kubernetes/crd/rules.h"
#include "systems/kubernetes/crd/shape.h"

#define INT_OR_STRING "x-kubernetes-int-or-string"
#define PRESERVE "x-kubernetes-preserve-unknown-fields"
#define EMBEDDED "x-kubernetes-embedded-resource"
#define LIST_TYPE "x-kubernetes-list-type"
#define LIST_KEYS "x-kubernetes-list-map-keys"
#define MAP_TYPE "x-kubernetes-map-type"

typedef struct {
    Request *req;
    Node schema;
    const Trail *trail;
} Site;

static Node keyword(Site site, const char *name)
{
    return node_member(site.schema, name);
}

/* Below `items` nothing is decoded, so that zeros are still there. */
static bool states(Site site, const char *name)
{
    Node value = keyword(site, name);
    return node_count(value) || (*node_text(value) && !node_is_false(value));
}

static bool has_type(Site site, const char *type)
{
    return node_is(keyword(site, "type"), type);
}

static void refuse_if(bool fault, Site site, const char *name, const char *reason)
{
    if (fault && !node_has_flag(keyword(site, name), VALUE_UNKNOWN))
        request_deny(site.req, RULE_CRD_INVALID_SCHEMA, keyword(site, name), "%s %s",
                     trail_text(site.req->arena, TRAIL_KEY(site.trail, name)), reason);
}

static void check_keywords(Site site)
{
    EACH_MEMBER (name, value, site.schema)
        if (TEXT_IS_ONE_OF(name, "$ref", "$schema", "id", "definitions", "dependencies",
                           "patternProperties", "additionalItems"))
            refuse_if(states(site, name), site, name, "is not supported");
    refuse_if(states(site, "uniqueItems"), site, "uniqueItems",
              "is not supported: use " LIST_TYPE ": set");
    refuse_if(node_is_list(keyword(site, "items")), site, "items",
              "must be one schema, not a list");
    refuse_if(node_is_false(keyword(site, PRESERVE)), site, PRESERVE, "must be true or absent");
    Node others = keyword(site, "additionalProperties");
    refuse_if(states(site, "properties") && node_is_set(others) && !node_is_true(others), site,
              "additionalProperties", "cannot stand beside properties");
    Node pattern = keyword(site, "pattern");
    Error error = {.arena = site.req->arena};
    if (node_is_set(pattern) && !crd_pattern(site.req->cluster, node_text(pattern)) &&
        !regex_compile(error.arena, node_text(pattern), &error))
        refuse_if(true, site, "pattern",
                  text_concat(error.arena, "is no regular expression of Go: ", error.message, ""));
}

static void check_type(Site site)
{
    const char *type = node_text(keyword(site, "type"));
    if (*type)
        refuse_if(
            !TEXT_IS_ONE_OF(type, "string", "object", "array", "integer", "boolean", "number"),
            site, "type", "must be string, integer, number, boolean, object or array");
    else
        refuse_if(!states(site, INT_OR_STRING) && !states(site, PRESERVE), site, "type",
                  "is required");
    refuse_if(has_type(site, "array") && !node_is_set(keyword(site, "items")), site, "items",
              "is required of an array");
    if (states(site, INT_OR_STRING)) {
        refuse_if(states(site, PRESERVE), site, PRESERVE, "cannot stand beside " INT_OR_STRING);
    } else if (states(site, EMBEDDED)) {
        refuse_if(!has_type(site, "object"), site, "type",
                  "must be object for an embedded resource");
        refuse_if(!states(site, PRESERVE) && !states(site, "properties"), site, "properties",
                  "is required of an embedded resource, unless it preserves unknown fields");
    }
    if (states(site, MAP_TYPE)) {
        refuse_if(!has_type(site, "object"), site, MAP_TYPE, "is only for an object");
        refuse_if(!TEXT_IS_ONE_OF(node_text(keyword(site, MAP_TYPE)), "atomic", "granular"), site,
                  MAP_TYPE, "must be atomic or granular");
    }
}

static void check_list_keys(Site site, Site items)
{
    refuse_if(!states(site, LIST_KEYS), site, LIST_KEYS, "is required of a list of type map");
    refuse_if(!has_type(items, "object"), items, "type", "must be object in a list of type map");
    EACH_ITEM (name, has_type(items, "object") ? keyword(site, LIST_KEYS) : NO_NODE) {
        Site key = {site.req, node_member(keyword(items, "properties"), node_text(name)), NULL};
        const char *fault = !node_exists(key.schema) ? "is no property of the items"
                            : has_type(key, "object") || has_type(key, "array") ? "is no scalar"
                            : states(key, "nullable")                           ? "is nullable"
                            : !node_is_set(keyword(key, "default")) &&
                                    !node_contains(keyword(items, "required"), node_text(name))
                                ? "is neither required nor has a default"
                                : NULL;
        if (fault)
            request_deny(site.req, RULE_CRD_INVALID_SCHEMA, name, "the key %s of the list %s %s",
                         node_show(site.req->arena, name), trail_text(site.req->arena, site.trail),
                         fault);
    }
}

static void check_list_type(Site site)
{
    const char *type = node_text(keyword(site, LIST_TYPE));
    Site items = {site.req, keyword(site, "items"), TRAIL_KEY(site.trail, "items")};
    refuse_if(states(site, LIST_KEYS) && !text_equal(type, "map"), site, LIST_TYPE,
              "must be map where there are " LIST_KEYS);
    if (!*type)
        return;
    refuse_if(!has_type(site, "array"), site, LIST_TYPE, "is only for an array");
    refuse_if(!TEXT_IS_ONE_OF(type, "atomic", "set", "map"), site, LIST_TYPE,
              "must be atomic, set or map");
    refuse_if(!text_equal(type, "atomic") && states(items, "nullable"), items, "nullable",
              "must be false in a set or a list of type map");
    if (text_equal(type, "map"))
        check_list_keys(site, items);
    if (text_equal(type, "set"))
        refuse_if(has_type(items, "object") && !node_is(keyword(items, MAP_TYPE), "atomic"), items,
                  MAP_TYPE, "must be atomic for the objects of a set");
}

static void check_default(Site site)
{
    Node fallback = keyword(site, "default");
    if (!node_is_set(fallback))
        return;
    const Trail *trail = TRAIL_KEY(site.trail, "default");
    Conformance walk = {.req = site.req, .rule = RULE_CRD_INVALID_SCHEMA};
    conform(&walk, &(Place){.schema = site.schema,
                            .value = crd_prune(site.req, site.schema, fallback, trail),
                            .trail = trail});
}

/* Calls `check` for the schemas of the properties and items. */
static void check_children(Site site, void (*check)(Site))
{
    static const char *const singles[] = {"items", "additionalProperties"};
    const Trail *properties = TRAIL_KEY(site.trail, "properties");
    EACH_MEMBER (name, property, keyword(site, "properties"))
        check((Site){site.req, property, TRAIL_KEY(properties, name)});
    for (size_t i = 0; i < COUNT_OF(singles); i++)
        if (node_is_map(keyword(site, singles[i])))
            check((Site){site.req, keyword(site, singles[i]), TRAIL_KEY(site.trail, singles[i])});
}

static bool spells_int_or_string(Node branches)
{
    return node_count(branches) == 2 && node_count(node_at(branches, 0)) == 1 &&
           node_count(node_at(branches, 1)) == 1 &&
           node_is(node_get(branches, "/0/type"), "integer") &&
           node_is(node_get(branches, "/1/type"), "string");
}

static void check_branch(Site site);

static void check_branches(Site site)
{
    EACH_MEMBER (name, branches, site.schema) {
        const Trail *trail = TRAIL_KEY(site.trail, name);
        if (text_equal(name, "not"))
            check_branch((Site){site.req, branches, trail});
        else if (TEXT_IS_ONE_OF(name, "allOf", "oneOf") ||
                 (text_equal(name, "anyOf") && !spells_int_or_string(branches)))
            EACH_ITEM (branch, branches)
                check_branch((Site){site.req, branch, TRAIL_INDEX(trail, branch_at.index)});
    }
}

/* A branch may only narrow values; the structure is stated outside it. */
static void check_branch(Site site)
{
    check_keywords(site);
    EACH_MEMBER (name, value, site.schema)
        if (TEXT_IS_ONE_OF(name, "type", "default", "description", "title", "nullable", PRESERVE,
                           EMBEDDED, INT_OR_STRING, LIST_TYPE, LIST_KEYS, MAP_TYPE))
            refuse_if(states(site, name), site, name,
                      "cannot stand within allOf, anyOf, oneOf or not");
    check_children(site, check_branch);
    check_branches(site);
}

static void check_structure(Site site)
{
    check_keywords(site);
    check_type(site);
    check_list_type(site);
    check_children(site, check_structure);
    check_branches(site);
    check_default(site);
}

static void check_metadata(Site metadata)
{
    const char *reason = "is not allowed: a schema may only narrow name and generateName";
    const Trail *trail = TRAIL_KEY(metadata.trail, "properties");
    Site properties = {metadata.req, keyword(metadata, "properties"), trail};
    refuse_if(states(metadata, "type") && !has_type(metadata, "object"), metadata, "type",
              "must be object");
    EACH_MEMBER (name, value, metadata.schema)
        refuse_if(!TEXT_IS_ONE_OF(name, "type", "properties", "example", "externalDocs"), metadata,
                  name, reason);
    EACH_MEMBER (name, value, properties.schema)
        refuse_if(!TEXT_IS_ONE_OF(name, "name", "generateName"), properties, name, reason);
}

/* The status is validated apart from the rest, so no rule may span both. */
static void check_root_with_status(Site root)
{
    EACH_MEMBER (name, value, root.schema)
        refuse_if(TEXT_IS_ONE_OF(name, "allOf", "anyOf", "oneOf", "not", "enum", "default",
                                 "minProperties", "maxProperties") ||
                      (TEXT_IS_ONE_OF(name, EMBEDDED, MAP_TYPE) && states(root, name)),
                  root, name, "is not allowed at the root of a kind with the status subresource");
}

void crd_check_schema(Request *req, Node schema, const Trail *trail, bool has_status)
{
    Site root = {req, schema, trail};
    const Trail *properties = TRAIL_KEY(trail, "properties");
    refuse_if(states(root, "type") && !has_type(root, "object"), root, "type", "must be object");
    refuse_if(states(root, "nullable"), root, "nullable", "is not allowed at the root");
    refuse_if(node_is_set(keyword(root, "additionalProperties")), root, "additionalProperties",
              "is not allowed at the root");
    check_metadata(
        (Site){req, node_get(schema, "/properties/metadata"), TRAIL_KEY(properties, "metadata")});
    if (has_status)
        check_root_with_status(root);
    check_structure(root);
    crd_check_rules(req, schema);
}
