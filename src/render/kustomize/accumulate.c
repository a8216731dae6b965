#include "render/kustomize/accumulate.h"

#include "render/kustomize/builtin.h"
#include "render/kustomize/files.h"
#include "render/kustomize/generators.h"
#include "render/kustomize/kustomization.h"
#include "render/kustomize/objects.h"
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
        add_resource(build, into, &resource, name);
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
    build->frame = &(BuildFrame){directory->path, file, .outer = outer};
    Node kustomization = kustomization_read(build);
    if (node_is(node_member(kustomization, "kind"), "Component") != as_component)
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
} BaseOrder;

static const void *build_base(void *context)
{
    const BaseOrder *order = context;
    Accumulation *base = NEW(order->build->arena, Accumulation);
    enter(order->build, base, order->directory, order->name, false);
    return build_goes_on(order->build) ? base : NULL;
}

static void add_base(Build *build, Accumulation *into, const Entry *directory, Node name)
{
    if (!may_enter(build, directory, name))
        return;
    const Accumulation *base =
        job_share(build->job, directory->path, build_base, &(BaseOrder){build, directory, name});
    if (!base || !build_spend(build, name, base->resources.all.count * sizeof(Resource)))
        return;
    EACH_RESOURCE(resource, &base->resources)
    add_resource(build, into, resource, name);
    configuration_inherit(build, &into->configuration, &base->configuration, name);
    EACH (var, base->vars.entries)
        vars_add(build, &into->vars, node_of(var.value));
}

static void add_named(Build *build, Accumulation *into, Node name)
{
    const Entry *entry = files_find(build, name);
    if (entry && entry->kind == ENTRY_DIRECTORY)
        add_base(build, into, entry, name);
    else if (entry)
        add_documents(build, into, files_parse(build, entry), entry, name);
}

static void add_component(Build *build, Accumulation *into, Node name)
{
    const Entry *entry = files_find(build, name);
    if (entry && entry->kind != ENTRY_DIRECTORY)
        build_fail(build, RULE_KUSTOMIZE_INVALID, name, "a component is a directory, not a file");
    else if (entry && may_enter(build, entry, name))
        enter(build, into, entry, name, true);
}

/* Those that are written inline run first. */
static void run_plugins(Build *build, Resources *resources, Node entries)
{
    Accumulation plugins = {0};
    EACH_ITEM (entry, entries)
        if (files_is_inline(entry))
            add_documents(build, &plugins, files_inline(build, entry), build->frame->file, entry);
    EACH_ITEM (entry, entries)
        if (!files_is_inline(entry))
            add_named(build, &plugins, entry);
    EACH_RESOURCE(plugin, &plugins.resources)
    if (build_goes_on(build))
        builtin_run(build, resources, plugin);
}

static void run_generators(Build *build, Resources *resources, Node kustomization)
{
    Node options = node_member(kustomization, "generatorOptions");
    EACH_ITEM (generator, node_member(kustomization, "configMapGenerator"))
        generate(build, resources, "ConfigMap", generator, options, NULL);
    EACH_ITEM (generator, node_member(kustomization, "secretGenerator"))
        generate(build, resources, "Secret", generator, options, NULL);
    run_plugins(build, resources, node_member(kustomization, "generators"));
}

/* None unless `setting` is there, since most kustomizations use few transformers. */
static FieldSpecs specs_if(Build *build, const Accumulation *all, Node setting, SpecsUse use)
{
    return node_is_set(setting) ? configuration_specs(build->arena, &all->configuration, use)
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
    run_plugins(build, resources, node_member(kustomization, "transformers"));
    run_plugins(build, resources, node_member(kustomization, "validators"));
}

void accumulate(Build *build, Accumulation *into, Node kustomization)
{
    EACH_ITEM (name, node_member(kustomization, "resources"))
        add_named(build, into, name);
    kustomization_skip_unsupported(build, kustomization);
    configuration_load(build, &into->configuration, kustomization);
    run_generators(build, &into->resources, kustomization);
    EACH_ITEM (name, node_member(kustomization, "components"))
        add_component(build, into, name);
    if (!build_spend(build, kustomization, (into->resources.all.count + 1) * BYTES_A_STEP))
        return;
    run_transformers(build, into, kustomization);
    EACH_ITEM (declaration, node_member(kustomization, "vars")) {
        vars_bind(build, &into->resources, declaration);
        vars_add(build, &into->vars, declaration);
    }
}
