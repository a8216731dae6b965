/* Object metadata, and deprecated keys in it. */
#include "generated/facts/deprecated_keys.h"
#include "generated/validation/shapes.h"
#include "kube/pod_spec.h"

enum { ANNOTATIONS_LIMIT = 256 * 1024 };

void check_annotations_size(Request *req, Node annotations)
{
    size_t size = 0;
    Node largest = NO_NODE;

    EACH_MEMBER (key, value, annotations) {
        size += strlen(key) + node_bytes(value).length;
        if (node_bytes(value).length >= node_bytes(largest).length)
            largest = value;
    }
    if (size <= ANNOTATIONS_LIMIT)
        return;
    Finding *finding = field_error(req, RULE_API_TOO_LARGE, annotations,
                                   "take %zu bytes, but the limit is %d", size, ANNOTATIONS_LIMIT);
    finding_add_cause(finding, largest, "the largest, of %zu bytes", node_bytes(largest).length);
    finding_fix(finding, "move the largest annotation's content into a ConfigMap");
}

void check_finalizers(Request *req, Node finalizers)
{
    if (node_contains(finalizers, "orphan") && node_contains(finalizers, "foregroundDeletion"))
        finding_fix(field_error(req, RULE_API_CONFLICTING_FIELDS, finalizers,
                                "cannot hold both orphan and foregroundDeletion"),
                    "keep one of the two");
}

void check_one_controller(Request *req, Node owners)
{
    Node first = NO_NODE;
    EACH_ITEM (owner, owners) {
        Node controller = node_member(owner, "controller");
        if (node_is(node_member(owner, "kind"), "Event") &&
            node_is(node_member(owner, "apiVersion"), "v1"))
            field_invalid(req, RULE_API_UNSUPPORTED_VALUE, node_member(owner, "kind"),
                          "an Event cannot own anything");
        /* The server drops an exact repeat. */
        if (!node_is_true(controller) || node_equal(owner, first))
            continue;
        if (node_exists(first))
            finding_fix(field_invalid(req, RULE_API_CONFLICTING_FIELDS, controller,
                                      "an object has at most one controller"),
                        "set controller on one owner only");
        first = owner;
    }
}

void check_deprecated_annotations(Request *req, Node annotations)
{
    Node table = node_member(facts_deprecated_keys(), "annotations");
    const char *kind = req->id.group_kind;

    EACH_MEMBER (key, value, annotations) {
        Node row = node_member(table, key);
        if (node_exists(row) && release_of(req) >= node_int(node_member(row, "since"), 0) &&
            node_contains(node_member(row, "kinds"), pod_template_path(kind) ? "Pod" : kind))
            finding_fix(field_invalid_key(req, RULE_API_DEPRECATED_FIELD, annotations, key,
                                          "is deprecated"),
                        "use %s instead", node_text_at(row, "/use"));
    }
}

static Node successor_of_node_label(const char *key)
{
    return node_member(node_member(facts_deprecated_keys(), "node_labels"), key);
}

void check_deprecated_node_label(Request *req, Node key)
{
    Node successor = successor_of_node_label(node_text(key));
    if (node_exists(successor))
        suggest(field_invalid(req, RULE_API_DEPRECATED_FIELD, key, "that label is deprecated"), key,
                node_text(successor));
}

void check_deprecated_node_labels(Request *req, Node labels)
{
    EACH_MEMBER (key, value, labels) {
        Node successor = successor_of_node_label(key);
        if (node_exists(successor))
            finding_fix(
                field_invalid_key(req, RULE_API_DEPRECATED_FIELD, labels, key, "is deprecated"),
                "use %s instead", node_text(successor));
    }
}
