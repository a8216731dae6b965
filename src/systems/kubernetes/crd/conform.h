/* Checks a value against a CRD's schema. */
#ifndef SYSTEMS_KUBERNETES_CRD_CONFORM_H
#define SYSTEMS_KUBERNETES_CRD_CONFORM_H

#include "doc/trail.h"
#include "engine/request.h"

typedef struct Place {
    Node schema, value;
    /* What the stored object holds here. Empty also where the two cannot be paired: within a list
     * that is not of type map. */
    Node old;
    const Trail *trail;
    const struct Place *outer;
} Place;

typedef struct {
    Request *req;
    RuleId rule;
    bool ratchets;        /* a fault passes where the update leaves the value as it was */
    bool on_trial;        /* within anyOf, oneOf or not, where faults are only counted */
    bool may_be_outdated; /* the cluster's schema may have further choices, and other rules */
    bool saw_unknown;
    size_t faults;
    int64_t rule_steps; /* what CEL rules have spent of their common budget */
} Conformance;

/* `place->value` is pruned. */
void conform(Conformance *walk, const Place *place);
/* The checks of a string or number. */
void conform_scalar(Conformance *walk, const Place *place);

/* Whether the update leaves this value, or else the list that holds it, as it was. */
bool place_is_unchanged(const Place *place);
/* Counts a fault at `place`. True if it is to be reported, with conform_deny. */
bool conform_fails(Conformance *walk, const Place *place);
/* The message is the path of `place`, a space, and `format`. `keyword` is the rule in the
 * schema. */
Finding *conform_deny(Conformance *walk, const Place *place, Node keyword, const char *format, ...)
    PRINTF_LIKE(4);

#endif
