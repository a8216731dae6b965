#include "workspace/clusters/definitions.h"

#include "render/helm/chart.h"
#include "render/helm/standalone.h"
#include "render/renderers.h"

struct Discovery {
    Arena *arena;
    State *state;
    bool partial;
    Map reached;  /* from the files that mention a group of Flux or Argo CD */
    Map starting; /* the kustomizations that may give more than releases and their sources */
    RenderOutputs candidates;
    ConfiguredReleases releases;
    Map roots; /* from the name of each candidate or release that is a root, to that */
    Map clusters;
    Definitions found;
};

Arena *discovery_arena(const Discovery *discovery)
{
    return discovery->arena;
}

Snapshot *discovery_snapshot(const Discovery *discovery)
{
    return discovery->state->snapshot;
}

RenderOutputs discovery_candidates(Discovery *discovery)
{
    return discovery->candidates;
}

const Root *discovery_root_of(const Discovery *discovery, const RenderOutput *output)
{
    return output && output->name ? map_get(&discovery->roots, output->name) : NULL;
}

ConfiguredReleases discovery_releases(const Discovery *discovery)
{
    return discovery->releases;
}

const RenderOutput *discovery_render(Discovery *discovery, const Root *root)
{
    Renders *renders = discovery->state->renders;
    return &(root->is_chart ? renders_get : renders_get_for_discovery)(renders, root)->output;
}

static bool chart_may_define(Discovery *discovery, const Root *root)
{
    EACH (anchor,
          discovery_render(discovery, root_in_mode(discovery->arena, root, ROOT_PREVIEW))->anchors)
        if (traits_may_define(anchor.traits))
            return true;
    return false;
}

bool discovery_may_define(Discovery *discovery, const Root *root)
{
    bool may = discovery->partial || root->is_generated || *root->path == '<' ||
               map_get(&discovery->reached, root->path);
    EACH (path, root->also)
        may |= map_get(&discovery->reached, path) != NULL;
    return may && (!root->is_chart || chart_may_define(discovery, root));
}

const char *discovery_dead_end(Discovery *discovery, const Root *root)
{
    Arena *arena = discovery->arena;
    if (!root->is_chart &&
        (root->is_generated || root_graph_kustomization(discovery->state->graph, root->path)))
        return NULL;
    bool is_previewed = root->is_chart && !discovery_may_define(discovery, root);
    const RenderOutput *output =
        discovery_render(discovery, is_previewed ? root_in_mode(arena, root, ROOT_PREVIEW) : root);
    if (!root->is_chart)
        return output->manifests.count || output->holes.count ||
                       (output->incomplete && discovery_find(discovery, root->path))
                   ? NULL
                   : text_concat(arena, path_shown(root->path), " holds no manifest", "");
    EACH (finding, output->findings)
        if (helm_may_want_values(finding))
            return finding->message;
    return NULL;
}

const Entry *discovery_find(Discovery *discovery, const char *path)
{
    State *state = discovery->state;
    return snapshot_find(mounts_snapshot(&state->reader->renderer.mounts, state->snapshot, path),
                         path, NULL);
}

const char *discovery_mount(Discovery *discovery, Remote remote)
{
    return mounts_open(&discovery->state->reader->renderer.mounts, remote);
}

void discovery_note_followed(Discovery *discovery, Identity id)
{
    PUSH(discovery->arena, &discovery->found.followed, identity_key(discovery->arena, id));
}

void discovery_add(Discovery *discovery, const char *cluster, const Root *root)
{
    Arena *arena = discovery->arena;
    Definitions *found = &discovery->found;
    if (reader_excludes(discovery->state->reader, root->path, arena))
        return;
    PUSH(arena, &found->roots, (DefinedRoot){text_copy(arena, cluster), root});
    if (!root->is_from_config)
        found->cluster_count += map_add(arena, &discovery->clusters, text_copy(arena, cluster));
    bool is_first = !root->is_generated && map_add(arena, &found->claimed, root->path);
    if (is_first && root->guessed_from)
        map_add(arena, &found->guessed, root->path);
    else if (!root->guessed_from && map_get(&found->guessed, root->path))
        map_put(arena, &found->guessed, root->path, NULL);
    EACH (path, root->also)
        map_add(arena, &found->claimed, path);
}

