/* The functions that reach into the cluster: `resource` is answered from the given objects. */
#include "doc/edit.h"
#include "kube/kind.h"
#include "systems/kyverno/api_call.h"
#include "systems/kyverno/cel/dialect.h"

#define OBJECT "map<string,dyn>"

/* At compile time, where there is no request. */
static const char too_early[] = "a request";

static const char *text_at(const CelCall *call, size_t index)
{
    return cel_terminated(call->run, call->args[index]);
}

static CelValue answer(const CelCall *call, ApiReply reply)
{
    PolicyRun *run = call->run->context;
    Host *host = run->host;
    if (reply.presence == MISSING)
        return cel_error(call->run, "%s does not exist", reply.subject);
    if (reply.presence == NOT_GIVEN)
        return cel_unknown(
            text_concat(run->req->arena, reply.subject, ", which is in no input", ""));
    if (reply.doubt)
        return cel_unknown(reply.doubt);
    Node items = node_member(reply.value, "items");
    cel_spend(call->run, 20 + node_count(items));
    PUSH(run->req->arena, &host->fetched, reply.value);
    EACH_ITEM (item, items)
        PUSH(run->req->arena, &host->fetched, item);
    return cel_from_node(call->run, reply.value.value, NULL);
}

enum { GET, LIST };

/* The API version, the resource, the namespace unless the policy has one, and a name or labels. */
static CelValue read_objects(const CelCall *call)
{
    PolicyRun *run = call->run->context;
    if (!run)
        return cel_unknown(too_early);
    if (call->run->saw_secret)
        return cel_unknown("an object that a secret value names");
    Request *req = run->req;
    const char *kind = api_kind_of(req, api_group(req->arena, text_at(call, 0)), text_at(call, 1));
    if (!kind)
        return cel_unknown(text_concat(req->arena, "the definition of ", text_at(call, 1), ""));

    CelValue last = call->args[call->count - 1], failure;
    size_t trailing = call->variant == GET || last.kind == CEL_MAP;
    const char *ns =
        call->count - trailing == 3 ? text_at(call, 2) : ((Host *)run->host)->confined_to;
    if (kind_scope(kind) == SCOPE_CLUSTER)
        ns = "";
    if (call->variant == GET)
        return answer(call, api_get(req, kind, ns, text_at(call, call->count - 1)));
    Node labels = trailing ? cel_to_node(call->run, last, &failure) : NO_NODE;
    if (trailing && failure.kind)
        return failure;
    return answer(call, api_list(req, kind, ns,
                                 node_put(req->arena, node_empty_map(), "matchLabels", labels)));
}

static Identity source_of(Arena *arena, const Host *host, Node object)
{
    Identity id = identity_of(arena, object);
    EACH (fetched, host->fetched)
        if (node_is(node_get(fetched, "/metadata/name"), id.name) &&
            identity_equal(identity_of(arena, fetched), id))
            return id;
    return (Identity){0};
}

/* False for what is no object. */
static bool add_product(Arena *arena, Host *host, const char *ns, Node object)
{
    static const char *const dropped[] = {"/metadata/uid", "/metadata/resourceVersion",
                                          "/metadata/creationTimestamp", "/metadata/managedFields",
                                          "/metadata/namespace"};
    Identity id = identity_of(arena, object), source = source_of(arena, host, object);
    if (!*id.api_version || !*id.kind || !*id.name)
        return false;
    for (size_t i = 0; i < COUNT_OF(dropped); i++)
        object = node_remove(arena, object, dropped[i]);
    if (*id.ns && !text_equal(id.ns, ns))
        object = node_remove(arena, object, "/metadata/ownerReferences");
    if (*ns && kind_scope(id.group_kind) != SCOPE_CLUSTER)
        object = node_set_text(arena, object, "/metadata/namespace", ns);
    PUSH(arena, &host->downstreams, (Downstream){object, source});
    return true;
}

