/* `openapi`: a schema of the user's, which says how patches merge lists, and which custom kinds
 * have no namespace. The first that a build meets holds for all the rest of it. */
#ifndef RENDER_KUSTOMIZE_OPENAPI_H
#define RENDER_KUSTOMIZE_OPENAPI_H

#include "render/kustomize/build.h"

/* Reads a kustomization's `openapi`, which may be empty. */
void openapi_load(Build *build, Node field);
/* kustomize loads its built-in schema when it first needs it, unless `openapi` has come before. */
void openapi_need_built_in(Build *build);
/* Call for each object that is read: a custom kind is such a need. */
void openapi_note_kind(Build *build, Gvk gvk);
/* As strategic_merge, by the schema in force. */
Node openapi_merge(Build *build, Resource *resource, Node patch, Error *error, Node *failed);
bool openapi_says_cluster_scoped(const Build *build, Gvk gvk);

#endif
