/* What Argo CD makes of a source's directory. */
#include "base/buffer.h"
#include "doc/edit.h"
#include "generated/catalogue/input.h"
#include "render/argocd/argo.h"
#include "render/argocd/argo_helm.h"
#include "render/gitops/directory.h"
#include "render/gitops/marks.h"
#include "render/kustomize/kustomize.h"
#include <ctype.h>

#define OVERRIDE_PREFIX ".argocd-source"

static bool mentions_variable(Node node)
{
    for (size_t i = 0; i < node_count(node); i++)
        if (mentions_variable(node_at(node, i)))
            return true;
    return strstr(node_text(node), "ARGOCD_APP_NAME");
}

bool argo_source_uses_name(const Entry *directory, Node source)
{
    EACH (entry, directory ? entry_list(directory) : (Listing){0})
        if (text_equal(entry->name, "Chart.yaml") || text_starts_with(entry->name, OVERRIDE_PREFIX))
            return true;
    return !directory || mentions_variable(source);
}

/* NULL for one that only Argo CD knows, such as the revision. */
static const char *build_variable(const ArgoSettings *settings, const char *name)
{
    const char *known[][2] = {
        {"ARGOCD_APP_NAME", settings->application},
        {"ARGOCD_APP_NAMESPACE", node_text(settings->destination_ns)},
        {"ARGOCD_APP_SOURCE_PATH", node_text_at(settings->source, "/path")},
        {"ARGOCD_APP_SOURCE_REPO_URL", node_text_at(settings->source, "/repoURL")},
        {"ARGOCD_APP_SOURCE_TARGET_REVISION", node_text_at(settings->source, "/targetRevision")},
    };
    for (size_t i = 0; i < COUNT_OF(known); i++)
        if (text_equal(name, known[i][0]))
            return known[i][1];
    return text_starts_with(name, "ARGOCD_") || text_starts_with(name, "KUBE_") ? NULL : "";
}

Node argo_substitute(Arena *arena, const ArgoSettings *settings, Node text)
{
    if (!strchr(node_text(text), '$'))
        return text;
    Buffer out = buffer_new(arena);
    unsigned flags = text.value->flags & VALUE_SECRET;
    for (const char *at = node_text(text); *at;) {
        bool braced = text_starts_with(at, "${");
        const char *name = at + 1 + braced, *end = name;
        while (*at == '$' && (isalnum((unsigned char)*end) || *end == '_'))
            end++;
        if (end == name || (braced && *end != '}')) {
            buffer_add_char(&out, *at);
            at += text_starts_with(at, "$$") ? 2 : 1;
            continue;
        }
        const char *value = build_variable(settings, text_slice(arena, name, (size_t)(end - name)));
        flags |= value ? 0 : VALUE_UNKNOWN;
        buffer_add(&out, value ? value : "unknown");
        at = end + braced;
    }
    return node_placed(arena, node_flagged(arena, node_from_text(arena, out.text), flags), text);
}

/* Files in the directory may override the settings of each tool, as the Image Updater writes
 * them. */
static bool override_source(RenderJob *job, ArgoSettings *settings, const Entry *directory)
{
    Arena *arena = job_arena(job);
    const char *names[] = {OVERRIDE_PREFIX ".yaml",
                           text_concat(arena, OVERRIDE_PREFIX "-", settings->application, ".yaml")};
    job_list(job, directory);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const Entry *file = job_find(job, path_join(arena, directory->path, names[i]), NULL);
        EACH (document, file && file->kind == ENTRY_FILE ? entry_documents(file) : (Documents){0}) {
            if (!node_is_map(document.root)) {
                job_fail(job, RULE_INPUT_SYNTAX,
                         document.problem ? document.problem_at : node_location(document.root),
                         "Argo CD cannot read this override: %s",
                         document.problem ? document.problem : "it is no mapping");
                return false;
            }
            EACH_MEMBER (tool, options, document.strict_root)
                if (TEXT_IS_ONE_OF(tool, "helm", "kustomize", "directory"))
                    settings->source =
                        node_put(arena, settings->source, tool,
                                 node_merge(arena, node_member(settings->source, tool), options));
        }
    }
    return true;
}

/* Argo CD drops a block in which everything has its zero value. */
static bool says_anything(Node node)
{
    for (size_t i = 0; i < node_count(node); i++)
        if (says_anything(node_at(node, i)))
            return true;
    return *node_text(node) && !node_is_false(node);
}

static bool has_file(const Entry *directory, const char *const *names)
{
    EACH (entry, directory ? entry_list(directory) : (Listing){0})
        if (text_in(entry->name, names))
            return true;
    return false;
}

bool argo_source_is_packaged(Node source)
{
    return node_has(source, "/chart") ||
           (text_starts_with(node_text_at(source, "/repoURL"), "oci://") &&
            node_has(source, "/helm"));
}

