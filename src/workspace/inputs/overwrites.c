/* Keeps a report from replacing a file that the run has read. */
#include "source/disk.h"
#include "workspace/inputs/internal.h"

static const char *real_path(const Workspace *workspace, const char *path)
{
    return disk_real_path(workspace->arena,
                          path_join(workspace->arena, workspace->working_directory, path));
}

static bool refuse(const char *path, Error *error)
{
    return fail(error, "%s is also read, and would be lost: write to another file", path);
}

bool workspace_spares_file(const Workspace *workspace, const char *path, Error *error)
{
    EACH (output, workspace->selection->overwrites)
        if (text_equal(real_path(workspace, output), real_path(workspace, path)))
            return refuse(output, error);
    return true;
}

/* An earlier report that lies among the manifests was looked at, but is no input. */
static bool is_input(State *state, const Layout *layout, const char *path, Arena *arena)
{
    SourceFile *file = map_get(&state->files, path);
    const RenderOutput *output =
        file ? &source_file_render(file, &state->reader->renderer)->output : NULL;
    if (output && (output->manifests.count || output->findings.count || output->skipped.count))
        return true;
    if (is_kustomization_name(path_name(path)) || root_graph_lists(state->graph, path))
        return true;
    if (root_graph_in_chart(state->graph, path, arena) &&
        (path_has_extension(path, ".yaml") || path_has_extension(path, ".yml") ||
         strstr(text_concat(arena, "/", path, ""), "/templates/") ||
         text_ends_with(path, ".schema.json")))
        return true;
    EACH (cluster, layout->clusters)
        EACH (root, cluster->roots)
            if (strings_contain(root->also, path))
                return true;
    return false;
}

bool workspace_spares_state(const Workspace *workspace, State *state, const Layout *layout,
                            Error *error)
{
    Arena *arena = workspace->arena;
    if (!state || !state->snapshot)
        return true;
    EACH (output, workspace->selection->overwrites) {
        const char *top = path_join(arena, workspace->home,
                                    snapshot_find(state->snapshot, "", NULL)->origin.path);
        if (is_input(state, layout, path_relative(arena, top, real_path(workspace, output)), arena))
            return refuse(output, error);
    }
    return true;
}
