#include "render/kustomize/plugins.h"

#include "render/kustomize/charts.h"
#include "render/kustomize/generators.h"
#include "render/kustomize/holes.h"
#include "render/kustomize/inputs.h"
#include "render/kustomize/ksops.h"
#include "render/kustomize/shape.h"
#include "render/kustomize/transformers.h"

typedef struct {
    Build *build;
    Resources *resources;
    const Resource *plugin;
    Node settings;
    FieldSpecs specs;
} Call;

static Node setting(const Call *call, const char *path)
{
    return node_get(call->settings, path);
}

static void run_generator(const Call *call)
{
    Arena *arena = call->build->arena;
    Node generator = call->settings;
    generator = node_set_default(arena, generator, "/name", setting(call, "/metadata/name"));
    generator =
        node_set_default(arena, generator, "/namespace", setting(call, "/metadata/namespace"));
    const char *kind = node_is(setting(call, "/kind"), "SecretGenerator") ? "Secret" : "ConfigMap";
    generate(call->build, call->resources, kind, generator, NO_NODE, call->plugin);
}

static void run_chart(const Call *call)
{
    chart_generate(call->build, call->resources, call->plugin->object, setting(call, "/chartHome"));
    if (build_goes_on(call->build) && holes_may_hold_objects(call->build))
        holes_add_input(call->build, holes_last(call->build), call->plugin->file);
}

static void run_namespace(const Call *call)
{
    transform_namespace(call->build, call->resources, setting(call, "/metadata/namespace"),
                        call->specs, call->settings);
}

static void run_affixes(const Call *call)
{
    const char *kind = node_text(setting(call, "/kind"));
    if (!node_is_set(setting(call, "/fieldSpecs")))
        build_fail(call->build, RULE_KUSTOMIZE_INVALID, call->settings, "a %s needs fieldSpecs",
                   kind);
    if (strstr(kind, "Prefix"))
        transform_prefix(call->build, call->resources, setting(call, "/prefix"), call->specs);
    if (strstr(kind, "Suffix"))
        transform_suffix(call->build, call->resources, setting(call, "/suffix"), call->specs);
}

static void run_labels(const Call *call)
{
    transform_pairs(call->build, call->resources, setting(call, "/labels"), call->specs);
}

static void run_annotations(const Call *call)
{
    transform_pairs(call->build, call->resources, setting(call, "/annotations"), call->specs);
}

static void run_image(const Call *call)
{
    Node images = node_append(call->build->arena, NO_NODE, setting(call, "/imageTag"));
    transform_images(call->build, call->resources, images, call->specs);
}

static void run_replicas(const Call *call)
{
    transform_replicas(call->build, call->resources, setting(call, "/replica"), call->specs);
}

static void run_patch(const Call *call)
{
    transform_patch(call->build, call->resources, call->settings);
}

static void run_strategic_patches(const Call *call)
{
    EACH_ITEM (path, setting(call, "/paths"))
        transform_strategic_patch(call->build, call->resources, path);
    if (*node_text(setting(call, "/patches")))
        transform_strategic_patch(call->build, call->resources, setting(call, "/patches"));
}

static void run_json_patch(const Call *call)
{
    transform_json_patch(call->build, call->resources, call->settings, "jsonOp");
}

static void run_replacements(const Call *call)
{
    transform_replacements(call->build, call->resources, setting(call, "/replacements"));
}

static void run_add_value(const Call *call)
{
    transform_add_value(call->build, call->resources, call->settings);
}

static void run_hashes(const Call *call)
{
    transform_hashes(call->build, call->resources);
}

static const struct {
    const char *kind;
    void (*run)(const Call *call);
} builtins[] = {
    {"AnnotationsTransformer", run_annotations},
    {"ConfigMapGenerator", run_generator},
    {"HashTransformer", run_hashes},
    {"HelmChartInflationGenerator", run_chart},
    {"ImageTagTransformer", run_image},
    {"LabelTransformer", run_labels},
    {"NamespaceTransformer", run_namespace},
    {"PatchJson6902Transformer", run_json_patch},
    {"PatchStrategicMergeTransformer", run_strategic_patches},
    {"PatchTransformer", run_patch},
    {"PrefixSuffixTransformer", run_affixes},
    {"PrefixTransformer", run_affixes},
    {"ReplacementTransformer", run_replacements},
    {"ReplicaCountTransformer", run_replicas},
    {"SecretGenerator", run_generator},
    {"SuffixTransformer", run_affixes},
    {"ValueAddTransformer", run_add_value},
};

static bool run_builtin(Build *build, Resources *resources, const Resource *plugin)
{
    if (!node_is(node_member(plugin->object, "apiVersion"), "builtin"))
        return false;
    for (size_t i = 0; i < COUNT_OF(builtins); i++) {
        if (text_equal(plugin->id.gvk.kind, builtins[i].kind)) {
            Node settings = shape_adopt(build, plugin->object, "builtin");
            FieldSpecs specs = field_specs_of(build->arena, node_member(settings, "fieldSpecs"));
            builtins[i].run(&(Call){build, resources, plugin, settings, specs});
            return true;
        }
    }
    return false;
}

/* A plugin may read any file. It is taken to read those that its settings seem to name. */
static void add_plugin_hole(Build *build, const Resource *plugin, HoleKind kind)
{
    const char *name = text_concat(build->arena, "the plugin ", plugin->id.gvk.kind, "");
    BuildHole *hole = holes_add(build, kind, node_member(plugin->object, "kind"), name,
                                text_concat(build->arena, "it needs ", name, ""));
    hole->digest = node_hash(plugin->object);
    holes_add_input(build, hole, plugin->file);
    EACH (path, inputs_named_in(build->arena, build->frame->directory, plugin->object, "")) {
        const Entry *entry = job_find(build->job, path, NULL);
        if (entry && entry->kind == ENTRY_DIRECTORY)
            job_depend_on_tree(build->job, entry);
        if (entry)
            holes_add_input(build, hole, entry->path);
    }
}

void plugin_run(Build *build, Resources *resources, const Resource *plugin, PluginRole role)
{
    if (role == PLUGIN_TRANSFORMER)
        holes_depend_on(build, plugin->file);
    if (run_builtin(build, resources, plugin))
        return;
    if (role == PLUGIN_GENERATOR && is_ksops(build->arena, plugin->object)) {
        ksops_generate(build, resources, plugin);
        return;
    }
    add_plugin_hole(build, plugin, role == PLUGIN_VALIDATOR ? HOLE_EDIT : HOLE_OBJECTS);
    if (role == PLUGIN_TRANSFORMER)
        holes_may_rewrite_all(build, resources);
}
