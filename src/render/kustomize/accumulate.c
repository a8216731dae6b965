#include "render/kustomize/accumulate.h"

#include "render/kustomize/charts.h"
#include "render/kustomize/files.h"
#include "render/kustomize/generators.h"
#include "render/kustomize/holes.h"
#include "render/kustomize/kustomization.h"
#include "render/kustomize/objects.h"
#include "render/kustomize/openapi.h"
#include "render/kustomize/plugins.h"
#include "render/kustomize/transformers.h"
#include "render/kustomize/vars.h"

enum {
    MOST_NESTED_KUSTOMIZATIONS = 100,
    BYTES_A_STEP = 1024, /* about what one kustomization allocates for one object */
};

static void add_resource(Build *build, Accumulation *into, const Resource *resource, Node name)
{
    Resources *resources = &into->resources;
    require_unique(build, resources, resource, name);
    PUSH(build->arena, &resources->all, *resource);
}

static void add_documents(Build *build, Accumulation *into, Nodes documents, const Entry *file,
                          Node name)
{
    EACH (object, objects_of(build, documents)) {
        Resource resource = {object, resource_id_of(build->arena, object), .file = file->path};
        openapi_note_kind(build, resource.id.gvk);
        add_resource(build, into, &resource, name);
    }
}

static void add_file(Build *build, Accumulation *into, const Entry *file, Node name)
{
    Documents documents = entry_documents(file);
    EACH_REF (document, documents) {
        size_t first = into->resources.all.count;
        add_documents(build, into, (Nodes){&document->strict_root, 1, 1}, file, name);
        if (document->repeated_key && into->resources.all.count == first + 1)
            into->resources.all.items[first].with_repeated_key = document;
    }
}

static bool may_enter(Build *build, const Entry *directory, Node name)
{
    size_t depth = 0;
    for (const BuildFrame *frame = build->frame; frame; frame = frame->outer, depth++)
        if (path_within(frame->directory, directory->path))
            build_fail(build, RULE_KUSTOMIZE_CYCLE, name, "%s %s, which is being built",
                       path_shown(directory->path),
                       text_equal(frame->directory, directory->path)
                           ? "is the directory"
                           : text_concat(build->arena, "contains ", frame->directory, ""));
    if (depth >= MOST_NESTED_KUSTOMIZATIONS)
        build_skip(build, name, "kustomizations nest over %d deep", MOST_NESTED_KUSTOMIZATIONS);
    return build_goes_on(build);
}

static void enter(Build *build, Accumulation *into, const Entry *directory, Node name,
                  bool as_component)
{
    const Entry *file = kustomization_file(build, directory, name);
    if (!file)
        return;
    BuildFrame *outer = build->frame;
    build->frame =
        &(BuildFrame){directory->path, file, .outer = outer, .is_component = as_component};
    Node kustomization = kustomization_read(build);
    if (!node_exists(kustomization))
        holes_may_rewrite_all(build, &into->resources);
    else if (node_is(node_member(kustomization, "kind"), "Component") != as_component)
        build_fail(build, RULE_KUSTOMIZE_INVALID, name,
                   "%s is %s Component, so it belongs under %s", directory->path,
                   as_component ? "no" : "a", as_component ? "`resources`" : "`components`");
    accumulate(build, into, kustomization);
    build->frame = outer;
}

typedef struct {
    Build *build;
    const Entry *directory;
    Node name;
    const Accumulation *built; /* also where it may not be shared */
} BaseOrder;

/* A base that chooses the OpenAPI schema changes the rest of the build, so it is not shared. */
static const void *build_base(void *context)
{
    BaseOrder *order = context;
    Build *build = order->build;
    Accumulation *base = NEW(build->arena, Accumulation);
    BuildNotes *outer_notes = build->notes;
    const char *schema_key = build->schema.key;
    build->notes = &base->notes;
    enter(build, base, order->directory, order->name, false);
    build->notes = outer_notes;
    order->built = base;
    return build_goes_on(build) && build->schema.key == schema_key ? base : NULL;
}

