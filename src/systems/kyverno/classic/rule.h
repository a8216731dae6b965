/* A compiled rule of a ClusterPolicy or Policy, and the things that one can do. */
#ifndef SYSTEMS_KYVERNO_CLASSIC_RULE_H
#define SYSTEMS_KYVERNO_CLASSIC_RULE_H

#include "systems/kyverno/classic/evaluation.h"
#include "systems/kyverno/classic/match.h"

/* One way to write what a rule does, known by a key in a section: `validate.pattern`. */
typedef struct {
    const char *section, *key; /* a NULL key stands for any section of that name */
    Purpose purpose;
    bool tolerant; /* an update may go on failing it */
    /* `body` is the section. Context and preconditions are dealt with. */
    RuleResult (*run)(Evaluation *evaluation, Node body);
    /* Optional, for each autogen copy too: may add faults, and gives `prepared`. */
    const void *(*prepare)(KyvernoPolicy *policy, const ClassicRule *rule);
} RuleForm;

struct ClassicRule {
    Node rule; /* for an autogen copy, as it is rewritten */
    Node context, preconditions, body;
    ResourceMatch match, exclude;
    bool is_literal; /* its patterns and patches have no variables */
    const RuleForm *form;
    const void *prepared;
    Expressions *expressions;
    const char *doubt; /* why it may not apply to what it matches, or NULL */
};

/* KyvernoRule's `concerns` and `apply`. */
bool classic_concerns(const KyvernoRule *rule, Arena *arena, const char *kind);
RuleResult classic_apply(const KyvernoRule *rule, Review *review);
/* The exceptions that name the rule and match the request. */
Nodes classic_exceptions(Evaluation *evaluation);

/* The `run` of each form. */
RuleResult classic_validate(Evaluation *evaluation, Node body);
RuleResult classic_pod_security(Evaluation *evaluation, Node body);
RuleResult classic_cel(Evaluation *evaluation, Node body);
RuleResult classic_mutate(Evaluation *evaluation, Node body);
RuleResult classic_mutate_targets(Evaluation *evaluation, Node body);
RuleResult classic_generate(Evaluation *evaluation, Node body);

const void *classic_prepare_pod_security(KyvernoPolicy *policy, const ClassicRule *rule);

const void *classic_prepare_cel(KyvernoPolicy *policy, const ClassicRule *rule);
/* What follows from a generate rule's text for the objects that it makes. */
GenerateOptions classic_generate_options(const KyvernoPolicy *policy, const ClassicRule *rule);

#endif
