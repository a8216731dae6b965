/* From documents to the objects that kustomize takes them for. */
#ifndef RENDER_KUSTOMIZE_OBJECTS_H
#define RENDER_KUSTOMIZE_OBJECTS_H

#include "render/kustomize/build.h"

/* Lists are opened. A document that is no object fails the build, and is left out. */
Nodes objects_of(Build *build, Nodes documents);
/* Fails the build unless it has a kind and a name. */
bool object_is_named(Build *build, Node object);

#endif
