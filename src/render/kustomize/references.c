/* Names that refer to other objects of the build follow them when they are renamed or moved. */
#include "render/kustomize/scalars.h"
#include "render/kustomize/transformers.h"

typedef struct {
    Resources *resources;
    const Resource *referrer;
    const FieldSpec *spec;
} Referring;

typedef VECTOR(const Resource *) Candidates;

static bool is_cluster_scoped(const Resource *resource)
{
    return text_equal(resource->id.ns, NO_NAMESPACE);
}

static const char *written_namespace(const Resource *resource)
{
    return node_text_at(resource->object, "/metadata/namespace");
}

static bool binds_account_in(const Resource *binding, const char *ns)
{
    if (!text_equal(binding->id.gvk.kind, "RoleBinding"))
        return false;
    EACH_ITEM (subject, node_member(binding->object, "subjects"))
        if (node_is(node_member(subject, "kind"), "ServiceAccount") &&
            node_has(subject, "/namespace") && node_is(node_member(subject, "namespace"), ns))
            return true;
    return false;
}

static bool is_within_reach(const Resource *referrer, const Resource *other)
{
    return is_cluster_scoped(referrer) || is_cluster_scoped(other) ||
           text_equal(referrer->id.ns, other->id.ns) ||
           (text_equal(other->id.gvk.kind, "ServiceAccount") &&
            binds_account_in(referrer, written_namespace(other)));
}

static bool was_called(const Resource *resource, const char *name, Gvk kind)
{
    bool by_name = false, by_kind = false;
    for (const ResourceId *id = resource->id.earlier; id; id = id->earlier) {
        by_name = by_name || text_equal(id->name, name);
        by_kind = by_kind || gvk_matches(id->gvk, kind);
    }
    return by_name && by_kind && node_exists(resource->object);
}

static bool is_meant(const Referring *how, const Resource *other, const char *name)
{
    if (!was_called(other, name, how->spec->target) || !is_within_reach(how->referrer, other))
        return false;
    if (!text_ends_with(how->spec->path, "roleRef/name"))
        return true;
    Node role = node_member(how->referrer->object, "roleRef");
    return was_called(other, name,
                      (Gvk){node_text_at(role, "/apiGroup"), "", node_text_at(role, "/kind")});
}

static void add_candidates(Arena *arena, const Referring *how, Candidates *candidates,
                           const char *ns, const char *name)
{
    EACH (position, resources_named(arena, how->resources, ns, name))
        if (is_meant(how, &how->resources->all.items[position], name))
            PUSH(arena, candidates, &how->resources->all.items[position]);
}

/* A namespace in a reference means the objects that began there, else those that are there now. */
static Candidates in_namespace(Arena *arena, const Referring *how, Candidates all, const char *ns)
{
    Candidates began = {0}, now = {0};
    EACH (candidate, all) {
        if (text_equal(resource_original_id(candidate)->ns, ns))
            PUSH(arena, &began, candidate);
        if (text_equal(candidate->id.ns, ns))
            PUSH(arena, &now, candidate);
    }
    if (began.count || !now.count)
        return began;
    /* Any other object that began there hides the newcomers. */
    EACH_RESOURCE(other, how->resources)
    if (text_equal(resource_original_id(other)->ns, ns) &&
        (is_within_reach(how->referrer, other) ||
         binds_account_in(how->referrer, written_namespace(other))))
        return began;
    return now;
}

/* Whether the outermost affixes agree, as far as both go. */
static bool trails_agree(const Trail *a, const Trail *b, bool none_agrees)
{
    if (!a || !b)
        return none_agrees || a == b;
    for (; a && b; a = a->earlier, b = b->earlier)
        if (!text_equal(a->text, b->text))
            return false;
    return true;
}

static void keep_renamed_alike(Candidates *candidates, const Resource *referrer, bool none_agrees)
{
    size_t kept = 0;
    EACH (candidate, *candidates)
        if (trails_agree(candidate->prefixes, referrer->prefixes, none_agrees) &&
            trails_agree(candidate->suffixes, referrer->suffixes, none_agrees))
            candidates->items[kept++] = candidate;
    candidates->count = kept;
}

/* `reference` is the map around `name`, where a namespace is set as well; else it is empty. */
static const Resource *referred_to(Build *build, const Referring *how, Node name, Node reference)
{
    Candidates candidates = {0};
    add_candidates(build->arena, how, &candidates, NULL, node_spelling(name));
    Node ns = node_member(reference, "namespace");
    if (node_exists(ns))
        candidates = in_namespace(build->arena, how, candidates, node_text(ns));
    if (candidates.count > 1)
        keep_renamed_alike(&candidates, how->referrer, true);
    if (candidates.count > 1)
        keep_renamed_alike(&candidates, how->referrer, false);
    EACH (other, candidates) {
        const Resource *first = candidates.items[0];
        if (text_equal(other->id.name, first->id.name) &&
            (!node_exists(reference) || text_equal(other->id.ns, first->id.ns)))
            continue;
        build_fail(build, RULE_KUSTOMIZE_AMBIGUOUS_REFERENCE, name, "%s may mean %s or %s",
                   node_text(name), resource_id_text(build->arena, first->id),
                   resource_id_text(build->arena, other->id));
        return NULL;
    }
    return candidates.count ? candidates.items[0] : NULL;
}

static Node renamed(Arena *arena, Node name, const Resource *target)
{
    if (!target || node_is(name, target->id.name))
        return name;
    return scalar_like(arena, name, target->id.name);
}

static Node follow(Build *build, const void *context, Node field)
{
    const Referring *how = context;
    Arena *arena = build->arena;
    if (node_is_scalar(field))
        return renamed(arena, field, referred_to(build, how, field, NO_NODE));
    if (node_is_list(field)) {
        Rewrite list = rewrite_new(arena, field);
        EACH_ITEM (item, field)
            rewrite_child(&list, item_at.index, follow(build, context, item));
        return list.result;
    }
    Node name = node_member(field, "name");
    const Resource *target = node_is_scalar(name) ? referred_to(build, how, name, field) : NULL;
    if (!target)
        return field;
    field = node_put(arena, field, "name", renamed(arena, name, target));
    Node ns = node_get(target->object, "/metadata/namespace");
    bool moved = *node_text(ns) && !node_equal(ns, node_member(field, "namespace"));
    return moved ? node_put(arena, field, "namespace", ns) : field;
}

/* The specs for objects of one kind. */
static FieldSpecs specs_for(Arena *arena, Map *by_kind, FieldSpecs all, const char *kind)
{
    void **slot = map_slot(arena, by_kind, kind);
    if (!*slot) {
        FieldSpecs *specs = *slot = NEW(arena, FieldSpecs);
        EACH_REF (spec, all)
            if (!*spec->gvk.kind || text_equal(spec->gvk.kind, kind))
                PUSH(arena, specs, *spec);
    }
    return *(FieldSpecs *)*slot;
}

void transform_references(Build *build, Resources *resources, FieldSpecs specs)
{
    Map by_kind = {0};
    EACH_RESOURCE(resource, resources)
    {
        Gvk gvk = resource_original_id(resource)->gvk;
        EACH (spec, specs_for(build->arena, &by_kind, specs, gvk.kind)) {
            Referring how = {resources, resource, &spec};
            if (gvk_matches(gvk, spec.gvk))
                resource->object = field_spec_edit(build, resource->object, &spec,
                                                   &(FieldEditor){follow, &how, false});
        }
    }
}
