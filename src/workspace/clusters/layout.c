#include "workspace/clusters/layout.h"

#include "render/helm.h"
#include "render/renderers.h"
#include "workspace/clusters/definitions.h"
#include "workspace/clusters/repeats.h"

typedef struct {
    Arena *arena;
    State *state;
    const LayoutRules *rules;
    Layout *layout;
    Roots found; /* the kustomize roots and the charts */
    Map placed;  /* the set of each cluster's roots */
} Planner;

static const Root *root_new(Arena *arena, const char *path,
                            void (*render)(RenderJob *, const Root *))
{
    Root *root = NEW(arena, Root);
    /* The digest tells a chart from the kustomization that takes its place. */
    *root = (Root){.name = path_shown(path),
                   .path = path,
                   .render = render,
                   .digest = render == kustomize_render};
    return root;
}

static void find_roots(Planner *planner)
{
    Arena *arena = planner->arena;
    const Reader *reader = planner->state->reader;
    EACH (path, root_graph_roots(planner->state->graph, arena))
        PUSH(arena, &planner->found, root_new(arena, path, kustomize_render));
    EACH (path, root_graph_charts(planner->state->graph, arena))
        if (!reader_excludes(reader, path, arena))
            PUSH(arena, &planner->found, root_new(arena, path, helm_render_root));
}

static Plan *plan_named(Planner *planner, const char *name, PlanKind kind)
{
    Layout *layout = planner->layout;
    void **slot = map_slot(planner->arena, &layout->by_name, name);
    if (!*slot) {
        *slot = arena_copy(planner->arena, &(Plan){.name = name, .kind = kind}, sizeof(Plan));
        PUSH(planner->arena, &layout->plans, *slot);
    }
    return *slot;
}

static void place_root(Planner *planner, Plan *plan, const Root *root)
{
    const char *key = text_concat(planner->arena, plan->name, "\n", root->name);
    if (map_add(planner->arena, &planner->placed, key))
        PUSH(planner->arena, &plan->roots, root);
    planner->layout->has_roots = true;
}

static Plans *owners_at(Planner *planner, const char *path)
{
    return map_ensure(planner->arena, &planner->layout->owners, path, sizeof(Plans));
}

static void add_owner(Arena *arena, Plans *owners, Plan *plan)
{
    EACH (owner, *owners)
        if (owner == plan)
            return;
    PUSH(arena, owners, plan);
}

/* Plain files and roots below a defined root are that root's business. */
static void adopt_definitions(Planner *planner, const Definitions *definitions, Plan *into)
{
    EACH (defined, definitions->roots)
        place_root(planner, into ? into : plan_named(planner, defined.cluster, PLAN_DECLARED),
                   defined.root);
    EACH (claim, definitions->claimed.entries)
        owners_at(planner, claim.key);
    EACH (skipped, definitions->skipped)
        PUSH(planner->arena, &planner->layout->skipped, skipped);
    planner->layout->has_definitions |= definitions->roots.count > 0;
}

static Definitions define(Planner *planner, Roots roots, Strings paths)
{
    if (planner->rules->literal)
        return (Definitions){0};
    return definitions_find(planner->arena, planner->state, roots, paths, planner->rules->partial);
}

static Roots roots_within(Planner *planner, Strings paths)
{
    Roots roots = {0};
    EACH (path, paths) {
        if (root_graph_kustomization(planner->state->graph, path))
            PUSH(planner->arena, &roots, root_new(planner->arena, path, kustomize_render));
        else
            EACH (root, planner->found)
                if (path_within(root->path, path))
                    PUSH(planner->arena, &roots, root);
    }
    return roots;
}

static void plan_declared(Planner *planner, const char *name, Strings paths, Roots roots)
{
    Plan *plan = plan_named(planner, name, PLAN_DECLARED);
    Definitions definitions = define(planner, roots, paths);
    /* A hub that manages several clusters is sent the definitions alone. */
    if (definitions.cluster_count > 1)
        definitions = (Definitions){0};
    adopt_definitions(planner, &definitions, plan);
    EACH (root, roots)
        if (!definitions_claim(&definitions, planner->state, root->path, planner->arena))
            place_root(planner, plan, root);
    EACH (path, paths) {
        if (root_graph_kustomization(planner->state->graph, path) ||
            definitions_claim(&definitions, planner->state, path, planner->arena))
            continue;
        PUSH(planner->arena, &plan->plain_paths, path);
        add_owner(planner->arena, owners_at(planner, path), plan);
    }
}

