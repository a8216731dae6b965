/* A compiled expression. Private to this folder. */
#ifndef EXPR_JMESPATH_SYNTAX_H
#define EXPR_JMESPATH_SYNTAX_H

#include "base/regex.h"
#include "expr/jmespath/jmespath.h"

typedef enum {
    FORM_CURRENT,
    FORM_LITERAL,    /* `value` */
    FORM_FIELD,      /* `name` */
    FORM_INDEX,      /* `value` */
    FORM_SLICE,      /* `value`: start, stop and step, each null where it is left out */
    FORM_CHAIN,      /* `right` of `left` */
    FORM_PIPE,       /* like FORM_CHAIN, but a missing key is null */
    FORM_FLATTEN,    /* of `left` */
    FORM_VALUES,     /* of the map `left` */
    FORM_PROJECTION, /* `right` of each item of `left` that meets `condition`, if there is one */
    FORM_OR,
    FORM_AND,
    FORM_NOT,        /* of `left` */
    FORM_COMPARISON, /* `name` is the sign */
    FORM_LIST,       /* of `parts` */
    FORM_MAP,        /* of `parts`, each a FORM_MEMBER */
    FORM_MEMBER,     /* `name` and `left` */
    FORM_CALL,       /* of `function` by `name`, with `parts` */
    FORM_REFERENCE,  /* to `left` */
} JmespathForm;

struct Jmespath {
    JmespathForm form;
    int depth;
    const char *name;
    Node value;
    const Jmespath *left, *right, *condition;
    VECTOR(const Jmespath *) parts;
    const struct JmespathFunction *function; /* NULL for an unknown one */
    Regex *regex;                            /* a literal first argument, compiled */
};

/* Null where a key is missing, and empty after any other problem. */
Node jmespath_evaluate(JmespathSearch *search, const Jmespath *expression, Node current);
/* Stops the search, since `value` holds something that only the cluster knows. */
Node jmespath_fail_on_unknown(JmespathSearch *search, Node value);

#endif