static CelValue generate(const CelCall *call)
{
    enum { OBJECT_COST = 3000 };
    PolicyRun *run = call->run->context;
    if (!run)
        return cel_unknown(too_early);
    Host *host = run->host;
    bool names_namespace = call->count == 2;
    if (!host->generates || (names_namespace && call->args[0].secret))
        return cel_error(call->run, "generator.Apply cannot be used here");
    CelValue failure;
    const char *ns = names_namespace ? text_at(call, 0) : host->confined_to;
    Node objects = cel_to_node(call->run, call->args[call->count - 1], &failure);
    call->run->saw_secret = false; /* they are marked in the products */
    EACH_ITEM (object, objects) {
        Node items = node_member(object, "items");
        for (size_t i = 0; i < (node_is_list(items) ? node_count(items) : 1); i++) {
            if (!cel_spend(call->run, OBJECT_COST))
                return cel_give_up(call->run);
            if (!add_product(run->req->arena, host, ns,
                             node_is_list(items) ? node_at(items, i) : object))
                return cel_error(call->run, "an object needs an apiVersion, a kind and a name");
        }
    }
    return failure.kind ? failure : cel_bool(true);
}

enum { NETWORK, CLOCK, CHANCE, GLOBAL_CONTEXT, API_SERVER };

static CelValue needs(const CelCall *call)
{
    static const char *const reasons[] = {"the network", "the clock", "a random value",
                                          "a GlobalContextEntry", "an answer of the API server"};
    return cel_unknown(reasons[call->variant]);
}

/* clang-format off */
/* Kyverno also takes each of these with a small first letter. */
#define EITHER_CASE(space, upper, lower, ...) \
    {space upper, __VA_ARGS__}, \
    {space lower, __VA_ARGS__}
#define GETS(space, ...) EITHER_CASE(space, "Get", "get", __VA_ARGS__)
#define LISTS(space, ...) EITHER_CASE(space, "List", "list", __VA_ARGS__)
#define POSTS(space, ...) EITHER_CASE(space, "Post", "post", __VA_ARGS__)
/* clang-format on */

const CelFunction kyverno_cluster_generator[] = {
    EITHER_CASE("generator.", "Apply", "apply", "string list : bool", generate, 0), {0}};
const CelFunction kyverno_namespace_generator[] = {
    EITHER_CASE("generator.", "Apply", "apply", "list : bool", generate, 0), {0}};

const CelFunction kyverno_resource_functions[] = {
    GETS("resource.", "string string string string : " OBJECT, read_objects, GET),
    GETS("resource.", "string string string : " OBJECT, read_objects, GET),
    LISTS("resource.", "string string string : " OBJECT, read_objects, LIST),
    LISTS("resource.", "string string string map : " OBJECT, read_objects, LIST),
    LISTS("resource.", "string string : " OBJECT, read_objects, LIST),
    LISTS("resource.", "string string map : " OBJECT, read_objects, LIST),

    EITHER_CASE("resource.", "ToGVR", "toGVR", "string string : GVR", needs, API_SERVER),
    GETS("resource.", "GVR string string : " OBJECT, needs, API_SERVER),
    GETS("resource.", "GVR string : " OBJECT, needs, API_SERVER),
    LISTS("resource.", "GVR string map : " OBJECT, needs, API_SERVER),
    LISTS("resource.", "GVR dyn : " OBJECT, needs, API_SERVER),
    LISTS("resource.", "GVR : " OBJECT, needs, API_SERVER),
    POSTS("resource.", "string string dyn : " OBJECT, needs, API_SERVER),
    POSTS("resource.", "string string string dyn : " OBJECT, needs, API_SERVER),
    GETS("globalContext.", "string : dyn", needs, GLOBAL_CONTEXT),
    GETS("globalContext.", "string string : dyn", needs, GLOBAL_CONTEXT),
    EITHER_CASE("image.", "GetMetadata", "getMetadata", "string : dyn", needs, NETWORK),
    EITHER_CASE("http.", "Client", "client", "string : Client", needs, NETWORK),
    GETS("http.", "string : dyn", needs, NETWORK),
    GETS("http.", "string map : dyn", needs, NETWORK),
    POSTS("http.", "string dyn : dyn", needs, NETWORK),
    POSTS("http.", "string dyn map : dyn", needs, NETWORK),
    GETS(".", "Client string : dyn", needs, NETWORK),
    GETS(".", "Client string map : dyn", needs, NETWORK),
    POSTS(".", "Client string dyn : dyn", needs, NETWORK),
    POSTS(".", "Client string dyn map : dyn", needs, NETWORK),
    {"time.now", ": timestamp", needs, CLOCK},
    {"random", ": string", needs, CHANCE},
    {"random", "string : string", needs, CHANCE},
    {"random.random", ": string", needs, CHANCE},
    {"random.random", "string : string", needs, CHANCE},
    {0},
};
