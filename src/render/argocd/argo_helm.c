#include "render/argocd/argo_helm.h"

#include "doc/edit.h"
#include "render/helm/release.h"

#include "generated/catalogue/helm.h"
#include <fnmatch.h>

const char *argo_value_file(Arena *arena, const char *directory, Node refs, const char *name)
{
    if (*name == '$' && strchr(name, '/')) {
        Node top = node_member(refs, text_slice(arena, name + 1, strcspn(name + 1, "/")));
        return node_exists(top)
                   ? path_join(arena, node_text(top), definition_path(arena, strchr(name, '/')))
                   : NULL;
    }
    if (!directory || strstr(name, "://"))
        return NULL;
    const char *mount = mount_name_of(arena, directory);
    return *name == '/' ? path_join(arena, mount ? mount : "", definition_path(arena, name))
                        : path_join(arena, directory, name);
}

/* The last name may be a glob, whose matches count in order. */
static Strings matches_of(RenderJob *job, const char *path)
{
    Arena *arena = job_arena(job);
    Strings paths = {0};
    const Entry *directory =
        strpbrk(path_name(path), "*?[") ? job_find(job, path_parent(arena, path), NULL) : NULL;
    EACH (entry, directory ? job_list(job, directory) : (Listing){0})
        if (fnmatch(path_name(path), entry->name, 0) == 0)
            PUSH(arena, &paths, entry->path);
    if (!paths.count)
        PUSH(arena, &paths, path);
    return paths;
}

static bool add_value_files(RenderJob *job, const ArgoSettings *settings, const char *directory,
                            ChartRelease *release)
{
    Arena *arena = job_arena(job);
    Node helm = node_member(settings->source, "helm");
    bool optional = node_is_true(node_member(helm, "ignoreMissingValueFiles"));
    EACH_ITEM (name, node_member(helm, "valueFiles")) {
        bool has_variable = strstr(node_text(name), "ARGOCD_");
        const char *pattern = argo_value_file(
            arena, directory, settings->refs,
            node_text(has_variable ? argo_substitute(arena, settings, name) : name));
        if (!pattern) {
            release->unknown_values = address_shown(arena, node_text(name));
            continue;
        }
        EACH (path, matches_of(job, pattern))
            if ((job_find(job, path, NULL) || !optional) &&
                !release_add_values_file(job, path, node_location(name), &release->values))
                return false;
    }
    return true;
}

static bool add_inline_values(RenderJob *job, Node helm, ChartRelease *release)
{
    Arena *arena = job_arena(job);
    Node values = node_member(helm, "valuesObject"), text = node_member(helm, "values");
    Location at = node_location(text);
    EACH (document,
          node_is_set(values) ? (Documents){0} : read_documents(arena, NULL, node_bytes(text))) {
        if (document.problem) {
            job_fail(job, RULE_HELM_INVALID_CHART, at, "helm cannot read these values: %s",
                     document.problem);
            return false;
        }
        values = values_placed_at_text(arena, document.strict_root, text);
    }
    release->values = node_merge(arena, release->values, node_is_map(values) ? values : NO_NODE);
    return true;
}

static void add_parameters(RenderJob *job, const ArgoSettings *settings, const char *directory,
                           ChartRelease *release)
{
    Arena *arena = job_arena(job);
    EACH_ITEM (parameter, node_get(settings->source, "/helm/parameters")) {
        Node value = argo_substitute(arena, settings, node_member(parameter, "value"));
        value = node_is_true(node_member(parameter, "forceString")) && node_is_string(value)
                    ? value
                    : values_typed(arena, value);
        release->values =
            values_set(arena, release->values, node_text_at(parameter, "/name"), value);
    }
    EACH_ITEM (parameter, node_get(settings->source, "/helm/fileParameters")) {
        const char *path =
            argo_value_file(arena, directory, settings->refs, node_text_at(parameter, "/path"));
        const Entry *file = path ? job_find(job, path, NULL) : NULL;
        Bytes text = file && file->kind == ENTRY_FILE
                         ? entry_bytes(arena, file, &(Error){.arena = arena})
                         : (Bytes){0};
        if (text.data)
            release->values =
                values_set(arena, release->values, node_text_at(parameter, "/name"),
                           node_placed(arena, node_from_bytes(arena, text), parameter));
        else
            release->unknown_values = address_shown(arena, node_text_at(parameter, "/path"));
    }
}

/* An OCI repository is written without a scheme, or with one and the chart's name. */
static Remote remote_of(Arena *arena, Node source)
{
    const char *url = node_text_at(source, "/repoURL"),
               *version = node_spelling(node_member(source, "targetRevision"));
    if (text_starts_with(url, "oci://") && !node_has(source, "/chart"))
        return remote_oci_chart(arena, url, version);
    return (Remote){REMOTE_CHART, strstr(url, "://") ? url : text_concat(arena, "oci://", url, ""),
                    node_text_at(source, "/chart"), version};
}

Nodes argo_helm_objects(RenderJob *job, const ArgoSettings *settings, const char *directory)
{
    Arena *arena = job_arena(job);
    Node source = settings->source, helm = node_member(source, "helm");
    const char *name = node_text_at(helm, "/releaseName"), *ns = node_text_at(helm, "/namespace");
    ChartRelease release = {
        .source = {directory, directory ? (Remote){0} : remote_of(arena, source)},
        .at = node_location(node_member(source, directory ? "path" : "targetRevision")),
        .name = *name ? name : settings->application,
        .ns = *ns ? ns : job_root(job)->default_ns,
        .more_apis = node_member(helm, "apiVersions"),
        .skips_schema = node_is_true(node_member(helm, "skipSchemaValidation"))};
    Nodes objects = {0};
    if (!add_value_files(job, settings, directory, &release) ||
        !add_inline_values(job, helm, &release)) {
        chart_find(job, release.source);
        return objects;
    }
    add_parameters(job, settings, directory, &release);
    EACH (made, release_render_alone(job, &release).objects)
        if (!made.is_in_crds || !node_is_true(node_member(helm, "skipCrds")))
            PUSH(arena, &objects, made.object);
    return objects;
}
