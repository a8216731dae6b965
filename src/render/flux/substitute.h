/* Flux's substitution of ${VARIABLE} in built objects. */
#ifndef RENDER_FLUX_SUBSTITUTE_H
#define RENDER_FLUX_SUBSTITUTE_H

#include "render/flux/expression.h"

/* Later definitions win. The values of a Secret are unknown. */
void variables_define(Arena *arena, Variables *variables, Node map, bool secret);
uint64_t variables_digest(const Variables *variables);

typedef enum {
    SUBSTITUTION_BAD_EXPRESSION, /* `text` is its start */
    SUBSTITUTION_BREAKS_YAML,
    SUBSTITUTION_UNDEFINED, /* `text` is the variable */
} SubstitutionProblemKind;

typedef struct {
    SubstitutionProblemKind kind;
    Node at;
    const char *text;
} SubstitutionProblem;

typedef struct {
    Expansion expansion;
    VECTOR(SubstitutionProblem) problems;
} Substitution;

/* A value that needs an unknown variable stays as it is written, and gets VALUE_UNKNOWN. */
Node substitute(Substitution *substitution, Node node);

#endif
