/* Go's text/template over document trees, with the Sprig functions that manifests commonly use.
 * Text that derives from a VALUE_SECRET is secret too, and no message quotes a value. */
#ifndef EXPR_GOTEMPLATE_GOTEMPLATE_H
#define EXPR_GOTEMPLATE_GOTEMPLATE_H

#include "doc/node.h"

enum {
    GOTEMPLATE_MAX_DEPTH = 100,    /* of actions, parentheses and values */
    GOTEMPLATE_MAX_COST = 2000000, /* one for each step or value, and for each 8 bytes of text */
};

/* The program whose templates these are. They differ in a few functions. */
typedef enum {
    GOTEMPLATE_ARGO_CD,       /* numbers in documents are float64, so 1000000 prints as 1e+06 */
    GOTEMPLATE_FLUX_OPERATOR, /* the function `inputs` gives the data */
} GoTemplateHost;

/* Go's option `missingkey`. */
typedef enum { MISSING_KEY_DEFAULT, MISSING_KEY_ZERO, MISSING_KEY_ERROR } MissingKey;

typedef enum {
    GOTEMPLATE_FINE,
    GOTEMPLATE_INVALID,     /* Go would fail too */
    GOTEMPLATE_MISSING_KEY, /* Go would fail too, on a field that the data lacks */
    GOTEMPLATE_UNSUPPORTED, /* it may be sound, but needs what is not modelled, or is too large */
    GOTEMPLATE_UNKNOWN,     /* the result depends on a VALUE_UNKNOWN */
} GoTemplateProblem;

/* The caller fills in the first part and zeroes the rest. Renders that share one share its cost. */
typedef struct {
    Arena *arena;
    GoTemplateHost host;
    const char *left, *right; /* the delimiters; NULL for "{{" and "}}" */
    MissingKey missing_key;

    size_t cost;
    GoTemplateProblem problem; /* of the latest render */
    const char *message;       /* a clause: "the function now is not evaluated" */
    Node culprit;              /* the value that is unknown */
} GoTemplateRun;

/* Renders the string `template` with `data` as its dot. The result is a string, or empty with
 * `run->problem` set. It is placed at `template`; where that is a single action which prints a
 * value of `data`, it is placed at that value. */
Node gotemplate_render(GoTemplateRun *run, Node template, Node data);

/* Marks `map` as a Go map[string]string, in which a missing key gives "" rather than nil. */
Node gotemplate_string_map(Arena *arena, Node map);
/* A value as Go's %v prints it. */
const char *gotemplate_print(Arena *arena, GoTemplateHost host, Node value);
/* Argo CD's `normalize`: `name` as a DNS subdomain. */
const char *gotemplate_normalize(Arena *arena, const char *name);

#endif
