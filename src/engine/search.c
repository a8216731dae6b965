/* Look-ups across namespaces. They read the inputs, and settle nothing. */
#include "engine/run.h"

Strings cluster_namespaces(Cluster *cluster)
{
    EngineRun *run = cluster->run;
    if (run->namespaces.count)
        return run->namespaces;
    Map seen = {0};
    EACH (ns, run->inventory->namespaces(run->inventory))
        map_add(run->arena, &seen, ns);
    EACH (given, run->given.entries)
        map_add(run->arena, &seen, given.key);
    EACH (ns, seen.entries)
        if (*ns.key)
            PUSH(run->arena, &run->namespaces, ns.key);
    SORT(run->arena, run->namespaces, strings_compare);
    return run->namespaces;
}

Manifests cluster_manifests_of(Cluster *cluster, const char *kind, Strings names)
{
    EngineRun *run = cluster->run;
    Manifests found = run->inventory->unchanged_of_kind(run->inventory, kind, names);
    EACH (edit, run->inventory->edits) {
        const Manifest *manifest = edit.after ? edit.after : edit.before;
        if (text_equal(manifest->id.group_kind, kind))
            PUSH(run->arena, &found, manifest);
    }
    EACH (live, run->inventory->live)
        if (text_equal(live->id.group_kind, kind))
            PUSH(run->arena, &found, live);
    return found;
}

Strings cluster_namespaces_with(Cluster *cluster, const char *kind)
{
    Arena *arena = cluster->run->arena;
    Map seen = {0};
    Strings found = {0};
    EACH (manifest, cluster_manifests_of(cluster, kind, (Strings){0}))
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
