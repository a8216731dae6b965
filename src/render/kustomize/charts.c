#include "render/kustomize/charts.h"

#include "render/helm/chart.h"
#include "render/helm/release.h"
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

/* kustomize takes a chart that is there already, and pulls it otherwise. */
static bool find_source(Build *build, Node chart, Node home, ChartSource *source)
{
    const char *path = path_join(build->arena, build->frame->directory,
                                 chart_local_path(build->arena, chart, home));
    Miss miss = MISS_ABSENT;
    if (job_find(build->job, path, &miss) || miss != MISS_ABSENT)
        source->directory = path;
    else if (has_repository(chart))
        source->remote = (Remote){REMOTE_CHART, node_text(setting(chart, "repo", "chartRepoUrl")),
                                  node_text(name_of(chart)),
                                  node_spelling(setting(chart, "version", "chartVersion"))};
    else
        finding_fix(build_fail(build, RULE_KUSTOMIZE_MISSING_FILE, name_of(chart),
                               "there is no chart in %s, and no `repo` to pull it from", path),
                    "Correct the chart's name or chartHome, or add its `repo`.");
    return build_goes_on(build);
}

/* An empty node where it is not named, or is a hole. */
static Node values_in(Build *build, Node name, ChartRelease *release, Strings *inputs)
{
    Node values = NO_NODE;
    const Entry *file = *node_text(name) ? files_find_file(build, name, HOLE_EDIT) : NULL;
    if (!file && *node_text(name))
        release->unknown_values = address_shown(build->arena, node_text(name));
    if (file && !release_add_values_file(build->job, file->path, node_location(name), &values))
        build->stopped = true;
    if (file)
        PUSH(build->arena, inputs, file->path);
    return values;
}

static void gather_values(Build *build, Node chart, ChartRelease *release, Strings *inputs)
{
    Node own = values_in(build, setting(chart, "valuesFile", "values"), release, inputs);
    Node written = setting(chart, "valuesInline", "valuesLocal");
    const char *merge = node_text_at(chart, "/valuesMerge");
    release->values = !node_is_map(written)          ? own
                      : text_equal(merge, "replace") ? written
                      : text_equal(merge, "merge")   ? node_merge(build->arena, written, own)
                                                     : node_merge(build->arena, own, written);
    EACH_ITEM (name, node_member(chart, "additionalValuesFiles"))
        release->values =
            node_merge(build->arena, release->values, values_in(build, name, release, inputs));
}

static void add_hole(Build *build, Node chart, const char *reason, Strings inputs)
{
    const char *name = text_concat(build->arena, "the chart ", node_text(name_of(chart)), "");
    BuildHole *hole = holes_add(build, HOLE_OBJECTS, name_of(chart), name, reason);
    hole->digest = node_hash(chart);
    EACH (path, inputs)
        holes_add_input(build, hole, path);
}

void chart_generate(Build *build, Resources *resources, Node chart, Node home)
{
    if (!*node_text(name_of(chart)))
        build_fail(build, RULE_KUSTOMIZE_INVALID, chart, "the chart has no name");
    Node version = setting(chart, "version", "chartVersion");
    const char *name = node_text_at(chart, "/releaseName"),
               *ns = node_text(setting(chart, "namespace", "releaseNamespace"));
    ChartRelease release = {.at = node_location(node_is_set(version) ? version : name_of(chart)),
                            .name = *name ? name : NULL,
                            .ns = *ns ? ns : NULL,
                            .more_apis = node_member(chart, "apiVersions")};
    Strings inputs = {0};
    if (find_source(build, chart, home, &release.source))
        gather_values(build, chart, &release, &inputs);
    if (!build_goes_on(build))
        return;
    ChartOutput output = release_render(build->job, &release);
    build->stopped |= output.failed;
    if (release.source.directory)
        PUSH(build->arena, &inputs, release.source.directory);
    if (output.missing)
        add_hole(build, chart, output.missing, inputs);
    bool skips_hooks = node_is_true(node_member(chart, "skipHooks"));
    EACH (made, output.objects)
        if ((!made.is_in_crds || node_is_true(node_member(chart, "includeCRDs"))) &&
            !(skips_hooks && node_has(made.object, "/metadata/annotations/helm.sh~1hook")))
            generator_add_output(build, resources, made.object, build->frame->file->path);
}
