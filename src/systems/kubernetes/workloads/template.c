/* When two pod templates are one revision. */
#include "kube/pod_spec.h"
#include "systems/kubernetes/workloads/workload.h"

static bool holds_quantities(const char *key)
{
    return TEXT_IS_ONE_OF(key, "requests", "limits", "overhead", "sizeLimit", "divisor");
}

static bool members_covered(Node a, Node b, bool quantities);

static bool same(Node a, Node b, bool quantities)
{
    if (node_equal(a, b))
        return true;
    if (quantities && node_is_scalar(a) && node_is_scalar(b))
        return quantity_compare(quantity_of(a), quantity_of(b)) == 0;
    if (node_is_map(a) && node_is_map(b))
        return node_count(a) == node_count(b) && members_covered(a, b, quantities);
    if (!node_is_list(a) || !node_is_list(b) || node_count(a) != node_count(b))
        return false;
    EACH_ITEM (item, a)
        if (!same(item, node_at(b, item_at.index), false))
            return false;
    return true;
}

static bool members_covered(Node a, Node b, bool quantities)
{
    EACH_MEMBER (key, value, a)
        if (!same(value, node_member(b, key), quantities || holds_quantities(key)))
            return false;
    return true;
}

static bool labels_covered(Node a, Node b)
{
    EACH_MEMBER (key, value, a)
        if (!text_equal(key, "pod-template-hash") && !node_equal(value, node_member(b, key)))
            return false;
    return true;
}

static bool metadata_covered(Node a, Node b)
{
    EACH_MEMBER (key, value, a)
        if (text_equal(key, "labels")
                ? !labels_covered(value, node_member(b, key))
                : node_is_set(value) && !node_equal(value, node_member(b, key)))
            return false;
    return true;
}

bool templates_equal(Node a, Node b)
{
    Node first = node_get(a, "/metadata"), second = node_get(b, "/metadata");
    return metadata_covered(first, second) && metadata_covered(second, first) &&
           same(node_get(a, "/spec"), node_get(b, "/spec"), false);
}

Node workload_template_edit(const Object *object)
{
    const char *path = pod_template_path(object->id.group_kind);
    path = path ? path : "/spec/template";
    Node old = node_get(object->old_manifest, path), now = node_get(object_place(object), path);
    /* A version label often changes along with the image, and says less. */
    if (node_equal(node_get(old, "/spec"), node_get(now, "/spec")))
        return object_edit_below(object, path);
    Arena *scratch = arena_new();
    Node edit = object_edit_below(object, text_concat(scratch, path, "/spec", ""));
    arena_free(scratch);
    return edit;
}
