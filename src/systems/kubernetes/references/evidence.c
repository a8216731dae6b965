#include "systems/kubernetes/references/evidence.h"

#include "base/map.h"
#include "base/path.h"
#include "generated/facts/references.h"
#include "kube/kind.h"
#include "kube/name.h"
#include "systems/kubernetes/references/spelling.h"

typedef struct {
    Cluster *cluster;
    Arena *arena;
    const Object *user;
    const NameReference *reference;
    const char *kind, *ns, *name;
    const char *noun; /* the kind without its group */
} LooseReference;

static const MistakeEvidence no_evidence = {0};

static bool is_unused(const LooseReference *loose, const char *kind, const char *ns,
                      const char *name)
{
    return *ns && !target_is_used(loose->cluster, kind, ns, name);
}

static MistakeEvidence renaming(const LooseReference *loose, ReferenceTarget meant,
                                const char *sign)
{
    return (MistakeEvidence){sign, text_concat(loose->arena, "name ", meant.name, ""), meant.object,
                             loose->reference->name, meant.name};
}

static MistakeEvidence impossible_name(const LooseReference *loose)
{
    /* The names of roles may hold almost anything. */
    if (!strpbrk(loose->name,
                 text_ends_with(loose->kind, ".rbac.authorization.k8s.io") ? "/" : "/: "))
        return no_evidence;
    Strings names = {0};
    EACH (target, targets_around(loose->cluster, loose->kind, loose->ns, loose->name))
        PUSH(loose->arena, &names, target.name);
    const char *meant = text_closest(loose->name, names);
    return (MistakeEvidence){.sign = "but no object can have such a name",
                             .fix = meant ? text_concat(loose->arena, "name ", meant, "")
                                          : text_format(loose->arena,
                                                        "give the metadata.name of the %s alone",
                                                        loose->noun)};
}

static MistakeEvidence missing_hash(const LooseReference *loose)
{
    EACH (target, targets_around(loose->cluster, loose->kind, loose->ns, loose->name))
        if (generated_name_stem(target.name) == strlen(loose->name) &&
            text_starts_with(target.name, loose->name))
            return (MistakeEvidence){
                .meant = target.object,
                .sign = text_format(
                    loose->arena, "but kustomize generates it as %s and does not add the hash here",
                    target.name),
                .fix = "give the generator the namespace of this object and, for a field that "
                       "kustomize does not know, "
                       "a nameReference in `configurations`; or set disableNameSuffixHash"};
    return no_evidence;
}

static Nodes sibling_kinds(const LooseReference *loose)
{
    Nodes kinds = row_texts(loose->arena, loose->reference->row, "to");
    EACH_ITEM (family, node_member(facts_references(), "siblings"))
        EACH_ITEM (kind, node_contains(family, loose->kind) ? family : NO_NODE)
            PUSH(loose->arena, &kinds, kind);
    return kinds;
}

static MistakeEvidence other_kind(const LooseReference *loose)
{
    Arena *arena = loose->arena;
    EACH (sibling, sibling_kinds(loose)) {
        const char *kind = node_text(sibling), *noun = kind_without_group(arena, kind);
        const char *ns = kind_usual_scope(kind) == SCOPE_CLUSTER ? ""
                         : *loose->ns                            ? loose->ns
                                                                 : loose->user->id.ns;
        Targets found = targets_named(loose->cluster, kind, ns, loose->name);
        if (!found.count || strchr(found.items[0].name, '*') ||
            (*ns && !is_unused(loose, kind, ns, loose->name)))
            continue;
        bool chooses_kind = node_contains(node_member(loose->reference->row, "to"), kind);
        return (MistakeEvidence){
            text_format(arena, "but what has that name is a %s", noun),
            text_format(arena, chooses_kind ? "set the kind to %s" : "refer to it as a %s", noun),
            found.items[0].object, chooses_kind ? loose->reference->kind_at : NO_NODE, noun};
    }
    return no_evidence;
}

