#include "systems/kubernetes/apply/last_applied.h"

#include "doc/edit.h"
#include "doc/json.h"
#include "generated/catalogue/apply.h"
#include "kube/ownership.h"

#define LAST_APPLIED "kubectl.kubernetes.io/last-applied-configuration"

enum {
    ANNOTATIONS_LIMIT = 256 << 10,
    LONGEST_ESCAPE = 6, /* \u003c */
    LONGEST_KEY = 320,  /* of a label, and so of any object that could be admitted */
};

Node last_applied_of(Request *req)
{
    if (node_exists(req->last_applied) || !node_exists(req->old))
        return req->last_applied;
    Node owned =
        req->apply & APPLY_SERVER_SIDE ? ownership_last_applied(req->arena, req->old) : NO_NODE;
    if (node_exists(owned))
        return owned;
    Node copy = node_member(node_get(req->old, "/metadata/annotations"), LAST_APPLIED);
    return node_exists(copy) ? json_read(req->arena, node_text(copy)) : NO_NODE;
}

/* In quotes, as Go writes it. Without `exact`, an upper bound that does not read the text. */
static size_t string_size(Bytes text, bool exact)
{
    size_t size = text.length + 2;
    if (!exact)
        return size * LONGEST_ESCAPE;
    for (size_t i = 0; i < text.length; i++) {
        unsigned char c = (unsigned char)text.data[i];
        if (c && strchr("\"\\\n\r\t\b\f", c))
            size++;
        else if (c < ' ' || c == '<' || c == '>' || c == '&')
            size += LONGEST_ESCAPE - 1;
    }
    return size;
}

static size_t json_size(Node node, bool exact)
{
    if (node_is_string(node))
        return string_size(node_bytes(node), exact);
    if (node_type(node) < NODE_LIST)
        return node_is_set(node) ? node_bytes(node).length : strlen("null");
    size_t size = node_count(node) ? node_count(node) + 1 : 2;
    EACH_ITEM (item, node)
        size += json_size(item, exact);
    EACH_MEMBER (key, value, node)
        size += (exact ? string_size((Bytes){key, strlen(key)}, true) : LONGEST_KEY) + 1 +
                json_size(value, exact);
    return size;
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
    return strlen(LAST_APPLIED) + json_size(manifest, true) + 1;
}

void judge_last_applied_size(Request *req, Node manifest, Node merged)
{
    size_t others = annotations_size(node_get(merged, "/metadata/annotations"));
    /* Annotations that are too large by themselves are for validation to refuse. */
    if (others > ANNOTATIONS_LIMIT || others + json_size(manifest, false) < ANNOTATIONS_LIMIT)
        return;
    size_t total = others + copy_size(req, manifest);
    if (total > ANNOTATIONS_LIMIT)
        request_deny(req, RULE_APPLY_TOO_LARGE, node_get(manifest, "/metadata/name"),
                     "with the copy of the manifest that kubectl adds, its annotations take %zu "
                     "bytes, and %d are allowed",
                     total, ANNOTATIONS_LIMIT);
}
