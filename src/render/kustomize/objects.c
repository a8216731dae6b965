#include "render/kustomize/objects.h"

#include "render/kustomize/scalars.h"

bool object_is_named(Build *build, Node object)
{
    const char *kind = node_text(node_member(object, "kind"));
    Node name = node_get(object, "/metadata/name");
    if (!node_is_map(object))
        build_fail(build, RULE_KUSTOMIZE_BAD_RESOURCE, object, "this is %s, not an object",
                   node_type_name(object));
    else if (!*kind)
        build_fail(build, RULE_KUSTOMIZE_BAD_RESOURCE, object, "this document has no kind");
    else if (!*node_text(name) && !text_ends_with(kind, "List"))
        build_fail(build, RULE_KUSTOMIZE_BAD_RESOURCE, name, "this %s has no metadata.name", kind);
    else
        return true;
    return false;
}

static bool is_list_object(Node object)
{
    Node items = node_member(object, "items");
    return text_ends_with(node_text(node_member(object, "kind")), "List") &&
           (node_is_list(items) || node_type(items) == NODE_NULL);
}

static void add_objects(Build *build, Nodes *objects, Node document)
{
    if (!node_is_set(document) || (node_is_map(document) && !node_count(document)))
        return;
    if (is_list_object(document)) {
        EACH_ITEM (item, node_member(document, "items"))
            add_objects(build, objects, item);
    } else if (object_is_named(build, document)) {
        PUSH(build->arena, objects, scalars_reread(build->arena, document));
    }
}

Nodes objects_of(Build *build, Nodes documents)
{
    Nodes objects = {0};
    EACH (document, documents)
        add_objects(build, &objects, document);
    return objects;
}
