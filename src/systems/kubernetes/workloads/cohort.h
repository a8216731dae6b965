/* Many like objects that a controller makes: one admitted member and a count. */
#ifndef SYSTEMS_KUBERNETES_WORKLOADS_COHORT_H
#define SYSTEMS_KUBERNETES_WORKLOADS_COHORT_H

#include "systems/kubernetes/quota/ledger.h"

typedef struct Workload Workload;
typedef struct Cohort Cohort;

struct Cohort {
    Workload *workload;
    const char *kind;
    const char *noun; /* "new pod" */
    /* Gives the member, when that is first needed. */
    Answer (*admit)(const Cohort *cohort);
    Node source; /* for `admit`: a template, or the member itself */
    int64_t before, count;
    int64_t start;     /* the count when the rollout began */
    int64_t planned;   /* for demand.c: the count at the step that it looks at */
    Answer *answer;    /* NULL until admitted */
    Quantity *costs;   /* of one member, for each of the workload's lines */
    RuleId stuck_rule; /* for a refusal by quota; NULL: the plan's */
};

typedef VECTOR(Cohort *) Cohorts;

/* Adds an empty cohort to `workload`. */
Cohort *cohort_new(Workload *workload, const char *kind, const char *noun, Node source,
                   Answer (*admit)(const Cohort *cohort));
/* For `admit`: `source` goes through admission as it is. */
Answer cohort_admit_source(const Cohort *cohort);

const Answer *cohort_answer(Cohort *cohort);
Node cohort_member(Cohort *cohort);
/* Of one member. */
Quantity cohort_cost_on(Cohort *cohort, Line *line);
/* The same, on the workload's line at `index`. */
Quantity cohort_cost(Cohort *cohort, size_t index);

/* Creates up to `wanted` members, and returns how many were let in. A shortfall becomes the
 * workload's refusal. */
int64_t cohort_create(Cohort *cohort, int64_t wanted);
/* Sets the count without asking, as a deletion does. */
void cohort_resize(Cohort *cohort, int64_t count);
/* Up to `rounds` times in a row: creates `batch` of `to`, then deletes `batch` of `from`. It takes
 * the same time for any number of rounds. */
void cohort_exchange(Cohort *from, Cohort *to, int64_t batch, int64_t rounds);

static inline int64_t least(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t most(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

#endif