ArgoTool argo_tool(const Entry *directory, Node source)
{
    static const char *const kustomizations[] = {"kustomization.yaml", "kustomization.yml",
                                                 "Kustomization", NULL};
    static const char *const charts[] = {"Chart.yaml", NULL};
    if (says_anything(node_member(source, "helm")) || argo_source_is_packaged(source))
        return ARGO_HELM;
    if (says_anything(node_member(source, "directory")))
        return ARGO_DIRECTORY;
    if (says_anything(node_member(source, "kustomize")) || has_file(directory, kustomizations))
        return ARGO_KUSTOMIZE;
    return has_file(directory, charts) ? ARGO_HELM : ARGO_DIRECTORY;
}

static Nodes objects_of(RenderJob *job, const Root *root, ArgoSettings *settings)
{
    if (argo_source_is_packaged(settings->source))
        return argo_helm_objects(job, settings, NULL);
    const Entry *directory =
        directory_of_root(job, root, node_member(settings->source, "path"), "Argo CD");
    if (!directory || !override_source(job, settings, directory))
        return (Nodes){0};
    ArgoTool tool = argo_tool(directory, settings->source);
    return tool == ARGO_HELM        ? argo_helm_objects(job, settings, directory->path)
           : tool == ARGO_KUSTOMIZE ? argo_kustomize_objects(job, settings, directory)
                                    : argo_directory_objects(job, settings, directory);
}

static bool keeps_replicas(Arena *arena, const ArgoSettings *settings, Node object)
{
    EACH_ITEM (rule, settings->keeps_replicas) {
        Identity id = identity_of(arena, object);
        if (text_matches_wildcard(api_group(arena, id.api_version), node_text_at(rule, "/group")) &&
            text_matches_wildcard(id.kind, node_text_at(rule, "/kind")) &&
            TEXT_IS_ONE_OF(node_text_at(rule, "/name"), "", id.name))
            return true;
    }
    return false;
}

/* It is applied server-side, and never pruned. A Namespace among the manifests wins. */
static void emit_managed_namespace(RenderJob *job, const ArgoSettings *settings, Nodes objects)
{
    Arena *arena = job_arena(job);
    if (!node_is_map(settings->namespace_metadata) || !*node_text(settings->destination_ns))
        return;
    EACH (object, objects)
        if (node_is(node_member(object, "kind"), "Namespace") &&
            node_equal(node_get(object, "/metadata/name"), settings->destination_ns))
            return;
    Node object =
        node_put(arena, read_yaml(arena, "{apiVersion: v1, kind: Namespace}"), "metadata",
                 node_put(arena, settings->namespace_metadata, "name", settings->destination_ns));
    job_emit(job, node_placed(arena, object, settings->namespace_metadata),
             APPLY_SERVER_SIDE | APPLY_TAKES_FIELDS | APPLY_NO_PRUNE | APPLY_OUTLIVES_OWNER);
}

/* A sync sends every object. That changes only one that is made anew, and it fails for a Job that
 * is replaced, whose manifest lacks the selector that the server gave it. */
static bool minds_every_sync(Arena *arena, unsigned flags, Node object)
{
    if (flags & APPLY_ANEW)
        return !argo_is_hook(arena, object);
    return flags & APPLY_REPLACE && node_is(node_member(object, "kind"), "Job");
}

static unsigned flags_of(Arena *arena, const ArgoSettings *settings, Node object)
{
    unsigned flags = argo_kind_flags(argo_object_flags(arena, settings->apply, object), object);
    if (flags & APPLY_NO_PRUNE && !(argo_object_flags(arena, 0, object) & APPLY_NO_PRUNE))
        flags |= APPLY_PRUNED_LATER;
    if (!minds_every_sync(arena, flags, object))
        flags &= ~(unsigned)APPLY_EVERY_SYNC;
    return flags | (keeps_replicas(arena, settings, object) ? APPLY_KEEPS_REPLICAS : 0);
}

static void leave_out_plugin(RenderJob *job, const Root *root, Node plugin, Nodes objects)
{
    Arena *arena = job_arena(job);
    const char *name = *node_text_at(plugin, "/name")
                           ? text_concat(arena, "the plugin ", node_text_at(plugin, "/name"), "")
                           : "its plugin";
    Hole hole = {
        .skipped = {location_file(node_location(plugin)),
                    text_format(arena, "%s is built by kustomize alone, since %s is not run",
                                path_shown(root->path), name)},
        .digest = node_hash(plugin)};
    PUSH(arena, &hole.inputs, root->path);
    job_add_hole(job, hole);
    EACH (object, objects)
        job_may_rewrite(job, object, name);
}

void argo_render(RenderJob *job, const Root *root)
{
    Arena *arena = job_arena(job);
    ArgoSettings settings = *(const ArgoSettings *)root->settings;
    settings.source = job_own(job, root, settings.source);
    settings.destination_ns = job_own(job, root, settings.destination_ns);
    settings.namespace_metadata = job_own(job, root, settings.namespace_metadata);
    EACH (path, root->also)
        job_find(job, path, NULL);
    Nodes objects = objects_of(job, root, &settings);
    if (node_has(settings.source, "/plugin"))
        leave_out_plugin(job, root, node_member(settings.source, "plugin"), objects);
    emit_managed_namespace(job, &settings, objects);
    EACH (object, objects)
        if (!argo_skips(arena, object))
            job_emit(job, object, flags_of(arena, &settings, object));
}
