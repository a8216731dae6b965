#include "workspace/clusters/definitions.h"

#include "render/renderers.h"

struct Discovery {
    Arena *arena;
    State *state;
    bool partial;
    Map reached; /* from the files that mention a group of Flux or Argo CD */
    RenderOutputs candidates;
    Map clusters;
    Definitions found;
};

Arena *discovery_arena(const Discovery *discovery)
{
    return discovery->arena;
}

Snapshot *discovery_snapshot(const Discovery *discovery)
{
    return discovery->state->snapshot;
}

RenderOutputs discovery_candidates(Discovery *discovery)
{
    return discovery->candidates;
}

const RenderOutput *discovery_render(Discovery *discovery, const Root *root)
{
    return &renders_get(discovery->state->renders, root)->output;
}

bool discovery_may_define(Discovery *discovery, const Root *root)
{
    bool may = discovery->partial || map_get(&discovery->reached, root->path);
    EACH (path, root->also)
        may |= map_get(&discovery->reached, path) != NULL;
    return may;
}

void discovery_add(Discovery *discovery, const char *cluster, const Root *root)
{
    Arena *arena = discovery->arena;
    Definitions *found = &discovery->found;
    if (reader_excludes(discovery->state->reader, root->path, arena))
        return;
    PUSH(arena, &found->roots, (DefinedRoot){text_copy(arena, cluster), root});
    found->cluster_count += map_add(arena, &discovery->clusters, text_copy(arena, cluster));
    map_add(arena, &found->claimed, root->path);
    EACH (path, root->also)
        map_add(arena, &found->claimed, path);
}

void discovery_skip(Discovery *discovery, Node definition, const char *format, ...)
{
    const Origin *origin = node_location(definition).origin;
    va_list arguments;
    va_start(arguments, format);
    const char *reason = text_vformat(discovery->arena, format, arguments);
    va_end(arguments);
    PUSH(discovery->arena, &discovery->found.skipped,
         (Skipped){text_copy(discovery->arena, origin ? origin->path : "."), reason});
}

static void consider(Discovery *discovery, const RenderOutput *output)
{
    EACH (manifest, output->manifests) {
        const char *dot = strchr(manifest->id.group_kind, '.');
        if (dot && text_in(dot + 1, gitops_groups)) {
            PUSH(discovery->arena, &discovery->candidates, output);
            return;
        }
    }
}

static int by_path(const void *a, const void *b)
{
    return strcmp((*(const RenderOutput *const *)a)->path, (*(const RenderOutput *const *)b)->path);
}

Definitions definitions_find(Arena *arena, State *state, Roots roots, Strings paths, bool partial)
{
    Discovery discovery = {.arena = arena, .state = state, .partial = partial};
    EACH (file, state->definers) {
        root_graph_reach(state->graph, file->entry->path, arena, &discovery.reached);
        /* Who names one file, or pipes one in, asks about its objects and not about theirs. */
        if (file->plain && !file->named && path_within_any(file->entry->path, paths))
            consider(&discovery, &source_file_render(file, &state->reader->renderer)->output);
    }
    EACH (root, roots)
        if (root->render == kustomize_render && discovery_may_define(&discovery, root))
            consider(&discovery, discovery_render(&discovery, root));
    SORT(arena, discovery.candidates, by_path);
    if (discovery.candidates.count)
        gitops_discover(&discovery);
    return discovery.found;
}

bool definitions_claim(const Definitions *definitions, const State *state, const char *path,
                       Arena *scratch)
{
    if (map_get(&definitions->claimed, path))
        return true;
    /* A kustomization takes in what it lists, and no more. */
    while (definitions->claimed.entries.count && *path && !path_leaves(path)) {
        path = path_parent(scratch, path);
        if (map_get(&definitions->claimed, path) && !root_graph_kustomization(state->graph, path))
            return true;
    }
    return false;
}
