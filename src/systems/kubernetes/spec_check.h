/* What keeps an operator from acting on a custom resource that the API server admits. */
#ifndef SYSTEMS_KUBERNETES_SPEC_CHECK_H
#define SYSTEMS_KUBERNETES_SPEC_CHECK_H

#include "engine/cluster.h"

/* The findings hold the reason alone, and are not reported yet. */
typedef struct {
    Cluster *cluster;
    const Object *object;
    Findings errors;
    Findings doubts; /* about objects that are in no input */
} SpecCheck;

Finding *spec_error(SpecCheck *check, Node at, const char *format, ...) PRINTF_LIKE(3);

typedef struct {
    const char *kind;
    Node at;             /* where it is named */
    const char *name;    /* NULL: the text of `at` */
    const char *ns;      /* NULL: that of the object */
    RuleId if_not_given; /* NULL: it is assumed to exist */
} NeededObject;

/* The stored object, or NULL. One that is missing for certain is an error. */
Object *spec_need(SpecCheck *check, NeededObject needed);

/* Reports as "OBJECT CONSEQUENCE: reason". `known`, if given, is the check of the old state, whose
 * findings are left out. */
void spec_report(const SpecCheck *check, const SpecCheck *known, const char *consequence);

#endif
