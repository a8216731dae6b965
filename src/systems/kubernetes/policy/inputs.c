#include "systems/kubernetes/policy/inputs.h"

#include "doc/edit.h"
#include "generated/facts/policy_inputs.h"
#include "systems/kubernetes/admission/match.h"

#define REQUESTER "the requester, which --as and --as-group supply"

static const CelType *type_from(Arena *arena, const char *name, Node fields, bool open)
{
    if (!node_is_map(fields))
        return cel_type_parse(arena, node_text(fields));
    CelType *type = cel_type_named(arena, CEL_OBJECT, name);
    type->open = open;
    EACH_MEMBER (key, field, fields)
        cel_type_add_field(arena, type, key, (CelField){key, type_from(arena, key, field, open)});
    return type;
}

void inputs_declare(CelEnvironment *environment, bool has_params, bool open)
{
    static const struct {
        const char *name;
        size_t slot;
    } inputs[] = {{"object", SLOT_OBJECT},
                  {"oldObject", SLOT_OLD_OBJECT},
                  {"params", SLOT_PARAMS},
                  {"request", SLOT_REQUEST},
                  {"namespaceObject", SLOT_NAMESPACE},
                  {"authorizer", SLOT_AUTHORIZER},
                  {"authorizer.requestResource", SLOT_AUTHORIZER}};
    Node types = node_member(facts_policy_inputs(), "types");
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        const char *name = inputs[i].name;
        if (inputs[i].slot != SLOT_PARAMS || has_params)
            cel_declare(environment, name, inputs[i].slot,
                        type_from(environment->arena, name, node_member(types, name), open));
    }
}

const CelType *inputs_variable_type(Arena *arena, const CelType *type, int depth)
{
    enum { DEEPEST = 8 };
    if (type->kind >= CEL_NULL && type->kind <= CEL_TIMESTAMP)
        return type;
    if ((type->kind != CEL_LIST && type->kind != CEL_MAP) || depth == DEEPEST)
        return cel_type(CEL_DYN);
    return cel_type_of(arena, type->kind,
                       type->key ? inputs_variable_type(arena, type->key, DEEPEST) : NULL,
                       inputs_variable_type(arena, type->item, depth + 1));
}

bool inputs_name_server_field(const char *source)
{
    EACH_MEMBER (path, when, node_member(facts_policy_inputs(), "server_fields"))
        if (strstr(source, strrchr(path, '/') + 1))
            return true;
    return false;
}

/* So that a policy that reads one of them is not taken to fail on its absence. */
static Node with_server_fields(const PolicyRun *run, Node object, bool is_stored)
{
    Arena *arena = run->cel.arena;
    if (!run->body->reads_server_fields)
        return object;
    Node unknown = node_flagged(arena, node_from_text(arena, ""), VALUE_UNKNOWN);
    EACH_MEMBER (path, when, node_member(facts_policy_inputs(), "server_fields"))
        if (is_stored || (node_is(when, "validated") && !run->body->mutations.count))
            object = node_set_default(arena, object, path, unknown);
    return object;
}

static CelValue object_value(PolicyRun *run, Node object, bool is_stored)
{
    if (!node_exists(object))
        return cel_null();
    Node printed = node_member(facts_policy_inputs(), "always_printed");
    EACH_MEMBER (path, empty, node_member(printed, run->req->id.group_kind))
        object = node_set_default(run->cel.arena, object, path, empty);
    return cel_from_node(&run->cel, with_server_fields(run, object, is_stored).value, NULL);
}

static void put(Arena *arena, CelValues *pairs, const char *key, CelValue value)
{
    PUSH(arena, pairs, cel_text(key));
    PUSH(arena, pairs, value);
}

