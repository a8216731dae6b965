/* How `helm upgrade --install` applies what a chart makes. */
#include "doc/edit.h"
#include "render/gitops/marks.h"
#include "render/helm/release.h"

bool helm_applies(RenderJob *job, ChartObject made, CrdPolicy crds, unsigned *flags)
{
    enum { SPARED = APPLY_NO_PRUNE | APPLY_OUTLIVES_OWNER };
    Arena *arena = job_arena(job);
    /* Helm 3 merges three ways, and Helm 4 may apply server-side. What only the second refuses,
     * such as an unknown field, is no certain denial. */
    *flags |= *flags & APPLY_SERVER_SIDE ? 0 : APPLY_LAX | APPLY_NO_LAST_APPLIED;
    if (made.is_in_crds) {
        *flags |= SPARED | (crds == CRDS_REPLACE ? 0 : APPLY_IF_ABSENT);
        return crds != CRDS_SKIP;
    }
    if (strings_contain(annotated_list(arena, made.object, "helm.sh/resource-policy"), "keep"))
        *flags |= SPARED;
    Strings hooks = annotated_list(arena, made.object, "helm.sh/hook");
    bool installs = job_root(job)->mode == ROOT_INSTALL;
    *flags |= hooks.count ? APPLY_ANEW | SPARED : 0;
    return !hooks.count || strings_contain(hooks, installs ? "pre-install" : "pre-upgrade") ||
           strings_contain(hooks, installs ? "post-install" : "post-upgrade");
}

Node helm_metadata(Arena *arena, const char *name, const char *ns)
{
    Node metadata =
        node_set_text(arena, node_empty_map(), "/labels/app.kubernetes.io~1managed-by", "Helm");
    metadata = node_set_text(arena, metadata, "/annotations/meta.helm.sh~1release-name", name);
    return node_set_text(arena, metadata, "/annotations/meta.helm.sh~1release-namespace", ns);
}
