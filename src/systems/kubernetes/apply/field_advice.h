/* Words for a field that a type lacks, and for a value of the wrong type. */
#ifndef SYSTEMS_KUBERNETES_APPLY_FIELD_ADVICE_H
#define SYSTEMS_KUBERNETES_APPLY_FIELD_ADVICE_H

#include "doc/trail.h"
#include "engine/request.h"
#include "kube/kind.h"

/* The part of an object that a built-in schema describes. */
typedef struct {
    const Schema *schema;
    const Trail *trail;
} Typed;

/* Denies the request or, under APPLY_LAX, warns that the field is dropped. NULL where there is
 * nobody to tell. `why` follows "unknown field PATH". */
Finding *report_unknown_field(Request *req, Node value, const Trail *trail, const char *why);
/* Suggests one of `names` for the last key of `trail`; false where none is close. */
bool advise_spelling(Finding *finding, const Trail *trail, Strings names);
/* The same for a built-in type, and looks for the field at other levels of `root` too. */
void advise_field(Arena *arena, Finding *finding, Typed root, const Trail *trail);

/* Denies the request. `expected` is "a string", "an integer"; `wanted` has a bit for each NodeType
 * that would do. */
void report_wrong_type(Request *req, RuleId rule, Node value, const Trail *trail,
                       const char *expected, unsigned wanted);

#endif