static CelValue user_info(Arena *arena, const User *user)
{
    if (!user || !user->name)
        return cel_unknown(REQUESTER);
    CelValues groups = {0}, pairs = {0};
    EACH (group, user->groups)
        PUSH(arena, &groups, cel_text(group));
    if (!strings_contain(user->groups, "system:authenticated"))
        PUSH(arena, &groups, cel_text("system:authenticated"));
    put(arena, &pairs, "username", cel_text(user->name));
    put(arena, &pairs, "groups", cel_list(groups));
    put(arena, &pairs, "uid", cel_unknown("the requester's uid"));
    put(arena, &pairs, "extra", cel_unknown("what the authenticator says of the requester"));
    return cel_map(pairs);
}

static CelValue group_version(const Request *req, const char *key, const char *name)
{
    CelValues pairs = {0};
    put(req->arena, &pairs, "group", cel_text(api_group(req->arena, req->id.api_version)));
    put(req->arena, &pairs, "version", cel_text(api_version_only(req->id.api_version)));
    put(req->arena, &pairs, key, cel_text(name));
    return cel_map(pairs);
}

static CelValue request_value(PolicyRun *run)
{
    Request *req = run->req;
    Arena *arena = req->arena;
    CelValue kind = group_version(req, "kind", req->id.kind);
    CelValue resource = group_version(req, "resource", request_resource(req));
    CelValues pairs = {0};
    put(arena, &pairs, "operation", cel_text(request_operation_name(req)));
    if (*req->id.ns || text_equal(req->id.group_kind, "Namespace"))
        put(arena, &pairs, "namespace", cel_text(*req->id.ns ? req->id.ns : req->id.name));
    bool is_generated = node_is(node_get(run->object, "/metadata/generateName"), req->id.name);
    const char *name = is_generated ? node_text_at(run->object, "/metadata/name") : req->id.name;
    if (*name)
        put(arena, &pairs, "name", cel_text(name));
    put(arena, &pairs, "kind", kind);
    put(arena, &pairs, "resource", resource);
    put(arena, &pairs, "userInfo", user_info(arena, req->user));
    put(arena, &pairs, "requestKind", kind);
    put(arena, &pairs, "requestResource", resource);
    put(arena, &pairs, "dryRun", cel_bool(false));
    put(arena, &pairs, "options", cel_unknown("the options of the client's request"));
    if (run->body->lenient) { /* Kyverno passes on the whole of its webhook's request */
        put(arena, &pairs, "object", inputs_value(run, SLOT_OBJECT));
        put(arena, &pairs, "oldObject", inputs_value(run, SLOT_OLD_OBJECT));
    }
    return cel_map(pairs);
}

static CelValue namespace_value(PolicyRun *run)
{
    Request *req = run->req;
    if (!*req->id.ns)
        return cel_null();
    if (cluster_presence(req->cluster, "Namespace", "", req->id.ns) != NOT_GIVEN) {
        Node stored = with_server_fields(run, request_namespace(req, run->object), true);
        return cel_from_node(&run->cel, stored.value, NULL);
    }
    CelValue unknown =
        cel_unknown(text_concat(req->arena, "Namespace ", req->id.ns, ", which is in no input"));
    CelValues metadata = {0}, pairs = {0};
    put(req->arena, &metadata, "name", cel_text(req->id.ns));
    put(req->arena, &metadata, "labels", unknown);
    put(req->arena, &metadata, "annotations", unknown);
    put(req->arena, &pairs, "metadata", cel_map(metadata));
    put(req->arena, &pairs, "spec", unknown);
    put(req->arena, &pairs, "status", unknown);
    return cel_map(pairs);
}

CelValue inputs_value(PolicyRun *run, size_t slot)
{
    const Request *req = run->req;
    switch (slot) {
    case SLOT_OBJECT:
        return object_value(run, req->operation == ON_DELETE ? NO_NODE : run->object,
                            req->operation == ON_UPDATE);
    case SLOT_OLD_OBJECT:
        return object_value(run, req->old, true);
    case SLOT_PARAMS:
        return cel_from_node(&run->cel, run->params.value, NULL);
    case SLOT_REQUEST:
        return request_value(run);
    case SLOT_NAMESPACE:
        return namespace_value(run);
    default:
        return cel_unknown("the cluster's authorizer");
    }
}
