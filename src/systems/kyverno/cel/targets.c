#include "systems/kyverno/cel/targets.h"

#include "systems/kubernetes/admission/match.h"
#include "systems/kyverno/api_call.h"
#include "systems/kyverno/registry.h"

static Strings kinds_of(Request *req, Node rule)
{
    Strings kinds = {0};
    EACH_ITEM (group, node_member(rule, "apiGroups"))
        EACH_ITEM (resource, node_member(rule, "resources")) {
            const char *kind = api_kind_of(req, node_text(group), node_text(resource));
            if (kind)
                PUSH(req->arena, &kinds, kind);
        }
    return kinds;
}

static bool is_selected(const Request *req, const Object *object, Node constraints, Node rule)
{
    Request own = {.arena = req->arena, .cluster = req->cluster, .id = object->id};
    Node names = node_member(rule, "resourceNames");
    return (!node_count(names) || node_contains(names, object->id.name)) &&
           kyverno_sees(object->id) && match_selectors(&own, object->stored, constraints);
}

Objects targets_find(Request *req, Node constraints, const char *ns)
{
    Objects targets = {0};
    EACH_ITEM (rule, node_member(constraints, "resourceRules"))
        EACH (kind, kinds_of(req, rule))
            EACH (space, api_namespaces(req->cluster, kind, ns))
                EACH (object, cluster_list(req->cluster, kind, space))
                    if (is_selected(req, object, constraints, rule))
                        PUSH(req->arena, &targets, object);
    return targets;
}
