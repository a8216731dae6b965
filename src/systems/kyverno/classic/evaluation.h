/* One run of one rule: its variables, and the problem that stopped it, if one did. After a problem
 * every function here gives an empty node, so a caller may check once, at the end. */
#ifndef SYSTEMS_KYVERNO_CLASSIC_EVALUATION_H
#define SYSTEMS_KYVERNO_CLASSIC_EVALUATION_H

#include "base/map.h"
#include "expr/jmespath/jmespath.h"
#include "systems/kyverno/policy.h"

typedef struct ClassicRule ClassicRule;

/* A policy's expressions by their text, each compiled when it is first needed. */
typedef struct {
    Arena *arena;
    Map compiled;
    unsigned limit_hits; /* how often they have run out of steps */
} Expressions;

typedef struct Variable {
    struct Variable *outer;
    const char *name;
    Node entry; /* the context entry that gives `value` when that is first read */
    Node value;
} Variable;

/* What a loop adds, and takes back when it moves on. */
typedef struct {
    Variable *variables;
    Node element;
    int depth;
} EvaluationFrame;

typedef struct {
    Arena *arena;
    const KyvernoRule *rule;
    const ClassicRule *classic;
    Review *review;
    JmespathSearch search;
    EvaluationFrame frame;
    Node clause;       /* the part of the policy that the problem arose in */
    const char *doubt; /* what it would take to be sure of a failure or a change */
    int loading;       /* how many context entries wait for one another */
} Evaluation;

/* With the rule's context. It must not be moved afterwards. */
void evaluation_start(Evaluation *evaluation, const KyvernoRule *rule, Review *review);
void evaluation_define(Evaluation *evaluation, const char *name, Node value);
void evaluation_add_context(Evaluation *evaluation, Node entries);
/* Enters the turn of a `foreach` entry for one element, from the frame `outside`. */
void evaluation_enter(Evaluation *evaluation, EvaluationFrame outside, Node loop, Node element,
                      size_t index);

/* The value of an expression, on `root` or, if that is empty, on the variables. */
Node evaluation_query(Evaluation *evaluation, Node expression, Node root);
/* The elements of a `foreach` entry, as a list. */
Node evaluation_elements(Evaluation *evaluation, Node loop);
/* NULL, with `error` set, for a text that is no expression. */
const Jmespath *expressions_compile(Expressions *expressions, const char *text, Error *error);

static inline bool evaluation_failed(const Evaluation *evaluation)
{
    return evaluation->search.problem != JMESPATH_FINE;
}

/* Whether the problem is that preadmit cannot tell, rather than that Kyverno would fail. */
static inline bool evaluation_undecided(const Evaluation *evaluation)
{
    return evaluation->search.problem >= JMESPATH_OVER_LIMIT;
}

/* Each keeps the first problem, and returns an empty node. */
Node evaluation_fail(Evaluation *evaluation, Node clause, const char *format, ...) PRINTF_LIKE(3);
Node evaluation_needs(Evaluation *evaluation, Node clause, const char *format, ...) PRINTF_LIKE(3);
void evaluation_forgive(Evaluation *evaluation);
/* ERROR or UNKNOWN for the problem; SKIP where there is none. */
RuleResult evaluation_stopped(const Evaluation *evaluation);

#endif
