/* A built-in kind under a group that is a slip for its own. It would pass for a custom kind whose
 * CRD is kept elsewhere. */
#include "generated/catalogue/reference.h"
#include "kube/kind.h"
#include "systems/kubernetes/crd/crd.h"
#include "systems/kubernetes/references/references.h"
#include "systems/kubernetes/references/spelling.h"

/* OpenShift serves its own groups, so their kinds are all known, and none has a core kind's
 * name. */
static bool is_slip_for(const char *group, const Kind *kind)
{
    const char *dot = strchr(kind->group_kind, '.'), *own = dot ? dot + 1 : "";
    if (!dot)
        return text_equal(group, "core.k8s.io") || text_ends_with(group, ".openshift.io");
    return slip_between(group, own) < NO_SLIP ||
           (text_starts_with(own, group) && own[strlen(group)] == '.') ||
           (text_starts_with(group, own) && text_equal(group + strlen(own), ".k8s.io")) ||
           (text_ends_with(own, ".k8s.io") && text_ends_with(group, ".k8.io"));
}

static void check_group(Request *req, Node object)
{
    if (req->settling || kind_versions(req->id.group_kind).count || request_is_denied(req))
        return;
    const char *group = api_group(req->arena, req->id.api_version);
    const char *meant = NULL;
    EACH (kind, kind_all())
        if (text_equal(kind.name, req->id.kind) && !text_equal(kind.name, "Node") && !kind.opt_in &&
            kind_is_served(&kind, cluster_settings(req->cluster)->kube_minor) &&
            is_slip_for(group, &kind) && (!meant || !strstr(kind.api_version, "beta")))
            meant = kind.api_version;
    if (!meant || crd_find(req->cluster, req->id).object)
        return;
    Node at = node_member(object, "apiVersion");
    Finding *finding =
        request_remark(req, RULE_REFERENCE_MISSPELT_GROUP, at,
                       "%s is a kind of %s, and no input defines one in %s: the apply fails",
                       req->id.kind, meant, group);
    finding_fix(finding, "use %s", meant);
    finding_replace(finding, at, meant);
}

const Stage misspelt_group_stage = {
    .name = "api-server", .phase = PHASE_APPLY, .on = ON_WRITE, .validate = check_group};
