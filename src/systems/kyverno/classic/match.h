/* The `match` and `exclude` of a rule or an exception. */
#ifndef SYSTEMS_KYVERNO_CLASSIC_MATCH_H
#define SYSTEMS_KYVERNO_CLASSIC_MATCH_H

#include "systems/kyverno/policy.h"

/* Ordered, so that "and" is the lesser of two and "or" the greater. */
typedef enum { TRUTH_NO, TRUTH_MAYBE, TRUTH_YES } Truth;

/* Each part is a wildcard. */
typedef struct {
    const char *group, *version, *kind, *subresource;
} KindSelector;

typedef VECTOR(KindSelector) KindSelectors;

typedef struct {
    Node written, resources;
    KindSelectors kinds;
    bool narrows;     /* by more than kinds */
    bool names_users; /* by subjects or roles */
} ResourceFilter;

typedef struct {
    VECTOR(ResourceFilter) filters; /* with none, nothing matches */
    bool needs_all;
} ResourceMatch;

/* "Pod", "apps/v1/Deployment", "Pod/exec" */
KindSelector kind_selector_parse(Arena *arena, const char *text);
/* "Deployment.apps" for a selector that names one kind; the group of a known kind may be left
 * out. */
const char *kind_selector_group_kind(Arena *arena, KindSelector selector);

ResourceMatch resource_match_compile(Arena *arena, Node written);
/* By its group kind alone. */
bool resource_match_concerns(const ResourceMatch *match, Arena *arena, const char *kind);
/* MAYBE where it depends on who asks. */
Truth resource_match_test(const ResourceMatch *match, const Review *review);
/* Whether any filter lists this operation or, for NULL, any at all. */
bool resource_match_lists_operation(const ResourceMatch *match, const char *operation);

#endif
