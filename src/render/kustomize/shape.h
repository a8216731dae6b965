/* Reads kustomize's own files as it does: field names in any letter case, and typed. The shapes
 * are named in rules/facts/kustomize.yaml. */
#ifndef RENDER_KUSTOMIZE_SHAPE_H
#define RENDER_KUSTOMIZE_SHAPE_H

#include "render/kustomize/build.h"

/* `document` with its fields spelled as the shape spells them. An unknown field or a value of the
 * wrong type fails the build. */
Node shape_conform(Build *build, Node document, const char *shape_name);
/* The same, but unknown fields pass, and any scalar serves as text. */
Node shape_adopt(Build *build, Node document, const char *shape_name);

#endif
