/* The generators of an ApplicationSet. Each gives rows of parameters, and each row an
 * Application. */
#ifndef RENDER_ARGOCD_GENERATORS_H
#define RENDER_ARGOCD_GENERATORS_H

#include "render/argocd/destinations.h"
#include "render/gitops/template.h"

typedef struct {
    Node parameters; /* nested for Go templates; else a map from dotted names to strings */
    Strings inputs;  /* the files that they were read from */
    bool is_guessed; /* it is for a cluster that may not exist, or not be selected */
} GeneratedRow;

typedef VECTOR(GeneratedRow) GeneratedRows;

typedef struct {
    Survey *survey;
    Arena *arena;
    const DiscoveredObject *set;
    bool is_go;
    MissingKey missing_key;
    ArgoDestinations trial; /* if any, what every `clusters` generator gives */
    Node outer;  /* the parameters of the first generator of each matrix that is being run */
    size_t rows; /* so far, of all generators */
    const char *obstacle; /* why not all Applications are known */
    Strings bad_inputs;   /* the files that it comes from */
    bool has_matched_git, has_unmatched_git;
} Generation;

/* About what one set needs. */
enum { GENERATION_BYTES = 64 << 10 };

/* application_set.c */
/* Its rows and Applications are made in `scratch`. */
Generation generation_of(Survey *survey, Arena *scratch, const DiscoveredObject *set);
/* Each still has the `id` of the set. */
DiscoveredObjects generate_applications(Generation *generation);

/* generators.c */
GeneratedRows generator_rows(Generation *generation, Node generator);
/* Empty, with the obstacle set, where it cannot be filled in. */
Node generation_fill(Generation *generation, Node template, Node parameters);
/* `parameters` with a generator's `values`, which may use them. */
Node generation_add_values(Generation *generation, Node parameters, Node values);

/* git_generator.c */
GeneratedRows git_generator_rows(Generation *generation, Node git);

#endif
