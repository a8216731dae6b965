/* Fills in the strings and keys of a document, as an ApplicationSet or a ResourceSet does. */
#ifndef RENDER_GITOPS_TEMPLATE_H
#define RENDER_GITOPS_TEMPLATE_H

#include "expr/gotemplate/gotemplate.h"

/* Each is a Go template. `finish`, unless NULL, may alter each string that was filled in. The
 * result is empty, with `run->problem` set, where one fails. */
Node template_fill_go(GoTemplateRun *run, Node document, Node data,
                      Node (*finish)(Arena *arena, Node template, Node filled));

/* Replaces each {{name}} that the map `parameters` has, and leaves the others. */
Node template_fill_plain(Arena *arena, Node document, Node parameters);

/* Whether any string or key holds "{{". Filling in a document that has none leaves it as it is. */
bool template_has_actions(Node document);

/* A map from "name.a.b.0" to each scalar, as a string. `name` may be "". */
Node template_flatten(Arena *arena, const char *name, Node parameters);

#endif
