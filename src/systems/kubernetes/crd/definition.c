/* Finds the CRD of a kind, and says whether it serves a version. */
#include "systems/kubernetes/crd/crd.h"

#include "base/map.h"
#include "generated/catalogue/crd.h"
#include "kube/kind.h"
#include "systems/kubernetes/crd/catalogue.h"

typedef struct {
    bool filled;
    Map by_kind;
} Definitions;

static void index_definition(Arena *arena, Map *by_kind, const Object *object, Node form)
{
    const char *kind = node_text_at(form, "/spec/names/kind");
    if (*kind)
        map_put(arena, by_kind, text_concat(arena, kind, ".", node_text_at(form, "/spec/group")),
                object);
}

static const Object *definition_of(Cluster *cluster, const char *kind)
{
    static const char key = 0;
    Definitions *definitions = cluster_state(cluster, &key, sizeof(Definitions));
    if (!definitions->filled) {
        definitions->filled = true;
        EACH (object, cluster_recall_all(cluster, CRD_KIND, "")) {
            index_definition(cluster_arena(cluster), &definitions->by_kind, object, object->stored);
            index_definition(cluster_arena(cluster), &definitions->by_kind, object,
                             object->manifest);
        }
    }
    return map_get(&definitions->by_kind, kind);
}

bool crd_is_outdated(Node crd)
{
    return node_is(node_member(crd, "apiVersion"), "apiextensions.k8s.io/v1beta1");
}

Definition crd_find(Cluster *cluster, Identity id)
{
    Definition found = {.object = definition_of(cluster, id.group_kind)};
    if (found.object && crd_is_outdated(found.object->stored))
        return (Definition){0};
    if (found.object) {
        found.version = node_find(node_get(found.object->stored, "/spec/versions"), "name",
                                  api_version_only(id.api_version));
        found.schema = node_get(found.version, "/schema/openAPIV3Schema");
    }
    return found;
}

bool crd_has_status_endpoint(Request *req)
{
    return node_has(crd_find(req->cluster, req->id).version, "/subresources/status");
}

/* The storage version if that is served, else the first that is; NULL for none. */
static const char *preferred_version(Request *req, const Object *definition)
{
    const char *name = NULL;
    EACH_ITEM (version, node_get(definition->stored, "/spec/versions"))
        if (node_is_true(node_member(version, "served")) && !node_has(version, "/deprecated") &&
            (!name || node_has(version, "/storage")))
            name = node_text_at(version, "/name");
    return name ? text_concat(req->arena, api_group(req->arena, req->id.api_version), "/", name)
                : NULL;
}

static void advise_version(Request *req, Finding *finding, Definition definition)
{
    const char *preferred = preferred_version(req, definition.object);
    if (preferred)
        finding_fix(finding, "use %s", preferred);
    finding_relate(finding, definition.version, "its CustomResourceDefinition");
}

static void judge_undefined(Request *req, Node object)
{
    bool is_outdated = definition_of(req->cluster, req->id.group_kind) != NULL;
    if (cluster_settings(req->cluster)->complete && !is_outdated &&
        !kind_versions(req->id.group_kind).count && !catalogue_stands_for_definition(req)) {
        request_deny(req, RULE_CRD_MISSING, node_member(object, "kind"),
                     "no CustomResourceDefinition defines %s", req->id.group_kind);
        request_stop(req);
    } else if (!catalogue_has_schema(req)) {
        cluster_skip(req->cluster, object,
                     "the fields of %s %s are not checked: its CustomResourceDefinition is %s",
                     req->id.api_version, req->id.kind,
                     is_outdated
                         ? "of the removed v1beta1"
                         : "in no input, and `preadmit fetch` has brought no schema for it");
    }
}

/* The denial of the definition is reported already, and an earlier one may be in the cluster. */
static void judge_refused(Request *req, Node object, const Object *definition)
{
    if (!cluster_settings(req->cluster)->complete) {
        cluster_skip(req->cluster, object,
                     "the fields of %s %s are not checked: its CustomResourceDefinition is denied",
                     req->id.api_version, req->id.kind);
        return;
    }
    Finding *finding =
        request_deny(req, RULE_CRD_MISSING, node_member(object, "kind"),
                     "its CustomResourceDefinition %s is denied", definition->id.name);
    finding_relate(finding, object_place(definition), "the definition");
    finding_fix(finding, "mend the CustomResourceDefinition");
    request_stop(req);
}

void crd_judge_served(Request *req, Node object)
{
    Definition definition = crd_find(req->cluster, req->id);
    Node at = node_member(object, "apiVersion"), version = definition.version;
    if (!definition.object) {
        judge_undefined(req, object);
    } else if (!node_exists(definition.object->stored)) {
        judge_refused(req, object, definition.object);
    } else if (!node_is_true(node_member(version, "served"))) {
        advise_version(req,
                       request_deny(req, RULE_CRD_VERSION_NOT_SERVED, at,
                                    "%s does not serve version %s", definition.object->id.name,
                                    api_version_only(req->id.api_version)),
                       definition);
        request_stop(req);
    } else if (node_is_true(node_member(version, "deprecated"))) {
        Finding *finding = request_remark(req, RULE_CRD_VERSION_DEPRECATED, at,
                                          "%s %s is deprecated", req->id.api_version, req->id.kind);
        if (node_has(version, "/deprecationWarning"))
            finding_detail(finding, "%s", node_text_at(version, "/deprecationWarning"));
        advise_version(req, finding, definition);
    }
}