static MistakeEvidence producer_name(const LooseReference *loose)
{
    EACH (target, targets_around(loose->cluster, loose->kind, loose->ns, loose->name))
        if (target.product && text_equal(target.object->id.name, loose->name) &&
            is_unused(loose, loose->kind, loose->ns, target.name) &&
            object_products(loose->cluster, target.object, object_state_or_manifest(target.object))
                    .count == 1 &&
            !kind_versions(target.object->id.group_kind).count)
            return renaming(loose, target,
                            text_format(loose->arena, "but the %s of that name makes %s %s",
                                        target.object->id.kind, loose->noun, target.name));
    return no_evidence;
}

static void add_giver(Arena *arena, Map *by_name, const char *name, const Manifest *manifest)
{
    Manifests *givers = map_ensure(arena, by_name, name, sizeof(Manifests));
    PUSH(arena, givers, manifest);
}

/* Those of `manifests` that give an object of `kind`, by its name. */
static Map index_givers(Cluster *cluster, const char *kind, Manifests manifests)
{
    Arena *arena = cluster_arena(cluster);
    OwnReferences own = cluster_settings(cluster)->own_references;
    Map by_name = {0};
    EACH (manifest, manifests) {
        Identity id = manifest->id;
        EACH (product, kind_makes(own, id.group_kind, kind)
                           ? products_of(arena, own, id, manifest->object)
                           : (Products){0})
            if (text_equal(product.kind, kind))
                add_giver(arena, &by_name, product.name, manifest);
        if (!text_equal(id.group_kind, kind))
            continue;
        add_giver(arena, &by_name, id.name, manifest);
        if (generated_name_stem(id.name))
            add_giver(arena, &by_name, "", manifest);
    }
    return by_name;
}

static const char *directory_of(Arena *arena, const Manifest *manifest)
{
    return path_parent(arena, location_file(node_location(manifest->object)));
}

/* The manifests that give a name in the user's root, or that the change edits in its directory.
 * The name "" asks for those that a generator names. */
static Manifests givers_nearby(const LooseReference *loose, const char *name)
{
    static const char key = 0;
    struct {
        Map by_root, by_directory;
    } *indexes = cluster_state(loose->cluster, &key, sizeof(*indexes));
    Arena *arena = loose->arena;
    const Manifest *source = loose->user->source;
    Manifests found = {0};
    if (!source || !source->siblings)
        return found;
    const char *directory = directory_of(arena, source);
    void **slot =
        map_slot(arena, &indexes->by_directory, text_concat(arena, loose->kind, "\n", directory));
    Map *edited = *slot;
    if (!edited) {
        edited = *slot = NEW(arena, Map);
        *edited = index_givers(loose->cluster, loose->kind,
                               cluster_edits_in_directory(loose->cluster, directory));
    }
    slot = map_slot(arena, &indexes->by_root,
                    text_format(arena, "%s\n%p", loose->kind, (const void *)source->siblings));
    Map *root = *slot;
    if (!root) {
        root = *slot = NEW(arena, Map);
        *root = index_givers(loose->cluster, loose->kind, *source->siblings);
    }
    /* A directory may be the base of several roots. */
    const Map *maps[] = {root, loose->user->owner ? NULL : edited};
    for (size_t i = 0; i < COUNT_OF(maps); i++) {
        const Manifests *givers = maps[i] ? map_get(maps[i], name) : NULL;
        for (size_t j = 0; givers && j < givers->count && j < 20; j++)
            PUSH(arena, &found, givers->items[j]);
    }
    return found;
}

/* A ServiceAccount that pods run as may still lack its binding, unless one beside it names it. */
static bool is_bound(const LooseReference *loose, const char *ns)
{
    const Manifest *source = loose->user->source;
    EACH (sibling, source && source->siblings ? *source->siblings : (Manifests){0})
        EACH_ITEM (subject, node_member(sibling->object, "subjects"))
            if (node_is(node_member(subject, "name"), loose->name) &&
                text_equal(node_has(subject, "/namespace") ? node_text_at(subject, "/namespace")
                                                           : sibling->id.ns,
                           ns))
                return true;
    return false;
}

