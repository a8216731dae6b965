/* The Common Expression Language, as Kubernetes has it: compile once, evaluate often. */
#ifndef EXPR_CEL_CEL_H
#define EXPR_CEL_CEL_H

#include "base/error.h"
#include "base/regex.h"
#include "expr/cel/value.h"

enum { CEL_MAX_LENGTH = 100000, CEL_MAX_DEPTH = 250, CEL_MAX_ARGUMENTS = 5 };

/* The arguments have the declared kinds, and none has failed. A method's target is the first. */
typedef struct {
    CelRun *run;
    CelValue args[CEL_MAX_ARGUMENTS];
    size_t count;
    int variant;  /* of the function's row */
    Regex *regex; /* see CEL_TAKES_PATTERN */
} CelCall;

/* Values of `variant` that the compiler acts on. Any other is only passed to the function. */
enum {
    CEL_TAKES_PATTERN = 1000, /* the second argument is a regular expression, and comes compiled */
    CEL_CHECKS_LITERAL,       /* a literal argument that it fails on is a compile error */
};

/* One overload. Secrets and unknown items among the arguments are the evaluator's concern. A call
 * with constant arguments is made once, at compile time, when the run has no context. */
typedef struct {
    const char *name;      /* "isURL", "sets.contains"; a method starts with a dot: ".size" */
    const char *signature; /* "list<A> int : A", in which A and B stand for any type */
    CelValue (*call)(const CelCall *call);
    int variant;
} CelFunction;

typedef struct {
    const CelFunction *functions; /* ends with a zeroed row */
    int since;                    /* the first Kubernetes 1.x that has it */
} CelLibrary;

/* As a release: every library, also those that Kubernetes lacks (math, base64, cel.bind). */
enum { CEL_EVERYTHING = 1000 };

/* So that it can be rolled back, an API server takes new expressions only with the libraries of the
 * release before it. Those that are stored run with its own. */
static inline int cel_release_for_new(int release)
{
    return release - 1;
}

/* Whether `release` has functions that the one before it lacks. */
bool cel_adds_library(int release);

#define CEL_AUTHORIZER "kubernetes.authorization.Authorizer"
#define CEL_RESOURCE_CHECK "kubernetes.authorization.ResourceCheck"

typedef struct {
    size_t slot;
    const CelType *type;
} CelVariable;

/* What an expression may refer to. A program keeps nothing of it but types and functions. */
typedef struct {
    Arena *arena;
    int release;         /* 34 for the libraries of Kubernetes 1.34 */
    bool mixed_literals; /* [1, 'a'] is allowed */
    bool unchecked;      /* wrong names and types fail only when it runs */
    bool constructors;   /* Object{...} and JSONPatch{...}, which make maps; jsonpatch.escapeKey */
    VECTOR(const CelFunction *) functions; /* the caller's tables, each ended by a zeroed row */
    Map variables;                         /* see cel_declare */
} CelEnvironment;

/* `name` may hold dots, as "variables.pod" does; the longest declared name wins. */
void cel_declare(CelEnvironment *environment, const char *name, size_t slot, const CelType *type);

typedef struct CelExpr CelProgram;

/* NULL, with `error` set, where the API server would refuse it. Lives in the environment's arena,
 * and is for one thread at a time. */
const CelProgram *cel_compile(const CelEnvironment *environment, Bytes source, Error *error);
const CelType *cel_result_type(const CelProgram *program);
bool cel_reads(const CelProgram *program, size_t slot);
/* A lower bound on the API server's estimate of the worst cost, from the types' `max_size`. */
double cel_estimate(const CelProgram *program);

/* `variables` has a place for every declared slot. */
static inline CelRun cel_run_new(Arena *arena, CelValue *variables)
{
    return (CelRun){.arena = arena, .variables = variables, .budget = CEL_BUDGET};
}

/* May be called from `resolve`. At the limit the result is unknown and the run is exhausted. */
CelValue cel_evaluate(CelRun *run, const CelProgram *program);
/* The text that a messageExpression gives; "" where it fails, or is secret or too long. */
const char *cel_message(CelRun *run, const CelProgram *program);
CelValue cel_variable(CelRun *run, size_t slot);

static inline bool cel_is_exhausted(const CelRun *run)
{
    return run->budget < 0;
}

/* The written value inside `root` that was read last: the likely cause of a result. Else `root`. */
Node cel_last_read(const CelRun *run, Node root);

#endif
