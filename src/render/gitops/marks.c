#include "render/gitops/marks.h"

#include "render/renderers.h"

#include "doc/edit.h"
#include "kube/kind.h"
#include <strings.h>

#define FLUX_PREFIX "kustomize.toolkit.fluxcd.io/"
#define ARGO_HOOK "argocd.argoproj.io/hook"

static bool has_key_with_prefix(Node pairs, const char *prefix)
{
    EACH_MEMBER (key, value, pairs)
        if (*key == *prefix && text_starts_with(key, prefix))
            return true;
    return false;
}

/* Whether the key of a label or an annotation starts so. Few objects have any. */
static bool has_marks(Node object, const char *prefix)
{
    Node metadata = node_member(object, "metadata");
    return has_key_with_prefix(node_member(metadata, "annotations"), prefix) ||
           has_key_with_prefix(node_member(metadata, "labels"), prefix);
}

/* As a label or an annotation, in any letter case. */
static bool flux_marks(Node object, const char *key, const char *value)
{
    static const char *const maps[] = {"/metadata/annotations", "/metadata/labels"};
    for (size_t i = 0; i < COUNT_OF(maps); i++)
        EACH_MEMBER (name, held, node_get(object, maps[i]))
            if (text_starts_with(name, FLUX_PREFIX) && text_equal(name + strlen(FLUX_PREFIX), key))
                return strcasecmp(node_text(held), value) == 0;
    return false;
}

unsigned flux_object_flags(Node object)
{
    enum { SPARED = APPLY_NO_PRUNE | APPLY_OUTLIVES_OWNER };
    static const struct {
        const char *key, *value;
        unsigned flags;
    } marks[] = {
        {"force", "enabled", APPLY_FORCE | APPLY_FORCE_LINGERS},
        {"prune", "disabled", SPARED},
        {"ssa", "IfNotPresent", APPLY_IF_ABSENT},
        {"ssa", "Ignore", APPLY_NEVER | SPARED},
        {"reconcile", "disabled", APPLY_NEVER | SPARED},
    };
    if (!has_marks(object, FLUX_PREFIX))
        return 0;
    unsigned flags = 0;
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        flags |= flux_marks(object, marks[i].key, marks[i].value) ? marks[i].flags : 0;
    return flags;
}

/* Flux passes a built-in kind through its Go type, which drops unknown fields. */
unsigned flux_kind_flags(Node object)
{
    const Kind *kind =
        kind_find(node_text_at(object, "/apiVersion"), node_text_at(object, "/kind"));
    bool is_typed = kind && !kind->custom && !strstr(kind->api_version, ".openshift.io") &&
                    !TEXT_IS_ONE_OF(kind->name, "Role", "ClusterRole");
    return is_typed ? APPLY_LAX : 0;
}

Node flux_owner_labels(Arena *arena, const char *group, Identity owner)
{
    Node labels = node_put(arena, NO_NODE, text_concat(arena, group, "/name", ""),
                           node_from_text(arena, owner.name));
    labels = node_put(arena, labels, text_concat(arena, group, "/namespace", ""),
                      node_from_text(arena, owner.ns));
    return node_put(arena, NO_NODE, "labels", labels);
}

unsigned argo_sync_flags(unsigned flags, Strings options)
{
    static const struct {
        const char *option;
        unsigned sets, clears;
    } effects[] = {
        {"ServerSideApply=true", APPLY_SERVER_SIDE | APPLY_TAKES_FIELDS, 0},
        {"ServerSideApply=false", 0, APPLY_SERVER_SIDE | APPLY_TAKES_FIELDS},
        {"Replace=true", APPLY_REPLACE, 0},
        {"Replace=false", 0, APPLY_REPLACE},
        {"Prune=true", 0, APPLY_NO_PRUNE},
        {"Prune=false", APPLY_NO_PRUNE, 0},
        {"Prune=confirm", APPLY_NO_PRUNE, 0},
        {"Delete=false", APPLY_OUTLIVES_OWNER, 0},
        {"Delete=confirm", APPLY_OUTLIVES_OWNER, 0},
    };
    for (size_t i = 0; i < COUNT_OF(effects); i++)
        if (strings_contain(options, effects[i].option))
            flags = (flags | effects[i].sets) & ~effects[i].clears;
    return flags;
}

