/* The order of kustomize's output. */
#ifndef RENDER_KUSTOMIZE_ORDER_H
#define RENDER_KUSTOMIZE_ORDER_H

#include "render/kustomize/build.h"
#include "render/kustomize/resource.h"

/* `options` is a kustomization's sortOptions, and may be empty. */
Nodes order_objects(Build *build, const Resources *resources, Node options);
/* As with no options. */
int order_compare_kinds(Gvk a, Gvk b);

#endif
