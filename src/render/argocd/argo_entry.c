#include "render/argocd/argo.h"

/* One name for two Applications means that there are several Argo CDs. */
static bool repeats_a_name(Survey *survey, EntryCandidates candidates)
{
    Map directories = {0};
    EACH (candidate, candidates) {
        EACH (manifest, candidate.output->manifests) {
            if (!is_application(manifest->id) && !is_application_set(manifest->id))
                continue;
            const char *key = text_concat(survey->arena, manifest->id.kind, " ", manifest->id.name);
            const char *other = map_get(&directories, key);
            if (other && !text_equal(other, candidate.name))
                return true;
            map_put(survey->arena, &directories, key, candidate.name);
        }
    }
    return false;
}

static bool applies_applications(Survey *survey, const Manifest *manifest)
{
    DiscoveredObject application = {.object = manifest->object, .id = manifest->id};
    EACH (path, argo_claims(survey, &application))
        if (discovery_may_define(survey->discovery, &(Root){.path = path}))
            return true;
    return false;
}

/* An app of apps sends Applications to the cluster that Argo CD runs in. */
static void add_homes(Survey *survey, const EntryCandidate *candidate, Strings *homes)
{
    EACH (manifest, candidate->output->manifests) {
        const char *ns = node_text_at(manifest->object, "/spec/destination/namespace");
        const char *name = argo_destination_name(survey->arena, manifest->object);
        if (name && (text_equal(ns, manifest->id.ns) || text_equal(ns, "argocd")) &&
            applies_applications(survey, manifest))
            strings_add_once(survey->arena, homes, name);
    }
}

ArgoInstances argo_instances(Survey *survey, EntryCandidates candidates)
{
    ArgoInstances instances = {.several = repeats_a_name(survey, candidates)};
    Strings homes = {0};
    EACH_REF (candidate, candidates) {
        instances.any |= candidate->has_argo;
        add_homes(survey, candidate, &homes);
    }
    instances.home = homes.count == 1 ? homes.items[0] : NULL;
    return instances;
}

bool argo_makes_applications(Survey *survey, const EntryCandidate *candidate)
{
    EACH (manifest, candidate->output->manifests)
        if (is_application_set(manifest->id) || applies_applications(survey, manifest))
            return true;
    return !candidate->has_argo;
}

void argo_start(Survey *survey, const ArgoInstances *instances, const EntryCandidate *candidate)
{
    /* A project or a cluster Secret by itself does not say which Argo CD it is for. */
    if (!candidate->has_argo && (candidate->has_releases || instances->several || !instances->any))
        return;
    const char *by_place = instances->several ? candidate->name : IN_CLUSTER;
    const char *home = instances->home;
    if (instances->several) {
        Strings homes = {0};
        add_homes(survey, candidate, &homes);
        home = homes.count == 1 ? homes.items[0] : NULL;
    }
    DiscoveredCluster *cluster = survey_cluster(survey, home ? home : by_place);
    strings_add_once(survey->arena, &cluster->former_names, by_place);
    survey_start(survey, cluster, candidate);
}
