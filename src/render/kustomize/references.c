/* Names that refer to other objects of the build follow them when they are renamed or moved. */
#include "render/kustomize/scalars.h"
#include "render/kustomize/transformers.h"

typedef VECTOR(const Resource *) EntryCandidates;

/* Each maps to EntryCandidates. */
typedef struct {
    const Resources *unindexed; /* until a first reference is found */
    Map by_name;                /* any past name */
    Map by_present_ns;          /* "ns/name", with the same */
    Map by_first_ns;
    Map began_in; /* a namespace */
} Renamed;

typedef struct {
    Renamed *renamed;
    const Resource *referrer;
    const FieldSpec *spec;
} Referring;

static void file_under(Arena *arena, Map *map, const char *key, const Resource *resource)
{
    void **slot = map_slot(arena, map, key);
    EntryCandidates *filed = *slot ? *slot : (*slot = NEW(arena, EntryCandidates));
    if (!filed->count || filed->items[filed->count - 1] != resource)
        PUSH(arena, filed, resource);
}

static EntryCandidates filed_under(const Map *map, const char *key)
{
    const EntryCandidates *filed = map_get(map, key);
    return filed ? *filed : (EntryCandidates){0};
}

static Renamed renamed_among(Arena *arena, const Resources *resources)
{
    Renamed renamed = {0};
    EACH_RESOURCE (resource, resources) {
        const char *first_ns = resource_original_id(resource)->ns;
        file_under(arena, &renamed.began_in, first_ns, resource);
        for (const ResourceId *id = resource->id.earlier; id; id = id->earlier) {
            file_under(arena, &renamed.by_name, id->name, resource);
            file_under(arena, &renamed.by_present_ns,
                       text_concat(arena, resource->id.ns, "/", id->name), resource);
            file_under(arena, &renamed.by_first_ns, text_concat(arena, first_ns, "/", id->name),
                       resource);
        }
    }
    return renamed;
}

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

static void add_meant(Arena *arena, const Referring *how, EntryCandidates *meant,
                      EntryCandidates filed, const char *name)
{
    EACH (other, filed)
        if (is_meant(how, other, name))
            PUSH(arena, meant, other);
}

static bool names_other_namespaces(const Referring *how)
{
    if (text_equal(how->spec->target.kind, "ServiceAccount"))
        EACH_ITEM (subject, node_member(how->referrer->object, "subjects"))
            if (node_has(subject, "/namespace") &&
                !node_is(node_member(subject, "namespace"), how->referrer->id.ns))
                return true;
    return false;
}

static bool has_begun_in(const Referring *how, const char *ns)
{
    EACH (other, filed_under(&how->renamed->began_in, ns))
        if (is_within_reach(how->referrer, other) ||
            binds_account_in(how->referrer, written_namespace(other)))
            return true;
    return false;
}

/* A namespace in a reference means the objects that began there, else those that are there now. */
static EntryCandidates candidates_for(Arena *arena, const Referring *how, const char *name, Node ns)
{
    Renamed *renamed = how->renamed;
    if (renamed->unindexed)
        *renamed = renamed_among(arena, renamed->unindexed);
    EntryCandidates meant = {0};
    if (node_exists(ns)) {
        const char *key = text_concat(arena, node_text(ns), "/", name);
        add_meant(arena, how, &meant, filed_under(&renamed->by_first_ns, key), name);
        EntryCandidates now = filed_under(&renamed->by_present_ns, key);
        if (!meant.count && now.count && !has_begun_in(how, node_text(ns)))
            add_meant(arena, how, &meant, now, name);
    } else if (is_cluster_scoped(how->referrer) || names_other_namespaces(how)) {
        add_meant(arena, how, &meant, filed_under(&renamed->by_name, name), name);
    } else {
        const char *const reach[] = {how->referrer->id.ns, NO_NAMESPACE};
        for (size_t i = 0; i < COUNT_OF(reach); i++)
            add_meant(arena, how, &meant,
                      filed_under(&renamed->by_present_ns, text_concat(arena, reach[i], "/", name)),
                      name);
    }
    return meant;
}

/* Whether the outermost affixes agree, as far as both go. */
static bool trails_agree(const TextList *a, const TextList *b, bool none_agrees)
{
    if (!a || !b)
        return none_agrees || a == b;
    for (; a && b; a = a->earlier, b = b->earlier)
        if (!text_equal(a->text, b->text))
            return false;
    return true;
}

static void keep_renamed_alike(EntryCandidates *candidates, const Resource *referrer,
                               bool none_agrees)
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
    EntryCandidates candidates =
        candidates_for(build->arena, how, node_spelling(name), node_member(reference, "namespace"));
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

static Node following(Arena *arena, Node name, const Resource *target)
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
        return following(arena, field, referred_to(build, how, field, NO_NODE));
    if (node_is_list(field)) {
        Editor list = editor_new(arena, field);
        EACH_ITEM (item, field)
            editor_set(&list, item_at.index, follow(build, context, item));
        return editor_finish(&list);
    }
    Node name = node_member(field, "name");
    const Resource *target = node_is_scalar(name) ? referred_to(build, how, name, field) : NULL;
    if (!target)
        return field;
    field = node_put(arena, field, "name", following(arena, name, target));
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
    Renamed index = {.unindexed = resources};
    EACH_RESOURCE (resource, resources) {
        Gvk gvk = resource_original_id(resource)->gvk;
        EACH (spec, specs_for(build->arena, &by_kind, specs, gvk.kind)) {
            Referring how = {&index, resource, &spec};
            if (gvk_matches(gvk, spec.gvk))
                resource->object = field_spec_edit(build, resource->object, &spec,
                                                   &(FieldEditor){follow, &how, false});
        }
    }
}
