/* Rules of a role that name a group or resource which cannot exist, and so grant nothing. */
#include "base/map.h"
#include "generated/catalogue/reference.h"
#include "kube/kind.h"
#include "systems/kubernetes/crd/crd.h"
#include "systems/kubernetes/references/references.h"
#include <strings.h>

typedef struct {
    Node at;
    const char *reason, *meant; /* `meant` may be NULL */
} RuleFault;

static const char *group_of_kind(const char *kind)
{
    const char *dot = strchr(kind, '.');
    return dot ? dot + 1 : "";
}

static void add_resource(Arena *arena, Map *plurals, const char *group, const char *kind,
                         const char *plural)
{
    map_put(arena, plurals, text_concat(arena, text_lower(arena, kind), ".", group), plural);
    map_put(arena, plurals, text_concat(arena, plural, ".", group), plural);
}

/* From "singular.group" and "plural.group" to the plural. */
static const Map *known_resources(Cluster *cluster)
{
    static const char key = 0;
    Arena *arena = cluster_arena(cluster);
    Map *plurals = cluster_state(cluster, &key, sizeof(Map));
    if (plurals->entries.count)
        return plurals;
    EACH (kind, kind_all())
        add_resource(arena, plurals, group_of_kind(kind.group_kind), kind.name, kind.plural);
    EACH (crd, cluster_list(cluster, CRD_KIND, ""))
        add_resource(arena, plurals, node_text_at(crd->stored, "/spec/group"),
                     node_text_at(crd->stored, "/spec/names/kind"),
                     node_text_at(crd->stored, "/spec/names/plural"));
    return plurals;
}

/* Without its CRD, a kind is known by the objects beside the role, and a plural ends in s. */
static bool is_kind_beside(Arena *arena, const Object *role, const char *group,
                           const char *resource)
{
    const char *wanted = text_concat(arena, resource, ".", group);
    EACH (sibling, role->source && role->source->siblings && !text_ends_with(resource, "s")
                       ? *role->source->siblings
                       : (Manifests){0})
        if (strcasecmp(sibling->id.group_kind, wanted) == 0)
            return true;
    return false;
}

static RuleFault group_fault(Arena *arena, Node rule, Node group)
{
    const char *text = node_text(group),
               *meant = TEXT_IS_ONE_OF(text, "v1", "core") ? "" : api_group(arena, text);
    bool has_version = TEXT_IS_ONE_OF(text, "v1", "core") || strstr(text, "/v");
    if (!has_version || node_contains(node_member(rule, "apiGroups"), meant) ||
        node_contains(node_member(rule, "apiGroups"), "*"))
        return (RuleFault){0};
    return (RuleFault){group,
                       text_format(arena,
                                   *meant ? "%s is an apiVersion, and no group"
                                          : "the core group is written \"\", not %s",
                                   text),
                       meant};
}

static RuleFault resource_fault(Cluster *cluster, const Object *role, Node rule, Node resource)
{
    Arena *arena = cluster_arena(cluster);
    const char *text = node_text(resource), *lower = text_lower(arena, text);
    Node resources = node_member(rule, "resources");
    RuleFault fault = {0};
    EACH_ITEM (group, node_member(rule, "apiGroups")) {
        const char *plural =
            map_get(known_resources(cluster), text_concat(arena, lower, ".", node_text(group)));
        if (plural && node_contains(resources, plural))
            return (RuleFault){0};
        if (plural || (is_kind_beside(arena, role, node_text(group), lower) &&
                       !node_contains(resources, text_concat(arena, lower, "s", ""))))
            fault = (RuleFault){
                resource,
                text_format(arena,
                            "a rule names a resource by its plural in lower case, which %s is not",
                            text),
                plural};
    }
    return node_contains(resources, "*") ? (RuleFault){0} : fault;
}

static bool had_value(const Object *role, const char *list, Node value)
{
    EACH_ITEM (rule, node_member(role->before, "rules"))
        if (node_contains(node_member(rule, list), node_text(value)))
            return true;
    return false;
}

static void report(Cluster *cluster, const Object *role, const char *list, RuleFault fault)
{
    if (!fault.reason)
        return;
    if (had_value(role, list, fault.at)) {
        cluster_count_preexisting(cluster);
        return;
    }
    Finding *finding = cluster_report(cluster, role, RULE_REFERENCE_GRANTS_NOTHING, fault.at,
                                      "has an entry that grants nothing: %s", fault.reason);
    if (!fault.meant)
        return;
    const char *written = *fault.meant ? fault.meant : "\"\"";
    finding_fix(finding, "write %s", written);
    if (*fault.meant)
        finding_replace(finding, fault.at, written);
}

static void review(Cluster *cluster, Object *role)
{
    EACH_ITEM (rule, role->change ? node_member(role->stored, "rules") : NO_NODE) {
        EACH_ITEM (group, node_member(rule, "apiGroups"))
            report(cluster, role, "apiGroups", group_fault(cluster_arena(cluster), rule, group));
        EACH_ITEM (resource, node_member(rule, "resources"))
            report(cluster, role, "resources", resource_fault(cluster, role, rule, resource));
    }
}

const Controller role_rule_controller = {
    .name = "role rules",
    .step = STEP_REVIEW,
    .kinds = KINDS("Role.rbac.authorization.k8s.io", "ClusterRole.rbac.authorization.k8s.io"),
    .reconcile = review};
