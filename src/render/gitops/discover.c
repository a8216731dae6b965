/* Finds where clusters start, from the most certain evidence to the least, and follows each
 * start. */
#include "render/argocd/argo.h"
#include "render/flux/flux.h"
#include "render/renderers.h"

const char *const gitops_markers[] = {".fluxcd.io/v", "fluxcd.controlplane.io/v", "argoproj.io/v",
                                      "argocd.argoproj.io/secret-type", NULL};

/* A release of the operator's chart has `instance.sync` among its values. A patch can add that
 * without naming any group. */
bool gitops_text_may_start(const char *text, bool has_marker)
{
    static const char *const signs[] = {"kustomize.toolkit.fluxcd.io/v", "fluxcd.controlplane.io/v",
                                        "argoproj.io/v", "argocd.argoproj.io/secret-type", NULL};
    if (has_marker)
        return text_contains_any(text, signs) || strstr(text, "instance");
    return strstr(text, "sync") && strstr(text, "instance");
}

bool gitops_is_of_interest(const Manifest *manifest)
{
    return is_definition(manifest->id) ||
           text_ends_with(manifest->id.group_kind, ".toolkit.fluxcd.io") ||
           text_equal(manifest->id.group_kind, "AppProject.argoproj.io") ||
           node_exists(flux_instance_sync(manifest)) || is_cluster_secret(manifest->object);
}

/* Definitions are followed in turns. One that needs to know all that a cluster holds comes late. */
typedef enum { TURN_FIRST, TURN_LATE, TURN_LAST, TURN_COUNT } Turn;

static Turn turn_of(const DiscoveredObject *definition)
{
    if (is_flux_kustomization(definition->id))
        return node_is(node_get(definition->object, "/spec/sourceRef/kind"), "ExternalArtifact")
                   ? TURN_LATE
                   : TURN_FIRST;
    return is_application(definition->id)    ? TURN_FIRST
           : is_helm_release(definition->id) ? TURN_LAST
                                             : TURN_LATE;
}

static void follow(Survey *survey, DiscoveredObject *definition)
{
    if (is_flux_kustomization(definition->id))
        flux_follow(survey, definition);
    else if (is_application(definition->id))
        argo_follow(survey, definition);
    else if (is_application_set(definition->id))
        application_set_follow(survey, definition);
    else if (is_helm_release(definition->id))
        helm_release_follow(survey, definition);
    else
        resource_set_follow(survey, definition);
}

static void follow_definitions(Survey *survey)
{
    while (survey->definitions.count) {
        DiscoveredObjects pending = survey->definitions, now = {0};
        Turn turn = TURN_COUNT;
        EACH (definition, pending)
            turn = turn_of(definition) < turn ? turn_of(definition) : turn;
        survey->definitions = (DiscoveredObjects){0};
        EACH (definition, pending) {
            DiscoveredObjects *list = turn_of(definition) == turn ? &now : &survey->definitions;
            PUSH(survey->arena, list, definition);
        }
        EACH (definition, now)
            argo_weigh(survey, definition);
        EACH (definition, now)
            follow(survey, definition);
    }
}

/* Maps each directory that a candidate's definitions name to the candidates that do. */
static void add_claims(Survey *survey, const EntryCandidate *candidate, Map *claims)
{
    EACH (manifest, candidate->output->manifests) {
        DiscoveredObject definition = {manifest->object, manifest->id, .output = candidate->output};
        Strings paths = argo_claims(survey, &definition);
        const char *path =
            is_flux_kustomization(manifest->id) ? flux_locate(survey, &definition).path : NULL;
        if (path)
            PUSH(survey->arena, &paths, path);
        EACH (each, paths) {
            RenderOutputs *claimants =
                map_ensure(survey->arena, claims, each, sizeof(RenderOutputs));
            PUSH(survey->arena, claimants, candidate->output);
        }
    }
}

static bool is_claimed(const Survey *survey, const Map *claims, const EntryCandidate *candidate,
                       bool counts_guesses)
{
    Arena *arena = survey->arena;
    for (const char *directory = candidate->directory;; directory = path_parent(arena, directory)) {
        const RenderOutputs *claimants = map_get(claims, directory);
        EACH (claimant, claimants ? *claimants : (RenderOutputs){0})
            if (claimant != candidate->output &&
                (counts_guesses || !survey_is_guess(survey, claimant)))
                return true;
        if (!*directory || path_leaves(directory))
            return false;
    }
}

