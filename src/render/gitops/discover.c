/* Finds where clusters start: at the definitions that no other definition applies. */
#include "doc/edit.h"
#include "render/argocd/application_set.h"
#include "render/argocd/argo.h"
#include "render/flux/flux.h"
#include "render/renderers.h"

#define BOOTSTRAP_NAME "flux-system"

const char *const gitops_groups[] = {"kustomize.toolkit.fluxcd.io", "source.extensions.fluxcd.io",
                                     "argoproj.io", NULL};

typedef struct {
    const RenderOutput *output;
    const char *directory;
    bool has_flux;
} Candidate;

typedef VECTOR(Candidate) Candidates;

static Candidates candidates_of(Survey *survey)
{
    Candidates candidates = {0};
    EACH (output, discovery_candidates(survey->discovery)) {
        Candidate candidate = {output, output->path, false};
        if (!survey_directory(survey, output->path))
            candidate.directory = path_parent(survey->arena, output->path);
        EACH (manifest, output->manifests)
            candidate.has_flux =
                candidate.has_flux || text_ends_with(manifest->id.group_kind, ".fluxcd.io");
        PUSH(survey->arena, &candidates, candidate);
    }
    return candidates;
}

/* Maps each directory that a candidate's definitions apply to that candidate's output. */
static Map claims_of(Survey *survey, Candidates candidates)
{
    Map claims = {0};
    EACH (candidate, candidates) {
        EACH (manifest, candidate.output->manifests) {
            DiscoveredObject definition = {manifest->object, manifest->id,
                                           .output = candidate.output};
            Strings paths = is_flux_kustomization(manifest->id) ? flux_claims(survey, &definition)
                                                                : argo_claims(survey, &definition);
            EACH (path, paths)
                if (!map_get(&claims, path))
                    map_put(survey->arena, &claims, path, candidate.output);
        }
    }
    return claims;
}

/* Whether an output other than `except` claims the directory or one around it. */
static bool is_claimed(Arena *arena, const Map *claims, const char *directory,
                       const RenderOutput *except)
{
    for (;; directory = path_parent(arena, directory)) {
        const RenderOutput *claimant = map_get(claims, directory);
        if (claimant && claimant != except)
            return true;
        if (!*directory)
            return false;
    }
}

/* The directory that `flux bootstrap` would have been given, where the layout shows it. */
static const char *bootstrap_directory(Survey *survey, const char *directory)
{
    Arena *arena = survey->arena;
    for (; *directory; directory = path_parent(arena, directory)) {
        if (survey_directory(survey, path_join(arena, directory, BOOTSTRAP_NAME)) ||
            text_equal(path_name(path_parent(arena, directory)), "clusters"))
            return directory;
    }
    return NULL;
}

/* Stands for the Kustomization that `flux bootstrap` makes, which many keep out of git. */
static void sight_bootstrap(Survey *survey, const Candidate *candidate, const char *directory)
{
    Arena *arena = survey->arena;
    Node object = read_yaml(arena, "apiVersion: kustomize.toolkit.fluxcd.io/v1\n"
                                   "kind: Kustomization\n"
                                   "metadata: {name: flux-system, namespace: flux-system}\n"
                                   "spec:\n"
                                   "  prune: true\n"
                                   "  sourceRef: {kind: GitRepository, name: flux-system}\n");
    object = node_set_text(arena, object, "/spec/path", directory);
    object = node_placed(arena, object, candidate->output->manifests.items[0]->object);
    survey_record(survey, (DiscoveredObject){object, identity_of(arena, object), candidate->output,
                                             .cluster = survey_cluster(survey, directory)});
}

static void sight_bootstraps(Survey *survey, Candidates candidates, Map *claims)
{
    static const RenderOutput implied = {0};
    EACH_REF (candidate, candidates) {
        const char *directory =
            candidate->has_flux ? bootstrap_directory(survey, candidate->directory) : NULL;
        if (directory && !is_claimed(survey->arena, claims, candidate->directory, NULL)) {
            sight_bootstrap(survey, candidate, directory);
            map_put(survey->arena, claims, directory, &implied);
        }
    }
}

/* One name for two Applications means that there are several Argo CDs, each with its own cluster.
 */
static bool has_several_argos(Survey *survey, Candidates candidates, const Map *claims)
{
    Map directories = {0};
    EACH (candidate, candidates) {
        if (is_claimed(survey->arena, claims, candidate.directory, candidate.output))
            continue;
        EACH (manifest, candidate.output->manifests) {
            if (!is_application(manifest->id) && !is_application_set(manifest->id))
                continue;
            const char *other = map_get(&directories, manifest->id.name);
            if (other && !text_equal(other, candidate.directory))
                return true;
            map_put(survey->arena, &directories, manifest->id.name, candidate.directory);
        }
    }
    return false;
}

static DiscoveredCluster *cluster_of(Survey *survey, const Candidate *candidate, bool several_argos)
{
    if (!candidate->has_flux)
        return survey_cluster(survey,
                              several_argos ? path_shown(candidate->directory) : IN_CLUSTER);
    const char *bootstrapped = bootstrap_directory(survey, candidate->directory);
    const char *name = bootstrapped ? bootstrapped : candidate->directory;
    return survey_cluster(survey, *name ? name : "flux");
}

static void sight_candidate(Survey *survey, const Candidate *candidate, bool several_argos)
{
    DiscoveredCluster *cluster = cluster_of(survey, candidate, several_argos);
    EACH (manifest, candidate->output->manifests)
        if (!survey_has_reached(survey, manifest->object))
            survey_record(survey, (DiscoveredObject){manifest->object, manifest->id,
                                                     candidate->output, .cluster = cluster});
}

static void follow_definitions(Survey *survey)
{
    while (survey->next < survey->definitions.count) {
        size_t first = survey->next, end = survey->next = survey->definitions.count;
        for (size_t i = first; i < end; i++)
            argo_weigh(survey, survey->definitions.items[i]);
        for (size_t i = first; i < end; i++) {
            DiscoveredObject *definition = survey->definitions.items[i];
            if (is_flux_kustomization(definition->id))
                flux_follow(survey, definition);
            else if (is_application(definition->id))
                argo_follow(survey, definition);
            else
                application_set_follow(survey, definition);
        }
    }
}

void gitops_discover(Discovery *discovery)
{
    Survey survey = {.arena = discovery_arena(discovery),
                     .discovery = discovery,
                     .snapshot = discovery_snapshot(discovery)};
    Candidates candidates = candidates_of(&survey), claimed = {0};
    Map claims = claims_of(&survey, candidates);
    sight_bootstraps(&survey, candidates, &claims);
    bool several_argos = has_several_argos(&survey, candidates, &claims);
    EACH_REF (candidate, candidates) {
        if (is_claimed(survey.arena, &claims, candidate->directory, candidate->output))
            PUSH(survey.arena, &claimed, *candidate);
        else
            sight_candidate(&survey, candidate, several_argos);
    }
    follow_definitions(&survey);

    /* What lies in an applied directory and yet was not reached starts a cluster after all. */
    EACH_REF (candidate, claimed) {
        sight_candidate(&survey, candidate, several_argos);
        follow_definitions(&survey);
    }
}