static void add_base(Build *build, Accumulation *into, const Entry *directory, Node name)
{
    if (!may_enter(build, directory, name))
        return;
    BaseOrder order = {build, directory, name, NULL};
    const char *key = text_concat(build->arena, directory->path, "\n", build->schema.key);
    const Accumulation *shared = job_share(build->job, key, build_base, &order);
    const Accumulation *base = shared ? shared : order.built;
    if (!base || !build_spend(build, name, base->resources.all.count * sizeof(Resource)))
        return;
    RESERVE(build->arena, &into->resources.all, base->resources.all.count);
    EACH_RESOURCE (resource, &base->resources)
        add_resource(build, into, resource, name);
    build_inherit_notes(build, &base->notes, name);
    if (base->notes.needs_built_in_schema)
        openapi_need_built_in(build);
    configuration_inherit(build, &into->configuration, &base->configuration, name);
    EACH (var, base->vars.entries)
        vars_add(build, &into->vars, node_of(var.value));
}

static void add_named(Build *build, Accumulation *into, Node name)
{
    const Entry *entry = files_find(build, name, HOLE_OBJECTS);
    Nodes documents = {0};
    if (entry && entry->kind == ENTRY_DIRECTORY)
        add_base(build, into, entry, name);
    else if (entry && files_parse(build, entry, HOLE_OBJECTS, &documents))
        add_file(build, into, entry, name);
}

static void add_component(Build *build, Accumulation *into, Node name)
{
    const Entry *entry = files_find(build, name, HOLE_OBJECTS);
    if (!entry)
        holes_may_rewrite_all(build, &into->resources);
    else if (entry->kind != ENTRY_DIRECTORY)
        build_fail(build, RULE_KUSTOMIZE_INVALID, name, "a component is a directory, not a file");
    else if (may_enter(build, entry, name))
        enter(build, into, entry, name, true);
}

/* The settings of plugins are gathered as resources are. Those that are written inline run
 * first. */
static void run_plugins(Build *build, Resources *resources, Node entries, PluginRole role)
{
    Accumulation plugins = {0};
    size_t first_new_hole = build->notes->holes.count;
    EACH_ITEM (entry, entries)
        if (files_is_inline(entry))
            add_documents(build, &plugins, files_inline(build, entry), build->frame->file, entry);
    EACH_ITEM (entry, entries)
        if (!files_is_inline(entry))
            add_named(build, &plugins, entry);
    if (build->notes->holes.count > first_new_hole && role == PLUGIN_TRANSFORMER)
        holes_may_rewrite_all(build, resources);
    EACH_RESOURCE (plugin, &plugins.resources)
        if (build_goes_on(build))
            plugin_run(build, resources, plugin, role);
}

static void run_generators(Build *build, Resources *resources, Node kustomization)
{
    Node options = node_member(kustomization, "generatorOptions");
    EACH_ITEM (generator, node_member(kustomization, "configMapGenerator"))
        generate(build, resources, "ConfigMap", generator, options, NULL);
    EACH_ITEM (generator, node_member(kustomization, "secretGenerator"))
        generate(build, resources, "Secret", generator, options, NULL);
    EACH_ITEM (chart, node_member(kustomization, "helmCharts"))
        chart_generate(build, resources, chart, node_get(kustomization, "/helmGlobals/chartHome"));
    EACH_ITEM (chart, node_member(kustomization, "helmChartInflationGenerator"))
        chart_generate(build, resources, chart, node_member(chart, "chartHome"));
    run_plugins(build, resources, node_member(kustomization, "generators"), PLUGIN_GENERATOR);
}

/* None unless `setting` is there, since most kustomizations use few transformers. */
static FieldSpecs specs_if(Build *build, const Accumulation *all, Node setting, SpecsUse use)
{
    return node_is_set(setting) ? configuration_specs(build, &all->configuration, use)
                                : (FieldSpecs){0};
}

