/* The variables that every rule has. */
#include "doc/edit.h"
#include "kube/image.h"
#include "kube/pod_spec.h"
#include "systems/kubernetes/admission/match.h"
#include "systems/kyverno/classic/context.h"

#define SERVICE_ACCOUNT_PREFIX "system:serviceaccount:"

static const Value unknown_requester = {.text = "", .type = NODE_STRING, .flags = VALUE_UNKNOWN};

bool context_is_requester(Node value)
{
    return value.value == &unknown_requester;
}

static void put_text(Builder *map, const char *key, const char *text)
{
    builder_put(map, key, node_from_text(map->arena, text));
}

static Node group_version_and(const Request *req, const char *key, const char *text)
{
    Builder map = builder_new(req->arena, NO_NODE);
    put_text(&map, "group", api_group(req->arena, req->id.api_version));
    put_text(&map, "version", api_version_only(req->id.api_version));
    put_text(&map, key, text);
    return builder_map(&map);
}

static Node user_info(const Request *req)
{
    if (!req->user->name)
        return node_of(&unknown_requester);
    Builder map = builder_new(req->arena, NO_NODE);
    put_text(&map, "username", req->user->name);
    builder_put(&map, "groups", node_from_strings(req->arena, req->user->groups));
    return builder_map(&map);
}

static Node request_variable(const Review *review)
{
    Request *req = review->req;
    Node kind = group_version_and(req, "kind", req->id.kind);
    Node resource = group_version_and(req, "resource", request_resource(req));
    Builder map = builder_new(req->arena, NO_NODE);
    builder_put(&map, "object", req->operation == ON_DELETE ? node_null() : review->object);
    put_text(&map, "operation", review->unprompted ? "" : request_operation_name(req));
    builder_put(&map, "oldObject", node_exists(req->old) ? req->old : node_null());
    if (review->unprompted) {
        put_text(&map, "namespace", req->id.ns);
        builder_put(&map, "userInfo", user_info(req));
        return builder_map(&map);
    }
    put_text(&map, "namespace",
             text_equal(req->id.group_kind, "Namespace") ? req->id.name : req->id.ns);
    put_text(&map, "name", req->id.name);
    builder_put(&map, "kind", kind);
    builder_put(&map, "requestKind", kind);
    builder_put(&map, "resource", resource);
    builder_put(&map, "requestResource", resource);
    builder_put(&map, "dryRun", node_from_bool(false));
    builder_put(&map, "userInfo", user_info(req));
    builder_put(&map, "roles", node_of(&unknown_requester));
    builder_put(&map, "clusterRoles", node_of(&unknown_requester));
    return builder_map(&map);
}

static Node image_info(Arena *arena, Node written)
{
    Image image;
    if (node_has_flag(written, VALUE_UNKNOWN))
        return written;
    if (!image_parse(arena, node_text(written), &image))
        return NO_NODE;
    const char *slash = strrchr(image.path, '/');
    Builder map = builder_new(arena, written);
    put_text(&map, "registry", image.registry);
    put_text(&map, "path", image.path);
    put_text(&map, "name", slash ? slash + 1 : image.path);
    if (*image.tag)
        put_text(&map, "tag", image.tag);
    if (*image.digest)
        put_text(&map, "digest", image.digest);
    put_text(&map, "reference", image_text(arena, image));
    image.digest = "";
    put_text(&map, "referenceWithTag", image_text(arena, image));
    return builder_map(&map);
}

static Node images_variable(const Review *review)
{
    static const char *const lists[] = {"initContainers", "containers", "ephemeralContainers"};
    Arena *arena = review->req->arena;
    Node spec = node_member(pod_template_of(review->req->id.group_kind, review->object), "spec");
    Builder all = builder_new(arena, NO_NODE);
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        Builder by_name = builder_new(arena, NO_NODE);
        Map seen = {0};
        EACH_ITEM (container, node_member(spec, lists[i])) {
            const char *name = node_text_at(container, "/name");
            if (map_add(arena, &seen, name))
                builder_put(&by_name, name, image_info(arena, node_member(container, "image")));
        }
        if (by_name.members.count)
            builder_put(&all, lists[i], builder_map(&by_name));
    }
    return all.members.count ? builder_map(&all) : NO_NODE;
}

/* Part 2 of a service account's user name is its namespace, and part 3 its name. */
static Node service_account_part(const Request *req, size_t part)
{
    if (!req->user->name)
        return node_of(&unknown_requester);
    Strings parts = text_split(req->arena, req->user->name, ':');
    bool is_account = text_starts_with(req->user->name, SERVICE_ACCOUNT_PREFIX) && parts.count == 4;
    return node_from_text(req->arena, is_account ? parts.items[part] : "");
}

Node context_predefined(Review *review, const char *name)
{
    if (text_equal(name, "request")) {
        if (!node_exists(review->request_variable))
            review->request_variable = request_variable(review);
        return review->request_variable;
    }
    if (text_equal(name, "images")) {
        if (!node_exists(review->images_variable))
            review->images_variable = images_variable(review);
        return review->images_variable;
    }
    if (text_equal(name, "serviceAccountNamespace"))
        return service_account_part(review->req, 2);
    return text_equal(name, "serviceAccountName") ? service_account_part(review->req, 3) : NO_NODE;
}