static EntryCandidates candidates_of(Survey *survey)
{
    EntryCandidates candidates = {0};
    Map claims = {0};
    EACH (output, discovery_candidates(survey->discovery)) {
        EntryCandidate candidate = {.output = output,
                                    .directory = output->path,
                                    .name = output->name,
                                    .has_releases = !output->manifests.count};
        if (!survey_directory(survey, output->path))
            candidate.name =
                path_shown(candidate.directory = path_parent(survey->arena, output->path));
        EACH (manifest, output->manifests) {
            bool is_argo = is_application(manifest->id) || is_application_set(manifest->id);
            candidate.has_argo |= is_argo;
            candidate.has_releases |= text_ends_with(manifest->id.group_kind, ".toolkit.fluxcd.io");
            candidate.has_flux |= !is_argo && is_definition(manifest->id);
        }
        add_claims(survey, &candidate, &claims);
        PUSH(survey->arena, &candidates, candidate);
    }
    EACH_REF (candidate, candidates) {
        candidate->is_claimed = is_claimed(survey, &claims, candidate, true);
        candidate->is_claimed_by_guess =
            candidate->is_claimed && !is_claimed(survey, &claims, candidate, false);
    }
    return candidates;
}

/* The innermost root whose directory holds the candidate, or NULL. */
static const RootPlacement *root_around(const Survey *survey, const EntryCandidate *candidate)
{
    for (const char *directory = candidate->directory;;
         directory = path_parent(survey->arena, directory)) {
        const RootPlacement *placement = map_get(&survey->by_root_path, directory);
        if (placement || !*directory || path_leaves(directory))
            return placement;
    }
}

static bool is_reached(const Survey *survey, const EntryCandidate *candidate)
{
    EACH (manifest, candidate->output->manifests)
        if (is_definition(manifest->id) && survey_has_reached(survey, manifest->object))
            return true;
    return false;
}

/* Whether it is a chart with a values-NAME.yaml, which only guessed roots install, and never with
 * that file. */
static bool is_passed_over_by_guess(const Survey *survey, const EntryCandidate *candidate)
{
    const Root *own = discovery_root_of(survey->discovery, candidate->output);
    if (!own || !own->also.count)
        return false;
    bool is_installed = false;
    EACH (placement, survey->placements) {
        const Root *root = placement->root;
        if (!root || placement->is_dead_end || !text_equal(root->path, own->path))
            continue;
        if (!root->guessed_from || path_within_any(own->also.items[0], root->also))
            return false;
        is_installed = true;
    }
    return is_installed;
}

/* Whether no root applies it, or leaves it out on purpose. A root at the top holds everything, and
 * so says nothing. */
static bool is_free(const Survey *survey, const EntryCandidate *candidate)
{
    const RootPlacement *around = root_around(survey, candidate);
    return (!around || !*around->root->path || is_passed_over_by_guess(survey, candidate)) &&
           !is_reached(survey, candidate);
}

static EntryCandidates free_candidates(Survey *survey, EntryCandidates candidates, bool claimed)
{
    EntryCandidates found = {0};
    EACH_REF (candidate, candidates)
        if (candidate->is_claimed == claimed && is_free(survey, candidate))
            PUSH(survey->arena, &found, *candidate);
    return found;
}

/* `apart`: each has an Argo CD of its own. */
static void start_free(Survey *survey, EntryCandidates candidates, bool apart)
{
    EACH_REF (candidate, candidates)
        if (candidate->has_flux &&
            (!survey->flux_entries.count || flux_looks_like_entry(survey, candidate)))
            flux_start(survey, candidate);
    follow_definitions(survey);
    ArgoInstances instances = argo_instances(survey, candidates);
    instances.several |= apart;
    /* Those that make Applications go first, since they may turn out to apply the others. */
    for (int makes_more = 1; makes_more >= 0; makes_more--) {
        EACH_REF (candidate, candidates)
            if (!candidate->has_flux && argo_makes_applications(survey, candidate) == makes_more &&
                is_free(survey, candidate))
                argo_start(survey, &instances, candidate);
        follow_definitions(survey);
    }
}

/* What a guess names, and then does not apply, is applied in some other way. */
static void start_passed_over(Survey *survey, EntryCandidates candidates)
{
    EntryCandidates left = {0};
    EACH (candidate, free_candidates(survey, candidates, true))
        if (candidate.is_claimed_by_guess)
            PUSH(survey->arena, &left, candidate);
    start_free(survey, left, true);
}