void discovery_add_dead_end(Discovery *discovery, const char *cluster, const Root *root)
{
    if (!reader_excludes(discovery->state->reader, root->path, discovery->arena))
        PUSH(discovery->arena, &discovery->found.dead_ends,
             (DefinedRoot){text_copy(discovery->arena, cluster), root});
}

void discovery_add_seed(Discovery *discovery, const char *cluster, const RenderOutput *candidate)
{
    const char *name = candidate->name ? candidate->name : candidate->path;
    if (!map_get(&discovery->found.seeds, name))
        map_put(discovery->arena, &discovery->found.seeds, name, cluster);
}

void discovery_describe(Discovery *discovery, const char *cluster, Strings former_names,
                        Node guessed_labels)
{
    DefinedCluster *about =
        map_ensure(discovery->arena, &discovery->found.clusters, cluster, sizeof(DefinedCluster));
    EACH (name, former_names)
        PUSH(discovery->arena, &about->former_names, name);
    about->guessed_labels = guessed_labels;
}

void discovery_expect_variables(Discovery *discovery)
{
    discovery->found.substitutes = true;
}

NamedClusters discovery_configured_clusters(const Discovery *discovery)
{
    return discovery->state->reader->selection->named_clusters;
}

/* A name that holds a variable, `${v}` or `{{v}}`, may stand for any names. */
static const char *glob_of_path(Arena *arena, const char *path)
{
    Strings names = text_split(arena, path_clean(arena, path + strspn(path, "/")), '/');
    EACH_REF (name, names)
        if (strpbrk(*name, "{}<>"))
            *name = "**";
    return text_join(arena, names, "/");
}

static void add_unfollowed_paths(Discovery *discovery, Node node)
{
    const char *path = node_text(node_member(node, "path"));
    const char *glob = *path ? glob_of_path(discovery->arena, path) : "";
    if (glob[strspn(glob, "*/")])
        strings_add_once(discovery->arena, &discovery->found.unfollowed, glob);
    for (size_t i = 0; i < node_count(node); i++)
        if (node_count(node_at(node, i)))
            add_unfollowed_paths(discovery, node_at(node, i));
}

void discovery_skip(Discovery *discovery, Node definition, Skipped skipped)
{
    skipped.file = text_copy(discovery->arena, path_shown(skipped.file));
    PUSH(discovery->arena, &discovery->found.skipped, skipped);
    add_unfollowed_paths(discovery, node_member(definition, "spec"));
}

static bool is_of_interest(const RenderOutput *output)
{
    EACH (manifest, output->manifests)
        if (gitops_is_of_interest(manifest))
            return true;
    return false;
}

static void consider(Discovery *discovery, const RenderOutput *output)
{
    if (is_of_interest(output))
        PUSH(discovery->arena, &discovery->candidates, output);
}

static int by_path(const void *a, const void *b)
{
    return strcmp((*(const RenderOutput *const *)a)->path, (*(const RenderOutput *const *)b)->path);
}

static const RenderOutput *render_start(Discovery *discovery, const Root *root)
{
    const RenderOutput *output = discovery_render(discovery, root);
    map_put(discovery->arena, &discovery->roots, output->name, root);
    return output;
}

const RenderOutput *discovery_open(Discovery *discovery, const RenderOutput *candidate)
{
    /* Only a stand-in is empty: a rendered candidate holds something of interest. */
    if (candidate->manifests.count)
        return candidate;
    const RenderOutput *output = render_start(discovery, discovery_root_of(discovery, candidate));
    return is_of_interest(output) ? output : NULL;
}

