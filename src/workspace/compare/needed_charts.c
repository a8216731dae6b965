/* Decides, without running helm, which unchanged releases a prediction needs. */
#include "generated/facts/chart_context.h"
#include "kube/references.h"
#include "render/helm/chart.h"
#include "workspace/compare/unchanged.h"

typedef struct {
    bool everything;
    Map whole_namespaces; /* the set of those in which every release counts */
    Map custom_groups;    /* the set of groups whose CRDs count */
    Map named_kinds;      /* the set of "NAMESPACE KIND" that a new reference may find in a chart */
    Map given_by_root;    /* for the siblings of a manifest, the set of "KIND NAME" */
} ChartNeeds;

static bool is_among(const char *kind, const char *list)
{
    return node_contains(node_member(facts_chart_context(), list), kind);
}

static bool is_given_beside(Arena *arena, ChartNeeds *needs, const Manifest *manifest,
                            const NameReference *reference)
{
    Map *given =
        map_ensure(arena, &needs->given_by_root,
                   text_format(arena, "%p", (const void *)manifest->siblings), sizeof(Map));
    EACH (sibling, given->entries.count ? (Manifests){0} : *manifest->siblings) {
        map_add(arena, given, text_concat(arena, sibling->id.group_kind, " ", sibling->id.name));
        EACH (product, products_of(arena, no_own_references, sibling->id, sibling->object))
            map_add(arena, given, text_concat(arena, product.kind, " ", product.name));
    }
    return map_get(given, text_concat(arena, reference->kind, " ", node_text(reference->name)));
}

static void add_new_references(Arena *arena, ChartNeeds *needs, ManifestEdit edit)
{
    Map old = {0};
    EACH (reference, edit.before ? references_of(arena, no_own_references, edit.before->id,
                                                 edit.before->object)
                                 : (NameReferences){0})
        map_add(arena, &old, reference_key(arena, &reference));
    EACH (reference, references_of(arena, no_own_references, edit.after->id, edit.after->object)) {
        const char *key =
            text_concat(arena, reference.ns, " ", kind_without_group(arena, reference.kind));
        if (*reference.ns && !map_get(&needs->named_kinds, key) &&
            !map_get(&old, reference_key(arena, &reference)) &&
            !is_given_beside(arena, needs, edit.after, &reference))
            map_add(arena, &needs->named_kinds, key);
    }
}

static void add_edit(ClusterInventory *own, ChartNeeds *needs, ManifestEdit edit)
{
    Arena *arena = own->comparer->arena;
    const Manifest *manifest = edit.after ? edit.after : edit.before;
    Identity id = manifest->id;
    bool is_from_chart = mount_name_of(arena, rendered_manifest(manifest)->file);
    needs->everything |= is_among(id.kind, "clusterPolicies") && !is_from_chart;
    if (is_among(id.kind, "namespacePolicies") ||
        (!edit.after && !is_from_chart &&
         (is_among(id.kind, "usedByPods") ||
          products_of(arena, no_own_references, id, manifest->object).count)))
        map_add(arena, &needs->whole_namespaces, *id.ns ? id.ns : id.name);
    if (edit.after && !own->all_new)
        add_new_references(arena, needs, edit);
    if (edit.after && !kind_versions(id.group_kind).count)
        map_add(arena, &needs->custom_groups, api_group(arena, id.api_version));
}

static ChartNeeds needs_of(ClusterInventory *own)
{
    ChartNeeds needs = {.everything =
                            own->comparer->transition->state->reader->selection->complete};
    EACH (edit, own->inventory.edits)
        add_edit(own, &needs, edit);
    EACH (ns, own->edited_namespaces.entries) {
        EACH (manifest, unchanged_in(&own->inventory, ns.key)) {
            needs.everything |= text_equal(manifest->id.kind, "ClusterResourceQuota");
            if (text_equal(manifest->id.kind, "ResourceQuota"))
                map_add(own->comparer->arena, &needs.whole_namespaces, ns.key);
        }
    }
    own->answers = (Map){0}; /* the releases are yet to be added */
    return needs;
}

/* A chart in the repository may well make policy for other namespaces than its own. */
static bool has_needed_trait(const ClusterInventory *own, ChartNeeds *needs,
                             const ChartAnchor *anchor, const char *ns)
{
    bool is_near = map_get(&own->edited_namespaces, ns) != NULL;
    EACH (trait, anchor->traits) {
        const char *kind = text_starts_with(trait, TRAIT_KIND) ? trait + strlen(TRAIT_KIND) : "";
        if (is_near && anchor->directory && text_equal(kind, "ResourceQuota"))
            map_add(own->comparer->arena, &needs->whole_namespaces, ns);
        if (is_among(kind, "clusterPolicies") ||
            map_get(&needs->named_kinds, text_concat(own->comparer->arena, ns, " ", kind)) ||
            ((is_near || anchor->directory) && is_among(kind, "namespacePolicies")) ||
            (text_starts_with(trait, TRAIT_DEFINES) &&
             map_get(&needs->custom_groups, trait + strlen(TRAIT_DEFINES))))
            return true;
    }
    return false;
}

RenderRequests needed_charts(ClusterInventory *own, Roots charts)
{
    Comparer *comparer = own->comparer;
    RenderRequests needed = {0};
    if (!charts.count)
        return needed;
    ChartNeeds needs = needs_of(own);
    const char *default_ns = comparer->transition->state->reader->renderer.default_ns;
    bool *by_trait = NEW_ARRAY(comparer->arena, bool, charts.count);
    EACH (root, charts) {
        const Rendered *preview = renders_take(
            request_after(comparer, root_in_mode(comparer->arena, root, ROOT_PREVIEW)));
        EACH_REF (anchor, preview->output.anchors)
            by_trait[root_at.index] |= has_needed_trait(
                own, &needs, anchor, root->default_ns ? root->default_ns : default_ns);
    }
    EACH (root, charts)
        if (needs.everything || by_trait[root_at.index] ||
            map_get(&needs.whole_namespaces, root->default_ns ? root->default_ns : default_ns))
            PUSH(comparer->arena, &needed, request_after(comparer, root));
    return needed;
}