/* The other files of a release's cluster may hold the sources and values that it names. */
static void start_configured_releases(Survey *survey, EntryCandidates candidates)
{
    EACH (release, discovery_releases(survey->discovery)) {
        DiscoveredCluster *cluster = survey_cluster(survey, release.cluster);
        EACH (manifest, release.output->manifests)
            survey_record(survey, (DiscoveredObject){manifest->object, manifest->id, release.output,
                                                     cluster, .apply = manifest->apply});
        EACH_REF (other, candidates) {
            if (!release.shares_cluster || !survey_open_candidate(survey, other))
                continue;
            EACH (manifest, other->output->manifests)
                if (!is_definition(manifest->id) && !is_helm_release(manifest->id))
                    survey_record(survey, (DiscoveredObject){manifest->object, manifest->id,
                                                             other->output, .cluster = cluster});
        }
    }
}

/* Whether the candidates have led to a root. */
static bool has_found_roots(const Survey *survey)
{
    EACH (placement, survey->placements)
        if (placement->root && !placement->is_dead_end && !placement->root->is_from_config)
            return true;
    return false;
}

/* A definition stays in its cluster while the root that applies it does not build. */
static void resume_below_broken_roots(Survey *survey, EntryCandidates candidates)
{
    EACH_REF (candidate, candidates) {
        const RootPlacement *around = root_around(survey, candidate);
        if (!around || !around->opened || !around->opened->incomplete ||
            is_reached(survey, candidate) || !survey_open_candidate(survey, candidate))
            continue;
        EACH (manifest, candidate->output->manifests)
            survey_record(survey,
                          (DiscoveredObject){manifest->object, manifest->id, candidate->output,
                                             .cluster = around->cluster});
        follow_definitions(survey);
    }
}

/* Without any Kustomization, releases are installed in the cluster of the root or file that holds
 * them. */
static void start_loose_releases(Survey *survey, EntryCandidates candidates)
{
    EACH (candidate, candidates) {
        if (!candidate.has_releases || !is_free(survey, &candidate) ||
            !survey_open_candidate(survey, &candidate))
            continue;
        bool is_root = candidate.output->name && *candidate.directory;
        DiscoveredCluster *cluster = survey_cluster(survey, is_root ? candidate.name : "default");
        EACH (manifest, candidate.output->manifests)
            survey_record(survey, (DiscoveredObject){manifest->object, manifest->id,
                                                     candidate.output, .cluster = cluster});
    }
    follow_definitions(survey);
}

static const DiscoveredCluster *resolved(const DiscoveredCluster *cluster)
{
    while (cluster->same_as)
        cluster = cluster->same_as;
    return cluster;
}

static void hand_over(Survey *survey)
{
    EACH (placement, survey->placements) {
        const char *name = resolved(placement->cluster)->name;
        /* A chart that installs itself with better values has made the definition again. */
        if (placement->is_dead_end && map_get(&survey->by_root_name, placement->root->name))
            continue;
        if (placement->is_dead_end)
            discovery_add_dead_end(survey->discovery, name, placement->root);
        else if (placement->root)
            discovery_add(survey->discovery, name, placement->root);
        else
            discovery_add_seed(survey->discovery, name, placement->seed);
    }
    EACH (entry, survey->clusters.entries) {
        DiscoveredCluster *cluster = entry.value;
        if (cluster->same_as)
            PUSH(survey->arena, &cluster->former_names, cluster->name);
        discovery_describe(survey->discovery, resolved(cluster)->name, cluster->former_names,
                           resolved(cluster)->guessed_labels);
    }
}

void gitops_discover(Discovery *discovery)
{
    Survey survey = {.arena = discovery_arena(discovery),
                     .discovery = discovery,
                     .snapshot = discovery_snapshot(discovery)};
    EntryCandidates candidates = candidates_of(&survey);
    start_configured_releases(&survey, candidates);
    flux_start_certain(&survey, candidates);
    follow_definitions(&survey);
    start_free(&survey, free_candidates(&survey, candidates, false), false);
    start_passed_over(&survey, candidates);
    /* Candidates that only name each other have no other start. */
    if (!has_found_roots(&survey))
        start_free(&survey, free_candidates(&survey, candidates, true), false);
    resume_below_broken_roots(&survey, candidates);
    if (!has_found_roots(&survey))
        start_loose_releases(&survey, candidates);
    argo_join_clusters(&survey);
    hand_over(&survey);
}