static void consider_root(Discovery *discovery, const Root *root)
{
    if (discovery->partial || root->render != kustomize_render ||
        map_get(&discovery->starting, root->path)) {
        consider(discovery, render_start(discovery, root));
        return;
    }
    RenderOutput *stand_in = NEW(discovery->arena, RenderOutput);
    *stand_in = (RenderOutput){.path = root->path, .name = root->name};
    map_put(discovery->arena, &discovery->roots, root->name, root);
    PUSH(discovery->arena, &discovery->candidates, stand_in);
}

Definitions definitions_find(Arena *arena, State *state, DefinitionStarts starts)
{
    Discovery discovery = {.arena = arena, .state = state, .partial = starts.partial};
    EACH (file, state->definers) {
        root_graph_reach(state->graph, file->entry->path, arena, &discovery.reached);
        /* Who names one file, or pipes one in, asks about its objects and not about theirs. */
        if (file->plain && !file->named && path_within_any(file->entry->path, starts.paths))
            consider(&discovery, &source_file_render(file, &state->reader->renderer)->output);
    }
    if (state->definers.count) {
        EACH (file, state->starters)
            root_graph_reach_builds(state->graph, file->entry->path, arena, &discovery.starting);
        root_graph_reach_open_builds(state->graph, arena, &discovery.starting);
    }
    EACH (root, starts.roots)
        if (!root->has_variants && discovery_may_define(&discovery, root))
            consider_root(&discovery, root);
    EACH (release, starts.releases)
        if (discovery_may_define(&discovery, release.root))
            PUSH(arena, &discovery.releases,
                 (ConfiguredRelease){release.cluster, render_start(&discovery, release.root),
                                     starts.is_one_cluster});
    SORT(arena, discovery.candidates, by_path);
    if (discovery.candidates.count || discovery.releases.count)
        gitops_discover(&discovery);
    return discovery.found;
}

bool definitions_claim(const Definitions *definitions, const State *state, const char *path,
                       Arena *scratch)
{
    if (map_get(&definitions->claimed, path))
        return true;
    /* A kustomization takes in what it lists, and no more. */
    while (definitions->claimed.entries.count && *path && !path_leaves(path)) {
        path = path_parent(scratch, path);
        if (map_get(&definitions->claimed, path) && !root_graph_kustomization(state->graph, path))
            return true;
    }
    return false;
}

bool definitions_replace(const Definitions *definitions, const State *state, const Root *root,
                         Arena *scratch)
{
    /* Other values than its defaults may make the guessed chart choose another values file. */
    if (root->also.count && map_get(&definitions->guessed, root->path))
        return map_get(&definitions->claimed, root->also.items[0]) != NULL;
    return definitions_claim(definitions, state, root->path, scratch);
}

static bool lies_among_examples(const char *path, Arena *scratch)
{
    EACH (name, text_split(scratch, path, '/'))
        if (TEXT_IS_ONE_OF(name, "example", "examples", "samples", "docs", "tests", "testdata"))
            return true;
    return false;
}

bool definitions_govern(const Definitions *definitions, size_t others, Arena *scratch)
{
    enum { MOST_OTHERS_FOR_EACH = 10, MOST_OTHERS_FOR_ONE = 2 };
    Map paths = {0};
    EACH (defined, definitions->roots) {
        const Root *root = defined.root;
        if (!root->defined_in || root->is_generated || *root->path == '<' ||
            lies_among_examples(root->defined_in, scratch))
            continue;
        /* One that applies its own definition was bootstrapped in a real cluster. */
        if (path_within(root->defined_in, root->path))
            return true;
        map_add(scratch, &paths, root->path);
    }
    return others <= paths.entries.count *
                         (paths.entries.count > 1 ? MOST_OTHERS_FOR_EACH : MOST_OTHERS_FOR_ONE);
}

bool definitions_may_apply(const Definitions *definitions, const char *path, Arena *scratch)
{
    if (map_get(&definitions->guessed, path))
        return true;
    EACH (glob, definitions->unfollowed)
        if (path_matches(path, text_concat(scratch, glob, "/**", "")))
            return true;
    return false;
}
