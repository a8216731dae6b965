#include "doc/edit.h"
#include "render/flux/flux.h"

#define BOOTSTRAP_NAME "flux-system"

/* The directory that `flux bootstrap` would have been given, where the layout shows it. */
static const char *bootstrap_directory(Survey *survey, const char *directory)
{
    Arena *arena = survey->arena;
    for (; *directory && !path_leaves(directory); directory = path_parent(arena, directory)) {
        if (survey_directory(survey, path_join(arena, directory, BOOTSTRAP_NAME)) ||
            text_equal(path_name(path_parent(arena, directory)), "clusters"))
            return directory;
    }
    return NULL;
}

static const char *name_by_place(Survey *survey, const EntryCandidate *candidate)
{
    const char *bootstrapped = bootstrap_directory(survey, candidate->directory);
    return bootstrapped ? bootstrapped : *candidate->directory ? candidate->directory : "flux";
}

static DiscoveredCluster *start_at(Survey *survey, const EntryCandidate *candidate,
                                   const char *path)
{
    DiscoveredCluster *cluster =
        survey_cluster(survey, *path ? path : name_by_place(survey, candidate));
    strings_add_once(survey->arena, &cluster->former_names, name_by_place(survey, candidate));
    strings_add_once(survey->arena, &survey->flux_entries, path);
    return cluster;
}

/* A Kustomization that applies its own file may patch or substitute its siblings, so those are
 * taken from its render. */
static void start_self_applied(Survey *survey, const EntryCandidate *candidate)
{
    EACH (manifest, candidate->output->manifests) {
        DiscoveredObject own = {manifest->object, manifest->id, .output = candidate->output};
        const char *path = is_flux_kustomization(own.id) ? flux_locate(survey, &own).path : NULL;
        if (!path || !path_within(candidate->directory, path))
            continue;
        own.cluster = start_at(survey, candidate, path);
        EACH (other, candidate->output->manifests)
            if (!is_definition(other->id))
                survey_record(survey,
                              (DiscoveredObject){other->object, other->id, candidate->output,
                                                 .cluster = own.cluster});
        survey_record(survey, own);
        survey_add_seed(survey, own.cluster, candidate);
        return;
    }
}

/* Stands for the Kustomization that a bootstrap or the operator makes, which is in no file. */
static void start_implied(Survey *survey, const EntryCandidate *candidate, const char *directory,
                          Node sync)
{
    Arena *arena = survey->arena;
    Node object = read_yaml(arena, "apiVersion: kustomize.toolkit.fluxcd.io/v1\n"
                                   "kind: Kustomization\n"
                                   "metadata: {name: flux-system, namespace: flux-system}\n"
                                   "spec:\n"
                                   "  prune: true\n"
                                   "  sourceRef: {kind: GitRepository, name: flux-system}\n");
    object = node_set_text(arena, object, "/spec/path", directory);
    if (*node_text_at(sync, "/name"))
        object = node_set_text(arena, object, "/spec/sourceRef/name", node_text_at(sync, "/name"));
    object = node_placed(arena, object,
                         node_exists(sync) ? sync : candidate->output->manifests.items[0]->object);
    DiscoveredCluster *cluster = start_at(survey, candidate, directory);
    survey_record(survey, (DiscoveredObject){object, identity_of(arena, object), candidate->output,
                                             .cluster = cluster, .is_implied = true});
    if (node_exists(sync))
        survey_add_seed(survey, cluster, candidate);
}

static bool has_entry_within(const Survey *survey, const char *directory)
{
    EACH (entry, survey->flux_entries)
        if (path_within(entry, directory))
            return true;
    return false;
}

static void start_instances(Survey *survey, const EntryCandidate *candidate)
{
    EACH (manifest, candidate->output->manifests) {
        Node sync = flux_instance_sync(manifest);
        const char *path = definition_path(survey->arena, node_text_at(sync, "/path"));
        const char *directory = survey_directory(survey, path) ? path : NULL;
        /* An OCI artifact may be made of any directory that the instance lies in. */
        for (const char *top = candidate->directory; !directory && *top && !path_leaves(top);
             top = path_parent(survey->arena, top))
            if (survey_directory(survey, path_join(survey->arena, top, path)))
                directory = path_join(survey->arena, top, path);
        if (*path && directory && !strings_contain(survey->flux_entries, directory))
            start_implied(survey, candidate, directory, sync);
    }
}

static void start_bootstrapped(Survey *survey, const EntryCandidate *candidate)
{
    const char *directory =
        candidate->is_claimed ? NULL : bootstrap_directory(survey, candidate->directory);
    if (directory && !has_entry_within(survey, directory) &&
        !path_within_any(candidate->directory, survey->flux_entries))
        start_implied(survey, candidate, directory, NO_NODE);
}

void flux_start_certain(Survey *survey, EntryCandidates candidates)
{
    EACH_REF (candidate, candidates)
        if (!candidate->is_claimed)
            start_self_applied(survey, candidate);
    EACH_REF (candidate, candidates)
        start_instances(survey, candidate);
    EACH_REF (candidate, candidates)
        if (candidate->has_flux)
            start_bootstrapped(survey, candidate);
    /* A HelmRelease alone is weak evidence: beside a known entry point, it is one of its apps. */
    if (!survey->flux_entries.count)
        EACH_REF (candidate, candidates)
            if (candidate->has_releases && survey_open_candidate(survey, candidate))
                start_bootstrapped(survey, candidate);
}

bool flux_looks_like_entry(Survey *survey, const EntryCandidate *candidate)
{
    EACH (name, text_split(survey->arena, candidate->directory, '/'))
        if (TEXT_IS_ONE_OF(name, "flux", "cluster", "clusters"))
            return true;
    return false;
}

void flux_start(Survey *survey, const EntryCandidate *candidate)
{
    survey_start(survey, survey_cluster(survey, name_by_place(survey, candidate)), candidate);
}
