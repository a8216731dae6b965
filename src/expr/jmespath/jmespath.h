/* JMESPath over document trees, with Kyverno's functions. What derives from a VALUE_SECRET is
 * secret too, and what depends on a VALUE_UNKNOWN has no answer. */
#ifndef EXPR_JMESPATH_JMESPATH_H
#define EXPR_JMESPATH_JMESPATH_H

#include "base/error.h"
#include "doc/node.h"

enum {
    JMESPATH_MAX_DEPTH = 200,    /* of an expression */
    JMESPATH_MAX_COST = 2000000, /* of a search: about one for each value that it visits */
};

/* Freed with its arena. One thread at a time may use it. */
typedef struct Jmespath Jmespath;

typedef enum {
    JMESPATH_FINE,
    JMESPATH_MISSING_KEY,
    JMESPATH_INVALID_TYPE,
    JMESPATH_INVALID_VALUE,
    JMESPATH_INVALID_ARITY,
    JMESPATH_UNKNOWN_FUNCTION,
    JMESPATH_OVER_LIMIT,
    JMESPATH_UNKNOWN, /* only the cluster could tell; `message` is what it takes: "the clock" */
} JmespathProblem;

/* The caller fills in the first part and zeroes the rest. Searches that share one share its
 * cost. */
typedef struct JmespathSearch {
    Arena *arena;
    /* Kyverno's dialect: a key that is missing on a plain path is a problem, not null. */
    bool kyverno;
    /* Optional: stands for the members of an empty root. Gives an empty node for a name that it
     * does not know, and may call jmespath_fail. */
    Node (*resolve)(struct JmespathSearch *search, const char *name);
    void *context;

    size_t cost;
    JmespathProblem problem;
    const char *message;
    Node culprit; /* the value that is unknown, or the place of the missing key */
} JmespathSearch;

/* NULL, with `error` set, for a text that is no expression. */
const Jmespath *jmespath_compile(Arena *arena, const char *text, Error *error);
/* Empty, with `search->problem` set, where there is no answer. A computed value is placed at the
 * first value of the document that went into it. */
Node jmespath_search(JmespathSearch *search, const Jmespath *expression, Node root);

/* Keeps the first problem, and returns an empty node. */
Node jmespath_fail(JmespathSearch *search, JmespathProblem problem, const char *format, ...)
    PRINTF_LIKE(3);
/* Adds to the search's cost. False, with the problem set, once the limit is passed. */
bool jmespath_charge(JmespathSearch *search, size_t cost);
/* Adds the size of `value` to the cost, and returns the flags of everything in it. */
unsigned jmespath_charge_value(JmespathSearch *search, Node value);

#endif
