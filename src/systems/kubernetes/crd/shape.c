#include "systems/kubernetes/crd/shape.h"

#include "doc/edit.h"
#include "doc/member_index.h"
#include "engine/budget.h"
#include "kube/decode.h"
#include "systems/kubernetes/apply/field_advice.h"
#include "systems/kubernetes/apply/stages.h"
#include "systems/kubernetes/crd/crd.h"

typedef struct {
    Request *req;
    bool quiet, adds_defaults;
} Shaper;

/* A schema, and that of the object around it, for advice on a field at the wrong level. */
typedef struct {
    Node schema, outer;
    bool preserves; /* unknown fields stay */
} Mould;

static Node shape(const Shaper *shaper, Mould mould, Node value, const Trail *trail);

static bool declares(Node schema, const char *key)
{
    return node_exists(node_member(node_member(schema, "properties"), key));
}

static void report_unknown(Request *req, Mould mould, Node value, const Trail *trail)
{
    Finding *finding = report_unknown_field(req, value, trail, "");
    if (!finding)
        return;
    Strings names = {0};
    const char *inner = NULL;
    EACH_MEMBER (name, property, node_member(mould.schema, "properties")) {
        PUSH(req->arena, &names, name);
        if (!inner && declares(property, trail->key))
            inner = name;
    }
    if (declares(mould.outer, trail->key))
        finding_fix(finding, "move it one level up");
    else if (inner)
        finding_fix(finding, "move it to %s", trail_text(req->arena, TRAIL_KEY(trail->up, inner)));
    else
        advise_spelling(finding, trail, names);
    finding_relate(finding, mould.schema, "the schema");
}

static Node shape_metadata(const Shaper *shaper, Node metadata, const Trail *trail)
{
    Request *req = shaper->req;
    Decoder decoder = cluster_decoder(req->cluster, req->arena);
    return shaper->quiet ? decode(&decoder, schema_of_metadata(), metadata, trail)
                         : request_decode(req, schema_of_metadata(), metadata, trail);
}

static Node default_of(const Shaper *shaper, Node schema, const Trail *trail)
{
    Node fallback = node_member(schema, "default");
    if (!node_is_set(fallback) || !shaper->adds_defaults ||
        !request_may_add(shaper->req, NO_NODE, fallback, "its schema's defaults"))
        return NO_NODE;
    return shape(&(Shaper){shaper->req, true, true}, (Mould){.schema = schema},
                 node_unplaced(shaper->req->arena, fallback), trail);
}

static bool is_misplaced_null(Node schema, Node value)
{
    return !node_is_set(value) && node_is_map(schema) &&
           !node_is_true(node_member(schema, "nullable"));
}

static Node shape_member(const Shaper *shaper, Mould mould, Node property, Node value,
                         const Trail *trail)
{
    if (!node_exists(property))
        property = node_member(mould.schema, "additionalProperties");
    if (is_misplaced_null(property, value))
        return default_of(shaper, property, trail);
    if (node_exists(property))
        return shape(shaper, (Mould){.schema = property, .outer = mould.schema}, value, trail);
    if (!mould.preserves && !shaper->quiet)
        report_unknown(shaper->req, mould, value, trail);
    return mould.preserves ? value : NO_NODE;
}

static Node shape_object(const Shaper *shaper, Mould mould, Node object, const Trail *trail)
{
    Arena *arena = shaper->req->arena;
    bool is_resource =
        !trail || node_is_true(node_member(mould.schema, "x-kubernetes-embedded-resource"));
    MemberIndex properties = member_index(arena, node_member(mould.schema, "properties"));
    MemberIndex members = member_index(arena, object);
    Editor result = editor_new(arena, object);
    EACH_MEMBER (key, value, object) {
        if (is_resource && text_equal(key, "metadata"))
            value =
                node_is_set(value) ? shape_metadata(shaper, value, TRAIL_KEY(trail, key)) : NO_NODE;
        else if (!is_resource || !TEXT_IS_ONE_OF(key, "apiVersion", "kind"))
            value = shape_member(shaper, mould, member_index_get(&properties, key), value,
                                 TRAIL_KEY(trail, key));
        editor_set(&result, value_at.index, value);
    }
    EACH_MEMBER (key, property, properties.map)
        if (node_is_set(node_member(property, "default")) &&
            !node_exists(member_index_get(&members, key)))
            editor_add(&result, key, default_of(shaper, property, TRAIL_KEY(trail, key)));
    return editor_finish(&result);
}

static Node shape_list(const Shaper *shaper, Mould mould, Node list, const Trail *trail)
{
    mould.schema = node_member(mould.schema, "items");
    Editor result = editor_new(shaper->req->arena, list);
    EACH_ITEM (item, list) {
        const Trail *below = TRAIL_INDEX(trail, item_at.index);
        Node fallback = is_misplaced_null(mould.schema, item)
                            ? default_of(shaper, mould.schema, below)
                            : NO_NODE;
        editor_set(&result, item_at.index,
                   node_exists(fallback) ? fallback : shape(shaper, mould, item, below));
    }
    return editor_finish(&result);
}

static Node shape(const Shaper *shaper, Mould mould, Node value, const Trail *trail)
{
    if (node_type(value) < NODE_LIST)
        return value;
    /* A value of the wrong type is for validation to refuse. */
    const char *type = node_text(node_member(mould.schema, "type"));
    if ((*type && !text_equal(type, node_is_map(value) ? "object" : "array")) ||
        node_is_true(node_member(mould.schema, "x-kubernetes-int-or-string")))
        return value;
    mould.preserves |=
        node_is_true(node_member(mould.schema, "x-kubernetes-preserve-unknown-fields"));
    return node_is_map(value) ? shape_object(shaper, mould, value, trail)
                              : shape_list(shaper, mould, value, trail);
}

Node crd_prune(Request *req, Node schema, Node value, const Trail *trail)
{
    return shape(&(Shaper){.req = req}, (Mould){.schema = schema}, value, trail);
}

static Node shape_resource(Request *req, Node object, bool quiet)
{
    Definition definition = crd_find(req->cluster, req->id);
    bool is_defined = node_exists(definition.schema);
    bool preserves =
        !is_defined || node_has(definition.object->stored, "/spec/preserveUnknownFields");
    return shape(&(Shaper){req, quiet || !is_defined, true},
                 (Mould){.schema = definition.schema, .preserves = preserves}, object, NULL);
}

Node crd_decode(Request *req, Node object)
{
    return shape_resource(req, object, false);
}

Node crd_stored(Request *req)
{
    return shape_resource(req, req->old, true);
}
