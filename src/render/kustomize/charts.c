#include "render/kustomize/charts.h"

#include "render/kustomize/files.h"
#include "render/kustomize/generators.h"
#include "render/kustomize/holes.h"

/* The deprecated `helmChartInflationGenerator` has other names for the same settings. */
static Node setting(Node chart, const char *key, const char *deprecated_key)
{
    Node value = node_member(chart, key);
    return node_is_set(value) ? value : node_member(chart, deprecated_key);
}

static Node name_of(Node chart)
{
    return setting(chart, "name", "chartName");
}

static bool has_repository(Node chart)
{
    return *node_text(setting(chart, "repo", "chartRepoUrl"));
}

const char *chart_local_path(Arena *arena, Node chart, Node home)
{
    const char *name = node_text(name_of(chart));
    const char *version = node_spelling(setting(chart, "version", "chartVersion"));
    const char *directory = *node_text(home) ? node_text(home) : "charts";
    if (*version && has_repository(chart))
        directory = path_join(arena, directory, text_concat(arena, name, "-", version));
    return path_join(arena, directory, name);
}

/* NULL for a chart that is elsewhere. */
static const Entry *find_local_chart(Build *build, Node chart, Node home)
{
    const char *path = path_join(build->arena, build->frame->directory,
                                 chart_local_path(build->arena, chart, home));
    Miss miss = MISS_ABSENT;
    const Entry *directory = job_find(build->job, path, &miss);
    if (directory && directory->kind == ENTRY_DIRECTORY) {
        job_depend_on_tree(build->job, directory);
        return directory;
    }
    if (miss == MISS_ABSENT && !has_repository(chart))
        finding_fix(build_fail(build, RULE_KUSTOMIZE_MISSING_FILE, name_of(chart),
                               "there is no chart in %s, and no `repo` to pull it from", path),
                    "Correct the chart's name or chartHome, or add its `repo`.");
    return NULL;
}

static void add_values_file(Build *build, Strings *inputs, Node name)
{
    const Entry *file = *node_text(name) ? files_find(build, name, HOLE_EDIT) : NULL;
    if (file)
        PUSH(build->arena, inputs, file->path);
}

/* Every chart is resolved here. None is rendered: each is a hole. `inputs` are the chart's
 * directory, where it is local, and its values files. */
static Nodes resolve_chart(Build *build, Node chart, Strings inputs)
{
    const char *name = text_concat(build->arena, "the chart ", node_text(name_of(chart)), "");
    BuildHole *hole = holes_add(build, HOLE_OBJECTS, name_of(chart), name,
                                text_concat(build->arena, name, " needs Helm", ""));
    hole->digest = node_hash(chart);
    EACH (path, inputs)
        holes_add_input(build, hole, path);
    return (Nodes){0};
}

void chart_generate(Build *build, Resources *resources, Node chart, Node home)
{
    if (!*node_text(name_of(chart)))
        build_fail(build, RULE_KUSTOMIZE_INVALID, chart, "the chart has no name");
    Strings inputs = {0};
    const Entry *directory = find_local_chart(build, chart, home);
    if (directory)
        PUSH(build->arena, &inputs, directory->path);
    add_values_file(build, &inputs, setting(chart, "valuesFile", "values"));
    EACH_ITEM (name, node_member(chart, "additionalValuesFiles"))
        add_values_file(build, &inputs, name);
    if (build_goes_on(build))
        EACH (object, resolve_chart(build, chart, inputs))
            generator_add_output(build, resources, object, build->frame->file->path);
}
