/* Finds the pod template of a workload, and the containers of a pod. */
#ifndef KUBE_POD_SPEC_H
#define KUBE_POD_SPEC_H

#include "doc/node.h"

/* The pointer to a workload's pod template; NULL for a group kind that has none. */
const char *pod_template_path(const char *kind);
/* A workload's pod template, or a Pod itself; empty for any other kind. */
Node pod_template_of(const char *kind, Node object);

typedef struct {
    Node init, regular;
    size_t index;
    bool inside;
} ContainerCursor;

ContainerCursor container_cursor(Node pod_spec);
bool container_cursor_enter(ContainerCursor *at);
Node container_cursor_node(const ContainerCursor *at);
bool container_is_init(const ContainerCursor *at);
/* "/spec/containers/0" followed by `below`: for node_set on the pod. */
const char *container_path(Arena *arena, const ContainerCursor *at, const char *below);

/* Declares `Node container` for each init container, then each container, with its cursor in
 * `container_at`. */
#define EACH_CONTAINER(container, pod_spec) \
    for (ContainerCursor container##_at = container_cursor(pod_spec); \
         container_cursor_enter(&container##_at); container##_at.index++) \
        for (Node container = container_cursor_node(&container##_at); container##_at.inside; \
             container##_at.inside = false)

#endif
