/* The ${...} expressions of Flux's substitution, in one string. */
#ifndef RENDER_FLUX_EXPRESSION_H
#define RENDER_FLUX_EXPRESSION_H

#include "base/map.h"
#include "doc/node.h"

typedef struct {
    Map values; /* to a Value, which has VALUE_UNKNOWN where only the cluster knows it */
    bool open;  /* the cluster may define others */
} Variables;

typedef struct {
    Arena *arena;
    const Variables *variables;
    size_t added; /* bytes so far; past a limit, what is left is unknown */

    /* What the latest expansion met. */
    bool unknown;          /* a value that only the cluster knows */
    const char *undefined; /* the first variable that has neither a value nor a default */
    const char *bad;       /* the start of an expression that Flux cannot parse */
} Expansion;

/* The result means nothing where `unknown` or `bad` is set. */
const char *expression_expand(Expansion *expansion, const char *text);

bool is_variable_name(const char *name);

#endif