static void add_labels(Build *build, Accumulation *all, Node entry)
{
    FieldSpecs specs = field_specs_of(build->arena, node_member(entry, "fields"));
    specs = field_specs_merge(build, entry, specs, specs_if(build, all, entry, SPECS_LABELS));
    if (node_is_true(node_member(entry, "includeSelectors"))) {
        specs = field_specs_merge(build, entry, specs,
                                  specs_if(build, all, entry, SPECS_COMMON_LABELS));
    } else {
        if (node_is_true(node_member(entry, "includeTemplates")))
            specs = field_specs_merge(build, entry, specs,
                                      specs_if(build, all, entry, SPECS_TEMPLATE_LABELS));
        FieldSpec own = field_spec_new((Gvk){"", "", ""}, "metadata/labels", true);
        specs = field_specs_merge(build, entry, specs, (FieldSpecs){&own, 1, 1});
    }
    transform_pairs(build, &all->resources, node_member(entry, "pairs"), specs);
}

static void run_transformers(Build *build, Accumulation *all, Node kustomization)
{
    Resources *resources = &all->resources;
    EACH_ITEM (patch, node_member(kustomization, "patchesStrategicMerge"))
        transform_strategic_patch(build, resources, patch);
    EACH_ITEM (patch, node_member(kustomization, "patches"))
        transform_patch(build, resources, patch);

    Node ns = node_member(kustomization, "namespace");
    transform_namespace(build, resources, ns, specs_if(build, all, ns, SPECS_NAMESPACE), NO_NODE);
    Node prefix = node_member(kustomization, "namePrefix");
    transform_prefix(build, resources, prefix, specs_if(build, all, prefix, SPECS_NAME_PREFIX));
    Node suffix = node_member(kustomization, "nameSuffix");
    transform_suffix(build, resources, suffix, specs_if(build, all, suffix, SPECS_NAME_SUFFIX));

    EACH_ITEM (entry, node_member(kustomization, "labels"))
        add_labels(build, all, entry);
    Node labels = node_member(kustomization, "commonLabels");
    transform_pairs(build, resources, labels, specs_if(build, all, labels, SPECS_COMMON_LABELS));
    Node notes = node_member(kustomization, "commonAnnotations");
    transform_pairs(build, resources, notes, specs_if(build, all, notes, SPECS_ANNOTATIONS));

    EACH_ITEM (patch, node_member(kustomization, "patchesJson6902"))
        transform_json_patch(build, resources, patch, "patch");
    EACH_ITEM (count, node_member(kustomization, "replicas"))
        transform_replicas(build, resources, count, specs_if(build, all, count, SPECS_REPLICAS));
    Node images = node_member(kustomization, "images");
    transform_images(build, resources, images, specs_if(build, all, images, SPECS_IMAGES));
    transform_replacements(build, resources, node_member(kustomization, "replacements"));
    run_plugins(build, resources, node_member(kustomization, "transformers"), PLUGIN_TRANSFORMER);
    run_plugins(build, resources, node_member(kustomization, "validators"), PLUGIN_VALIDATOR);
}

void accumulate(Build *build, Accumulation *into, Node kustomization)
{
    openapi_load(build, node_member(kustomization, "openapi"));
    EACH_ITEM (name, node_member(kustomization, "resources"))
        add_named(build, into, name);
    configuration_load(build, &into->configuration, kustomization);
    run_generators(build, &into->resources, kustomization);
    EACH_ITEM (name, node_member(kustomization, "components"))
        add_component(build, into, name);
    if (!build_spend(build, kustomization, (into->resources.all.count + 1) * BYTES_A_STEP))
        return;
    run_transformers(build, into, kustomization);
    EACH_ITEM (declaration, node_member(kustomization, "vars"))
        vars_add(build, &into->vars, vars_bind(build, &into->resources, declaration));
    if (build->frame->file->kind == ENTRY_FILE)
        holes_depend_on(build, build->frame->file->path);
}
