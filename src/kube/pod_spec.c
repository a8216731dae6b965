#include "kube/pod_spec.h"

#include "doc/pointer.h"
#include "generated/facts/pod_templates.h"

const char *pod_template_path(const char *kind)
{
    Node path = node_member(facts_pod_templates(), kind);
    return node_exists(path) ? node_text(path) : NULL;
}

Node pod_template_of(const char *kind, Node object)
{
    if (text_equal(kind, "Pod"))
        return object;
    const char *path = pod_template_path(kind);
    return path ? node_get(object, path) : node_child(object, NULL);
}

ContainerCursor container_cursor(Node pod_spec)
{
    Node init = node_member(pod_spec, "initContainers"),
         regular = node_member(pod_spec, "containers");
    return (ContainerCursor){.init = node_is_list(init) ? init : NO_NODE,
                             .regular = node_is_list(regular) ? regular : NO_NODE};
}

bool container_cursor_enter(ContainerCursor *at)
{
    if (at->inside || at->index >= node_count(at->init) + node_count(at->regular))
        return false;
    at->inside = true;
    return true;
}

bool container_is_init(const ContainerCursor *at)
{
    return at->index < node_count(at->init);
}

Node container_cursor_node(const ContainerCursor *at)
{
    return container_is_init(at) ? node_at(at->init, at->index)
                                 : node_at(at->regular, at->index - node_count(at->init));
}

const char *container_path(Arena *arena, const ContainerCursor *at, const char *below)
{
    const char *path =
        container_is_init(at)
            ? pointer_add_index(arena, "/spec/initContainers", at->index)
            : pointer_add_index(arena, "/spec/containers", at->index - node_count(at->init));
    return text_concat(arena, path, below, "");
}
