/* Flux's substitution of ${VARIABLE} in built objects. */
#ifndef RENDER_FLUX_SUBSTITUTE_H
#define RENDER_FLUX_SUBSTITUTE_H

#include "base/map.h"
#include "doc/node.h"

typedef struct {
    Map values; /* to a Value, which has VALUE_UNKNOWN where only the cluster knows it */
    bool open;  /* the cluster may define others */
} Variables;

/* Later definitions win. The values of a Secret are unknown. */
void variables_define(Arena *arena, Variables *variables, Node map, bool secret);
uint64_t variables_digest(const Variables *variables);

typedef struct {
    Arena *arena;
    const Variables *variables;
    size_t added; /* bytes so far; past a limit, what is left is unknown */
} Substitution;

/* A value that needs an unknown variable stays as it is written, and gets VALUE_UNKNOWN. */
Node substitute(Substitution *substitution, Node node);

#endif
