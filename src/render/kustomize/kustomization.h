/* The kustomization file itself. */
#ifndef RENDER_KUSTOMIZE_KUSTOMIZATION_H
#define RENDER_KUSTOMIZE_KUSTOMIZATION_H

#include "render/kustomize/build.h"

/* The file of a directory that `name` names. None, or several, fail the build. */
const Entry *kustomization_file(Build *build, const Entry *directory, Node name);
/* That of the build's frame, checked, and with deprecated names of fields replaced. */
Node kustomization_read(Build *build);
/* Skips the build where it needs Helm, or more than is modelled. */
void kustomization_skip_unsupported(Build *build, Node kustomization);

#endif
