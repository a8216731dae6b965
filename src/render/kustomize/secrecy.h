/* Which values of kustomize's own files may be a Secret's. */
#ifndef RENDER_KUSTOMIZE_SECRECY_H
#define RENDER_KUSTOMIZE_SECRECY_H

#include "doc/node.h"

/* Whether its apiVersion or kind says that it is a kustomization, or a built-in plugin's
 * settings. */
bool is_kustomize_document(Node document);
/* As secrecy_flag_document, but it also recognises kustomizations, built-in plugins, replacements
 * and configurations. `in_kustomization`: the file has a kustomization's name. */
Node kustomize_flag_secrets(Arena *arena, Node document, bool in_kustomization);

#endif
