/* Stand-ins: each goes when kustomize/ or gitops/ defines it, and this file with the last. */
#include "render/renderers.h"

void kustomize_render(RenderJob *job, const Root *root)
{
    (void)job, (void)root;
}

Strings kustomize_references(Arena *arena, const Entry *kustomization)
{
    (void)arena, (void)kustomization;
    return (Strings){0};
}

const char *const gitops_groups[] = {NULL};

void gitops_discover(Discovery *discovery)
{
    (void)discovery;
}