Strings annotated_list(Arena *arena, Node object, const char *key)
{
    Node list = node_member(node_get(object, "/metadata/annotations"), key);
    Strings items = {0};
    if (node_exists(list))
        EACH (item, text_split(arena, node_text(list), ','))
            PUSH(arena, &items, text_trim(arena, item));
    return items;
}

/* Force=true counts only as an annotation. With Replace=true it always deletes first. */
static unsigned argo_force_flags(unsigned flags, const char *kind)
{
    if (flags & APPLY_SERVER_SIDE)
        return APPLY_BAD_OPTIONS;
    if (!(flags & APPLY_REPLACE))
        return APPLY_FORCE;
    return TEXT_IS_ONE_OF(kind, "CustomResourceDefinition", "Namespace") ? 0 : APPLY_ANEW;
}

bool argo_is_hook(Arena *arena, Node object)
{
    Strings helm_hooks = annotated_list(arena, object, "helm.sh/hook");
    return annotated_list(arena, object, ARGO_HOOK).count ||
           (helm_hooks.count && !strings_contain(helm_hooks, "crd-install"));
}

unsigned argo_object_flags(Arena *arena, unsigned flags, Node object)
{
    const char *kind = node_text_at(object, "/kind");
    Strings options = annotated_list(arena, object, "argocd.argoproj.io/sync-options");
    flags = argo_sync_flags(flags, options);
    if (flags & APPLY_REPLACE)
        flags &= ~(unsigned)(APPLY_SERVER_SIDE | APPLY_TAKES_FIELDS);
    if (strings_contain(options, "Force=true"))
        flags |= argo_force_flags(flags, kind);
    if (strings_contain(annotated_list(arena, object, "helm.sh/resource-policy"), "keep"))
        flags |= APPLY_OUTLIVES_OWNER;
    return flags | (argo_is_hook(arena, object) ? APPLY_ANEW | APPLY_NO_PRUNE : 0);
}

unsigned argo_kind_flags(unsigned flags, Node object)
{
    const char *kind = node_text_at(object, "/kind");
    if (text_equal(kind, "CustomResourceDefinition"))
        flags |= APPLY_OUTLIVES_OWNER;
    if (flags & APPLY_SERVER_SIDE)
        return flags;
    /* `kubectl auth reconcile` runs first, and recreates a binding whose role changes. */
    return flags | APPLY_LAX |
           (TEXT_IS_ONE_OF(kind, "RoleBinding", "ClusterRoleBinding") ? APPLY_FORCE : 0);
}

bool argo_skips(Arena *arena, Node object)
{
    Strings hooks = annotated_list(arena, object, ARGO_HOOK);
    if (strings_contain(hooks, "Skip"))
        return true;
    hooks = hooks.count ? hooks : annotated_list(arena, object, "helm.sh/hook");
    EACH (hook, hooks)
        if (TEXT_IS_ONE_OF(hook, "PreSync", "Sync", "PostSync", "SyncFail", "pre-install",
                           "pre-upgrade", "post-install", "post-upgrade", "crd-install"))
            return false;
    return hooks.count > 0;
}

unsigned gitops_marked_flags(Arena *arena, Node object)
{
    if (!has_marks(object, "argocd.") && !has_marks(object, "helm.sh/hook") &&
        !has_marks(object, "kustomize.toolkit."))
        return 0;
    return flux_object_flags(object) | argo_object_flags(arena, 0, object);
}

const char *gitops_unpredicted(Identity id)
{
    if (text_equal(id.group_kind, "HelmRelease.helm.toolkit.fluxcd.io"))
        return "what its chart installs is not predicted";
    if (text_ends_with(id.group_kind, ".source.toolkit.fluxcd.io") &&
        !text_equal(id.name, "flux-system"))
        return "what it fetches is not predicted";
    return NULL;
}
