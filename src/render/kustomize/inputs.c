#include "render/kustomize/inputs.h"

#include "base/map.h"
#include "render/kustomize/charts.h"
#include "render/kustomize/files.h"
#include "render/kustomize/kustomize.h"
#include "render/renderers.h"

#include <ctype.h>
#include <strings.h>

typedef struct {
    Arena *arena;
    const char *directory;
    Strings paths;
    bool names_remote;
} Inputs;

static const char *const holding_plugins[] = {"generators", "transformers", "validators", NULL};

/* Each of `fields` starts with a small letter. */
static bool is_field(const char *key, const char *const *fields)
{
    int first = tolower((unsigned char)*key);
    while (*fields && (**fields != first || strcasecmp(key, *fields) != 0))
        fields++;
    return *fields;
}

static void add_name(Inputs *inputs, Node name, const char *field)
{
    const char *text = node_text(name);
    if (is_field(field, (const char *const[]){"files", "binaryFiles", NULL}) && strchr(text, '='))
        text = strchr(text, '=') + 1;
    if (files_is_remote(text))
        inputs->names_remote = true;
    else if (*text)
        PUSH(inputs->arena, &inputs->paths, path_join(inputs->arena, inputs->directory, text));
}

static void add_chart(Inputs *inputs, Node chart, Node home)
{
    const char *path = chart_local_path(inputs->arena, chart, home);
    inputs->names_remote = true;
    PUSH(inputs->arena, &inputs->paths, path_join(inputs->arena, inputs->directory, path));
}

static void add_named_in(Inputs *inputs, Node value, const char *field)
{
    static const char *const naming[] = {"resources",
                                         "bases",
                                         "components",
                                         "crds",
                                         "configurations",
                                         "generators",
                                         "transformers",
                                         "validators",
                                         "patchesStrategicMerge",
                                         "patches",
                                         "path",
                                         "paths",
                                         "files",
                                         "binaryFiles",
                                         "envs",
                                         "env",
                                         "targetFilePath",
                                         "valuesFile",
                                         "additionalValuesFiles",
                                         NULL};
    static const char *const holding_others[] = {
        "fields",      "fieldSpecs",        "labels",       "pairs", "commonLabels",
        "annotations", "commonAnnotations", "valuesInline", NULL};
    EACH_ITEM (chart, node_member(value, "helmCharts"))
        add_chart(inputs, chart, node_get(value, "/helmGlobals/chartHome"));
    inputs->names_remote |= text_equal(field, "helmChartInflationGenerator");
    if (node_is(node_member(value, "kind"), "HelmChartInflationGenerator"))
        add_chart(inputs, value, node_member(value, "chartHome"));
    EACH_ITEM (item, value)
        add_named_in(inputs, item, field);
    EACH_MEMBER (key, member, value)
        if (!is_field(key, holding_others))
            add_named_in(inputs, member, key);
    if (!node_is_string(value))
        return;
    if (!files_is_inline(value) && is_field(field, naming))
        add_name(inputs, value, field);
    else if (is_field(field, holding_plugins))
        EACH_MEMBER (key, member, read_yaml(inputs->arena, node_text(value)))
            if (!is_field(key, holding_plugins) && !is_field(key, holding_others))
                add_named_in(inputs, member, key);
}

Strings inputs_named_in(Arena *arena, const char *directory, Node settings, const char *field)
{
    Inputs inputs = {.arena = arena, .directory = directory};
    add_named_in(&inputs, settings, field);
    return inputs.paths;
}

/* The settings of a plugin name files relative to the kustomization, wherever they are written. */
static void add_plugin_files(Inputs *inputs, Snapshot *snapshot, Node names,
                             KustomizeReferences *found)
{
    EACH (path, inputs_named_in(inputs->arena, inputs->directory, names, "path")) {
        const Entry *file = snapshot_find(snapshot, path, NULL);
        PUSH(inputs->arena, &found->plugin_files, path);
        if (file && file->kind == ENTRY_FILE && text_equal(file->path, path))
            EACH (document, entry_documents(file))
                add_named_in(inputs, document.root, "");
        else
            found->reads_more |= file != NULL;
    }
}

KustomizeReferences kustomize_references(Arena *arena, Snapshot *snapshot,
                                         const Entry *kustomization)
{
    Inputs inputs = {.arena = arena, .directory = path_parent(arena, kustomization->path)};
    Node root = entry_first_document(kustomization);
    KustomizeReferences found = {0};
    add_named_in(&inputs, root, "");
    EACH_MEMBER (key, names, root)
        if (is_field(key, holding_plugins))
            add_plugin_files(&inputs, snapshot, names, &found);
    found.paths = inputs.paths;
    found.names_remote = inputs.names_remote;
    return found;
}

/* What a kustomization names is not known where it does not parse, so all below it counts. */
static void add_inputs_of(RenderJob *job, Inputs *inputs, const char *directory, Node kustomization)
{
    const Entry *entry = job_find(job, directory, NULL);
    inputs->directory = directory;
    if (node_is_map(kustomization))
        add_named_in(inputs, kustomization, "");
    else if (entry)
        job_depend_on_tree(job, entry);
}

void inputs_depend_on_all(RenderJob *job, const char *directory, Node kustomization)
{
    Inputs inputs = {.arena = job_arena(job)};
    Map seen = {0};
    inputs.directory = directory;
    add_named_in(&inputs, kustomization, "");
    PUSH(inputs.arena, &inputs.paths, directory);
    for (size_t i = 0; i < inputs.paths.count; i++) {
        const Entry *entry = job_find(job, inputs.paths.items[i], NULL);
        if (!entry || entry->kind != ENTRY_DIRECTORY || !map_add(inputs.arena, &seen, entry->path))
            continue;
        const Entry *file = kustomize_file_in(job, entry->path);
        if (file)
            add_inputs_of(job, &inputs, entry->path, entry_first_document(file));
    }
}
