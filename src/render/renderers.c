/* Stand-ins: each goes when kustomize/ or gitops/ defines it, and this file with the last. */
#include "render/renderers.h"

const char *const gitops_groups[] = {NULL};

void gitops_discover(Discovery *discovery)
{
    (void)discovery;
}
