#include "render/gitops/marks.h"

#include "render/renderers.h"

#include <strings.h>

#define ARGO_HOOK "argocd.argoproj.io/hook"

bool flux_marks(Node object, const char *key, const char *value)
{
    static const char prefix[] = "kustomize.toolkit.fluxcd.io/";
    static const char *const maps[] = {"/metadata/annotations", "/metadata/labels"};
    for (size_t i = 0; i < COUNT_OF(maps); i++)
        EACH_MEMBER (name, held, node_get(object, maps[i]))
            if (text_starts_with(name, prefix) && text_equal(name + strlen(prefix), key))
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
        {"force", "enabled", APPLY_FORCE},
        {"prune", "disabled", SPARED},
        {"ssa", "IfNotPresent", APPLY_IF_ABSENT},
        {"ssa", "Ignore", APPLY_IF_ABSENT | SPARED},
        {"reconcile", "disabled", APPLY_IF_ABSENT | SPARED},
    };
    unsigned flags = 0;
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        flags |= flux_marks(object, marks[i].key, marks[i].value) ? marks[i].flags : 0;
    return flags;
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
        {"Force=true", APPLY_FORCE, 0},
        {"Prune=false", APPLY_NO_PRUNE, 0},
        {"Prune=confirm", APPLY_NO_PRUNE, 0},
        {"Delete=false", APPLY_OUTLIVES_OWNER, 0},
        {"Delete=confirm", APPLY_OUTLIVES_OWNER, 0},
        {"Validate=false", APPLY_LAX, 0},
    };
    for (size_t i = 0; i < COUNT_OF(effects); i++)
        if (strings_contain(options, effects[i].option))
            flags = (flags | effects[i].sets) & ~effects[i].clears;
    return flags;
}

static Strings annotated_list(Arena *arena, Node object, const char *key)
{
    Node list = node_member(node_get(object, "/metadata/annotations"), key);
    Strings items = {0};
    if (node_exists(list))
        EACH (item, text_split(arena, node_text(list), ','))
            PUSH(arena, &items, text_trim(arena, item));
    return items;
}

unsigned argo_object_flags(Arena *arena, unsigned flags, Node object)
{
    flags =
        argo_sync_flags(flags, annotated_list(arena, object, "argocd.argoproj.io/sync-options"));
    if (flags & APPLY_REPLACE)
        flags &= ~(unsigned)(APPLY_SERVER_SIDE | APPLY_TAKES_FIELDS);
    Strings helm_hooks = annotated_list(arena, object, "helm.sh/hook");
    bool is_hook = annotated_list(arena, object, ARGO_HOOK).count ||
                   (helm_hooks.count && !strings_contain(helm_hooks, "crd-install"));
    return flags | (is_hook ? APPLY_ANEW : 0);
}

bool argo_skips(Arena *arena, Node object)
{
    return strings_contain(annotated_list(arena, object, ARGO_HOOK), "Skip");
}

static bool has_marks(Node pairs)
{
    EACH_MEMBER (key, value, pairs)
        if (text_starts_with(key, "argocd.") || text_starts_with(key, "helm.sh/hook") ||
            text_starts_with(key, "kustomize.toolkit."))
            return true;
    return false;
}

unsigned gitops_marked_flags(Arena *arena, Node object)
{
    Node metadata = node_member(object, "metadata");
    if (!has_marks(node_member(metadata, "annotations")) &&
        !has_marks(node_member(metadata, "labels")))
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
