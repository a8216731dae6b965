/* The kustomization file itself. */
#ifndef RENDER_KUSTOMIZE_KUSTOMIZATION_H
#define RENDER_KUSTOMIZE_KUSTOMIZATION_H

#include "render/kustomize/build.h"

/* The file of a directory that `name` names. None, or several, fail the build. */
const Entry *kustomization_file(Build *build, const Entry *directory, Node name);
/* The kustomization of the build's frame, checked, and with deprecated fields under their present
 * names. Empty where the build fails, or the file is a hole. */
Node kustomization_read(Build *build);

#endif