/* Where one cluster's path lies within another's, its files go to both. */
static void inherit_owners(Planner *planner)
{
    const Map *owners = &planner->layout->owners;
    EACH (entry, owners->entries) {
        Plans *own = entry.value;
        for (const char *above = entry.key; own->count && *above && !path_leaves(above);) {
            const Plans *outer = map_get(owners, above = path_parent(planner->arena, above));
            EACH (plan, outer ? *outer : (Plans){0})
                add_owner(planner->arena, own, plan);
        }
    }
}

static void plan_configured(Planner *planner)
{
    EACH (cluster, planner->state->reader->selection->clusters) {
        Strings paths = {0};
        EACH (path, cluster.paths)
            PUSH(planner->arena, &paths,
                 path_join(planner->arena, planner->rules->configured_at, path));
        if (paths.count)
            plan_declared(planner, cluster.name, paths, roots_within(planner, paths));
    }
    inherit_owners(planner);
}

static void plan_plain(Planner *planner, const Definitions *definitions)
{
    Arena *arena = planner->arena;
    Layout *layout = planner->layout;
    Strings directories = repeats_directories(arena, planner->state, definitions);
    EACH (directory, directories) {
        Plan *plan = plan_named(planner, *directory ? directory : DEFAULT_CLUSTER, PLAN_DIRECTORY);
        PUSH(arena, &plan->plain_paths, directory);
        add_owner(arena, owners_at(planner, directory), plan);
        if (!plan->shares)
            PUSH(arena, &layout->sharing, plan);
        plan->shares = true;
    }
    if (directories.count)
        return;
    Plan *rest = plan_named(planner, DEFAULT_CLUSTER, PLAN_REST);
    rest->shares = true;
    PUSH(arena, &layout->sharing, rest);
}

static void plan_alone(Planner *planner, const Root *root)
{
    place_root(planner, plan_named(planner, *root->path ? root->path : DEFAULT_CLUSTER, PLAN_ROOT),
               root);
}

static void plan_discovered(Planner *planner, Strings everywhere)
{
    Definitions definitions = define(planner, planner->found, everywhere);
    adopt_definitions(planner, &definitions, NULL);
    EACH (root, planner->found)
        if (!definitions_claim(&definitions, planner->state, root->path, planner->arena))
            plan_alone(planner, root);
    plan_plain(planner, &definitions);
}

static int by_name(const void *a, const void *b)
{
    return strcmp((*(Plan *const *)a)->name, (*(Plan *const *)b)->name);
}

const Layout *layout_new(Arena *arena, State *state, const LayoutRules *rules)
{
    Layout *layout = NEW(arena, Layout);
    *layout = (Layout){.arena = arena, .serial = ++state->reader->renderer.serials};
    Planner planner = {.arena = arena, .state = state, .rules = rules, .layout = layout};
    Strings everywhere = {0};
    PUSH(arena, &everywhere, "");
    find_roots(&planner);
    if (rules->only_root)
        plan_alone(&planner, root_new(arena, rules->only_root, kustomize_render));
    else if (rules->only_name)
        plan_declared(&planner, rules->only_name, everywhere, planner.found);
    else if (rules->configured_at)
        plan_configured(&planner);
    else
        plan_discovered(&planner, everywhere);
    SORT(arena, layout->plans, by_name);
    return layout;
}

const Plans *layout_owners(const Layout *layout, SourceFile *file, Arena *scratch)
{
    if (!layout->owners.entries.count)
        return &layout->sharing;
    if (file->owners.layout != layout->serial) {
        const char *path = file->entry->path;
        const Plans *owners = map_get(&layout->owners, path);
        while (!owners && *path)
            owners = map_get(&layout->owners, path = path_parent(scratch, path));
        file->owners.layout = layout->serial;
        file->owners.plans = owners ? owners : &layout->sharing;
    }
    return file->owners.plans;
}

bool layout_sends(const Layout *layout, const Plan *plan, SourceFile *file, Arena *scratch)
{
    const Plans *owners = layout_owners(layout, file, scratch);
    if (owners == &layout->sharing)
        return plan->shares;
    EACH (owner, *owners)
        if (owner == plan)
            return true;
    return false;
}
