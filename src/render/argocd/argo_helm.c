#include "render/argocd/argo_helm.h"

#include "doc/edit.h"
#include "doc/pointer.h"
#include "render/argocd/argo.h"
#include "render/helm.h"

Strings argo_value_files(Arena *arena, const char *chart, Node source)
{
    Strings paths = {0};
    EACH_ITEM (file, node_get(source, "/helm/valueFiles")) {
        const char *name = node_text(file);
        PUSH(arena, &paths,
             *name == '/' ? definition_path(arena, name) : path_join(arena, chart, name));
    }
    return paths;
}

/* As `helm --set` types a value. */
static Node parameter_value(Arena *arena, Node parameter)
{
    Node value = node_member(parameter, "value");
    const char *text = node_text(value);
    int64_t number;
    if (node_is_true(node_member(parameter, "forceString")))
        return node_from_text(arena, text);
    if (TEXT_IS_ONE_OF(text, "true", "false", "null"))
        return read_yaml(arena, text);
    bool is_number = text_to_int(text, &number) && (*text != '0' || !text[1]);
    return is_number ? node_from_int(arena, number) : node_from_text(arena, text);
}

/* Parameters that index lists or hold lists, and values from files or other sources, are more. */
static bool is_modelled(Node helm)
{
    EACH_ITEM (parameter, node_member(helm, "parameters")) {
        const char *name = node_text_at(parameter, "/name");
        if (strpbrk(name, "[\\") || strlen(name) > READ_MAX_DEPTH ||
            strpbrk(node_text_at(parameter, "/value"), "{$"))
            return false;
    }
    EACH_ITEM (file, node_member(helm, "valueFiles"))
        if (*node_text(file) == '$' || strstr(node_text(file), "://"))
            return false;
    return !node_count(node_member(helm, "fileParameters"));
}

static Node values_of(Arena *arena, Node helm)
{
    Node values = node_member(helm, "valuesObject");
    if (!node_is_set(values))
        values = read_yaml(arena, node_text_at(helm, "/values"));
    EACH_ITEM (parameter, node_member(helm, "parameters")) {
        const char *path = "";
        EACH (key, text_split(arena, node_text_at(parameter, "/name"), '.'))
            path = pointer_add(arena, path, key);
        values = node_set(arena, values, path, parameter_value(arena, parameter));
    }
    return values;
}

Nodes argo_helm_objects(RenderJob *job, const Root *root, const ArgoSettings *settings)
{
    Arena *arena = job_arena(job);
    Node helm = node_member(settings->source, "helm");
    if (!is_modelled(helm)) {
        const Entry *chart = job_find(job, root->path, NULL);
        job_depend_on_tree(job, chart);
        job_skip(job, chart,
                 "Application %s gives this chart values in a form that is not modelled",
                 settings->application);
        return (Nodes){0};
    }
    const char *name = node_text_at(helm, "/releaseName");
    HelmRelease release = {.chart = root->path,
                           .release = *name ? name : settings->application,
                           .ns = root->default_ns,
                           .values = values_of(arena, helm)};
    bool optional = node_is_true(node_member(helm, "ignoreMissingValueFiles"));
    EACH (path, argo_value_files(arena, root->path, settings->source))
        if (job_find(job, path, NULL) || !optional)
            PUSH(arena, &release.value_files, path);
    return helm_objects(job, &release);
}
