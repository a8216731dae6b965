/* The generator ksops, which decrypts SOPS files. Here nothing is decrypted: SOPS leaves keys
 * readable, so the objects are known but for their encrypted values. */
#ifndef RENDER_KUSTOMIZE_KSOPS_H
#define RENDER_KUSTOMIZE_KSOPS_H

#include "render/kustomize/build.h"

/* Whether a plugin's settings are those of ksops, as an exec function or as a legacy plugin. */
bool is_ksops(Arena *arena, Node plugin);
void ksops_generate(Build *build, Resources *resources, const Resource *plugin);

#endif
