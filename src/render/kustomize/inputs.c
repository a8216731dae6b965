/* The files that a kustomization names, found without building it. */
#include "render/kustomize/files.h"
#include "render/renderers.h"

#include <strings.h>

typedef struct {
    Arena *arena;
    const char *directory;
    Strings paths;
} Inputs;

static bool is_field(const char *key, const char *const *fields)
{
    while (*fields && strcasecmp(key, *fields) != 0)
        fields++;
    return *fields;
}

static void add_name(Inputs *inputs, Node name, const char *field)
{
    const char *text = node_text(name);
    if (strcasecmp(field, "files") == 0 && strchr(text, '='))
        text = strchr(text, '=') + 1;
    if (*text && !files_is_remote(text))
        PUSH(inputs->arena, &inputs->paths, path_join(inputs->arena, inputs->directory, text));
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
                                         "envs",
                                         "env",
                                         "targetFilePath",
                                         "valuesFile",
                                         "additionalValuesFiles",
                                         NULL};
    static const char *const holding_plugins[] = {"generators", "transformers", "validators", NULL};
    static const char *const holding_others[] = {
        "fields",      "fieldSpecs",        "labels",       "pairs", "commonLabels",
        "annotations", "commonAnnotations", "valuesInline", NULL};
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

Strings kustomize_references(Arena *arena, const Entry *kustomization)
{
    Inputs inputs = {.arena = arena, .directory = path_parent(arena, kustomization->path)};
    Documents documents = entry_documents(kustomization);
    if (documents.count)
        add_named_in(&inputs, documents.items[0].root, "");
    return inputs.paths;
}

bool kustomize_reads_more(const Entry *kustomization)
{
    Documents documents = entry_documents(kustomization);
    EACH_ITEM (name,
               documents.count ? node_member(documents.items[0].root, "transformers") : NO_NODE)
        if (!files_is_inline(name))
            return true;
    return false;
}