static MistakeEvidence other_namespace(const LooseReference *loose)
{
    Arena *arena = loose->arena;
    const NameReference *reference = loose->reference;
    bool is_shared = node_has(reference->row, "/shared"),
         can_name_it = node_has(reference->row, "/namespace");
    Strings places = is_shared ? namespaces_with(loose->cluster, loose->kind) : (Strings){0};
    EACH (giver, is_shared || !*loose->ns ? (Manifests){0} : givers_nearby(loose, loose->name))
        PUSH(arena, &places, giver->id.ns);
    EACH (ns, places) {
        Targets found = targets_named(loose->cluster, loose->kind, ns, loose->name);
        bool is_subject = node_is(node_member(reference->row, "removed"), "evidence");
        if (found.count &&
            (is_shared ||
             (is_subject ? !is_bound(loose, ns) : is_unused(loose, loose->kind, ns, loose->name))))
            return (MistakeEvidence){
                text_format(arena, "which is in the namespace %s and not in %s", ns, loose->ns),
                can_name_it
                    ? text_format(arena,
                                  "set the reference's namespace to %s, or move the %s to %s", ns,
                                  loose->noun, loose->ns)
                    : text_format(arena, "move the %s to the namespace %s", loose->noun, loose->ns),
                found.items[0].object, reference->ns_at, ns};
    }
    return no_evidence;
}

/* api-secrets, for the workload api, is no slip for app-secrets. */
static bool is_named_after_user(const LooseReference *loose, const char *other)
{
    return strstr(loose->name, loose->user->id.name) && !strstr(other, loose->user->id.name);
}

static MistakeEvidence near_name(const LooseReference *loose)
{
    for (size_t edits = 1; edits < NO_SLIP; edits++)
        EACH (target, targets_around(loose->cluster, loose->kind, loose->ns, loose->name))
            if (slip_between(loose->name, target.name) == edits &&
                ((edits == 1 && !is_named_after_user(loose, target.name)) ||
                 is_unused(loose, loose->kind, loose->ns, target.name)))
                return renaming(
                    loose, target,
                    text_format(loose->arena, "which is in no input, though %s is", target.name));
    return no_evidence;
}

/* Something generated with a hash can only be meant for a reference in its own root. */
static MistakeEvidence unused_generated(const LooseReference *loose)
{
    EACH (giver, givers_nearby(loose, "")) {
        Targets found = targets_named(loose->cluster, loose->kind, giver->id.ns, giver->id.name);
        if (!found.count || !is_unused(loose, loose->kind, giver->id.ns, giver->id.name) ||
            node_count(node_get(giver->object, "/metadata/labels")) >
                node_count(node_get(loose->user->manifest, "/metadata/labels")))
            continue;
        const char *stem =
            text_slice(loose->arena, giver->id.name, generated_name_stem(giver->id.name));
        return (MistakeEvidence){
            .meant = found.items[0].object,
            .sign = text_format(loose->arena,
                                "which is in no input, while nothing uses the generated %s",
                                identity_text(loose->arena, giver->id)),
            .fix =
                text_format(loose->arena,
                            "use the generator's name %s here, and give both one namespace", stem)};
    }
    return no_evidence;
}

MistakeEvidence evidence_against(Cluster *cluster, const Object *user,
                                 const NameReference *reference)
{
    static MistakeEvidence (*const searches[])(const LooseReference *) = {
        impossible_name, missing_hash, other_kind,      producer_name,
        other_namespace, near_name,    unused_generated};
    Arena *arena = cluster_arena(cluster);
    LooseReference loose = {cluster,
                            arena,
                            user,
                            reference,
                            reference->kind,
                            reference->ns,
                            node_text(reference->name),
                            kind_without_group(arena, reference->kind)};
    MistakeEvidence found = no_evidence;
    for (size_t i = 0; i < COUNT_OF(searches) && !found.sign; i++)
        found = searches[i](&loose);
    return found;
}

void evidence_explain(MistakeEvidence evidence, Finding *finding)
{
    if (!evidence.sign)
        return;
    finding_fix(finding, "%s", evidence.fix);
    if (node_exists(evidence.replaced))
        finding_replace(finding, evidence.replaced, evidence.replacement);
    if (evidence.meant)
        finding_relate(finding, node_get(object_place(evidence.meant), "/metadata/name"),
                       "probably meant: %s", identity_text(finding->arena, evidence.meant->id));
}
