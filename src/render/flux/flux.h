/* Flux's definitions. */
#ifndef RENDER_FLUX_FLUX_H
#define RENDER_FLUX_FLUX_H

#include "render/flux/substitute.h"
#include "render/gitops/survey.h"

/* flux.c */
void flux_follow(Survey *survey, DiscoveredObject *kustomization);
/* As survey_skip. An edit of `source`, which may be NULL, is skipped too. */
void flux_skip(Survey *survey, const DiscoveredObject *definition, const DiscoveredObject *source,
               const char *reason);
/* With a kubeConfig, a definition applies to another cluster than the one that it is in. */
DiscoveredCluster *flux_destination(Survey *survey, const DiscoveredObject *definition);

/* flux_source.c: where a Kustomization's files are. */
typedef struct {
    const char *path;               /* NULL where it is not in this repository */
    const char *top;                /* the directory that its source's artifact is made of */
    const DiscoveredObject *source; /* NULL where that was not found */
    const char *unfetched;          /* why `path` is NULL, where `preadmit fetch` would help */
} FluxPlace;

/* `path` may be missing, where the source is this repository for certain. */
FluxPlace flux_locate(Survey *survey, const DiscoveredObject *kustomization);
/* The same for `path` in the source that `reference` names. */
FluxPlace flux_locate_in(Survey *survey, const DiscoveredObject *definition, Node reference,
                         const char *path);
/* The object that `reference`, a member of `definition`, names. `kind` is for one that has none. */
DiscoveredObject *flux_find(Survey *survey, const DiscoveredObject *definition, Node reference,
                            const char *kind);

/* flux_entry.c: finds where Flux starts in each cluster. */
void flux_start_certain(Survey *survey, EntryCandidates candidates);
void flux_start(Survey *survey, const EntryCandidate *candidate);
/* Whether its place suggests that a cluster is bootstrapped from it. */
bool flux_looks_like_entry(Survey *survey, const EntryCandidate *candidate);

/* helm_release.c */
void helm_release_follow(Survey *survey, DiscoveredObject *definition);

/* resource_set.c */
void resource_set_follow(Survey *survey, DiscoveredObject *set);

/* flux_render.c: what flux_render takes as a root's settings. */
typedef struct {
    Node spec;
    bool is_implied;          /* the Kustomization is in no file, so `spec` is a guess */
    const char *top, *ignore; /* see FluxPlace; the source's spec.ignore */
    bool substitutes;
    Variables variables;
    Node bad_variable; /* the value of one whose name Flux refuses, and that name */
    const char *bad_name;
} FluxSettings;

void flux_render(RenderJob *job, const Root *root);

/* flux_scan.c: the kustomization that Flux writes for a directory that has none. */
Node flux_implied_kustomization(RenderJob *job, const FluxSettings *settings,
                                const Entry *directory, Node place);

#endif
