/* Look-ups across namespaces. They read the inputs, and settle nothing. */
#include "base/path.h"
#include "engine/run.h"

static void add_to_kind(Arena *arena, Map *by_kind, const Manifest *manifest)
{
    Manifests *kind = map_ensure(arena, by_kind, manifest->id.group_kind, sizeof(Manifests));
    PUSH(arena, kind, manifest);
}

static GivenManifests *given_in(Arena *arena, GivenIndex *index, const Manifest *manifest)
{
    return map_ensure(arena, &index->by_namespace, manifest->id.ns, sizeof(GivenManifests));
}

static Manifests *edits_beside(Arena *arena, GivenIndex *index, const Origin *file)
{
    return map_ensure(arena, &index->by_directory, path_parent(arena, file ? file->path : ""),
                      sizeof(Manifests));
}

GivenIndex given_index(Arena *arena, const Inventory *inventory)
{
    GivenIndex index = {0};
    const Origin *last_file = NULL;
    Manifests *beside = NULL;
    EACH (edit, inventory->edits) {
        const Manifest *any = edit.after ? edit.after : edit.before;
        GivenManifests *given = given_in(arena, &index, any);
        if (edit.before)
            PUSH(arena, &given->old, edit.before);
        add_to_kind(arena, &index.by_kind, any);
        map_add(arena, &index.edited_kinds, any->id.group_kind);
        const Origin *file = node_location(any->object).origin;
        beside = beside && file == last_file ? beside : edits_beside(arena, &index, file);
        last_file = file;
        PUSH(arena, beside, any);
    }
    EACH (live, inventory->live) {
        GivenManifests *given = given_in(arena, &index, live);
        PUSH(arena, &given->live, live);
        add_to_kind(arena, &index.by_kind, live);
        add_to_kind(arena, &index.live_by_kind, live);
    }
    return index;
}

Strings cluster_edited_kinds(Cluster *cluster)
{
    Strings kinds = {0};
    EACH (kind, cluster->run->given->edited_kinds.entries)
        PUSH(cluster->run->arena, &kinds, kind.key);
    return kinds;
}

Manifests cluster_edits_in_directory(const Cluster *cluster, const char *directory)
{
    const Manifests *edits = map_get(&cluster->run->given->by_directory, directory);
    return parse_manifests(cluster->run, edits ? *edits : (Manifests){0});
}

Node cluster_schema_elsewhere(Cluster *cluster, Identity id)
{
    Inventory *inventory = cluster->run->inventory;
    return inventory->schema_elsewhere(inventory, id);
}

Strings cluster_namespaces(Cluster *cluster)
{
    EngineRun *run = cluster->run;
    if (run->namespaces.count)
        return run->namespaces;
    Map seen = {0};
    EACH (ns, run->inventory->namespaces(run->inventory))
        map_add(run->arena, &seen, ns);
    EACH (given, run->given->by_namespace.entries)
        map_add(run->arena, &seen, given.key);
    EACH (ns, seen.entries)
        if (*ns.key)
            PUSH(run->arena, &run->namespaces, ns.key);
    SORT(run->arena, run->namespaces, strings_compare);
    return run->namespaces;
}

/* Some may be unparsed. */
static Manifests manifests_of(EngineRun *run, const char *kind, Strings names)
{
    Manifests found = run->inventory->unchanged_of_kind(run->inventory, kind, names);
    const Manifests *given = map_get(&run->given->by_kind, kind);
    if (given && !found.count)
        return (Manifests){given->items, given->count, given->count};
    EACH (manifest, given ? *given : (Manifests){0})
        PUSH(run->arena, &found, manifest);
    return found;
}

Manifests cluster_manifests_of(Cluster *cluster, const char *kind, Strings names)
{
    return parse_manifests(cluster->run, manifests_of(cluster->run, kind, names));
}

Manifests cluster_unedited_manifests_of(Cluster *cluster, const char *kind, Strings names)
{
    EngineRun *run = cluster->run;
    Manifests found = run->inventory->unchanged_of_kind(run->inventory, kind, names);
    const Manifests *live = map_get(&run->given->live_by_kind, kind);
    EACH (manifest, live ? *live : (Manifests){0})
        PUSH(run->arena, &found, manifest);
    return found;
}

Strings cluster_namespaces_with(Cluster *cluster, const char *kind)
{
    Arena *arena = cluster->run->arena;
    Map seen = {0};
    Strings found = {0};
    EACH (manifest, manifests_of(cluster->run, kind, (Strings){0}))
        if (*manifest->id.ns && map_add(arena, &seen, manifest->id.ns))
            PUSH(arena, &found, manifest->id.ns);
    SORT(arena, found, strings_compare);
    return found;
}

bool cluster_is_partial_in(const Cluster *cluster, const char *ns)
{
    return strings_contain(cluster->run->inventory->partial_namespaces, ns);
}

bool cluster_is_partial(const Cluster *cluster, const char *ns)
{
    const Inventory *inventory = cluster->run->inventory;
    return inventory->is_partial || cluster_is_partial_in(cluster, ns) ||
           (!*ns && inventory->partial_namespaces.count);
}
