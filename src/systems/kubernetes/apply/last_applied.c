#include "systems/kubernetes/apply/last_applied.h"

#include "doc/edit.h"
#include "doc/json.h"
#include "engine/budget.h"
#include "generated/catalogue/apply.h"
#include "kube/ownership.h"

#define LAST_APPLIED "kubectl.kubernetes.io/last-applied-configuration"

enum { ANNOTATIONS_LIMIT = 256 << 10 };

/* Argo CD keeps no copy of a manifest that it sent server-side or with Replace=true. */
static bool was_not_recorded(Request *req)
{
    if ((req->apply & (APPLY_LAX | APPLY_SERVER_SIDE | APPLY_NO_LAST_APPLIED)) != APPLY_LAX)
        return false;
    const Object *old =
        cluster_find(cluster_before(req->cluster), req->id.group_kind, req->id.ns, req->id.name);
    return old && old->source && old->source->apply & (APPLY_REPLACE | APPLY_SERVER_SIDE);
}

Node last_applied_of(Request *req)
{
    if ((node_exists(req->last_applied) && !was_not_recorded(req)) || !node_exists(req->old))
        return req->last_applied;
    Ownership ownership = {.arena = req->arena,
                           .manager = cluster_settings(req->cluster)->field_manager};
    Node owned =
        req->apply & APPLY_SERVER_SIDE ? ownership_last_applied(&ownership, req->old) : NO_NODE;
    if (node_exists(owned))
        return owned;
    Node copy = node_member(node_get(req->old, "/metadata/annotations"), LAST_APPLIED);
    return node_exists(copy) ? json_read(req->arena, node_text(copy)) : NO_NODE;
}

static size_t annotations_size(Node annotations)
{
    size_t size = 0;
    EACH_MEMBER (key, value, annotations)
        if (!text_equal(key, LAST_APPLIED))
            size += strlen(key) + node_bytes(value).length;
    return size;
}

/* kubectl fills in the namespace and the annotations, and ends the copy with a line break. */
static size_t copy_size(Request *req, Node manifest)
{
    Node annotations =
        node_put(req->arena, node_get(manifest, "/metadata/annotations"), LAST_APPLIED, NO_NODE);
    manifest = node_set(req->arena, manifest, "/metadata/annotations",
                        node_is_map(annotations) ? annotations : node_empty_map());
    if (*req->id.ns)
        manifest = node_set_text(req->arena, manifest, "/metadata/namespace", req->id.ns);
    const char *copy = json_write(req->arena, manifest, WRITE_GO_ESCAPES | WRITE_SECRETS);
    return strlen(LAST_APPLIED) + strlen(copy) + 1;
}

/* JSON spells a byte with at most six, and the rest of the copy is less than a value counts as. */
static bool is_small(const Request *req, size_t others, Node manifest)
{
    enum { MOST_BYTES_FOR_ONE = 6, ADDED_METADATA = 1024 };
    size_t room = (ANNOTATIONS_LIMIT - others) / MOST_BYTES_FOR_ONE;
    return (req->is_short && SHORT_MANIFEST < room / 2) ||
           budget_size(manifest, room) + ADDED_METADATA < room;
}

void judge_last_applied_size(Request *req, Node manifest, Node merged)
{
    size_t others = annotations_size(node_get(merged, "/metadata/annotations"));
    /* Annotations that are too large by themselves are for validation to refuse. */
    if (others > ANNOTATIONS_LIMIT || is_small(req, others, manifest))
        return;
    size_t total = others + copy_size(req, manifest);
    if (total > ANNOTATIONS_LIMIT)
        request_deny(req, RULE_APPLY_TOO_LARGE, node_get(manifest, "/metadata/name"),
                     "with the copy of the manifest that kubectl adds, its annotations take %zu "
                     "bytes, and %d are allowed",
                     total, ANNOTATIONS_LIMIT);
}
