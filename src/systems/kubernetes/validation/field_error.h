/* How validation words its findings. Each starts with the field's path. It is a denial, or under a
 * rule of level warning the server's warning, which only a user gets to see. Nothing is held
 * against an unknown value: the finding that is returned then goes nowhere. */
#ifndef SYSTEMS_KUBERNETES_VALIDATION_FIELD_ERROR_H
#define SYSTEMS_KUBERNETES_VALIDATION_FIELD_ERROR_H

#include "generated/catalogue/api.validation.h"
#include "systems/kubernetes/apply/stages.h"

static inline int release_of(const Request *req)
{
    return api_release(req->cluster);
}

/* Whether `node`, or anything in it, stands in for what only the cluster knows. */
bool holds_unknown(Node node);

/* Whether the request has so many findings that a further one under `rule` goes nowhere. Naming a
 * field takes a search of the object, so this keeps an object full of faults from taking long. */
bool has_too_many_findings(const Request *req, RuleId rule);

/* The message is `format` alone. */
Finding *field_error_as(Request *req, RuleId rule, Node at, const char *format, ...) PRINTF_LIKE(4);
/* "FIELD ..." */
Finding *field_error(Request *req, RuleId rule, Node at, const char *format, ...) PRINTF_LIKE(4);
/* "FIELD is VALUE, but ..." */
Finding *field_invalid(Request *req, RuleId rule, Node at, const char *format, ...) PRINTF_LIKE(4);
/* "FIELD.BELOW ...", for what `parent` lacks at the pointer `below`. */
Finding *field_required(Request *req, RuleId rule, Node parent, const char *below,
                        const char *complaint);
/* "FIELD repeats VALUE", related to the `first` one. */
Finding *field_duplicate(Request *req, RuleId rule, Node again, Node first);
/* A name that is not among `known`, which are of `what`, such as "volume of the pod". */
Finding *field_not_found(Request *req, Node name, Strings known, const char *what);
/* A key of `map`: "FIELD has the key KEY, which ..." */
Finding *field_invalid_key(Request *req, RuleId rule, Node map, const char *key,
                           const char *complaint);

/* Gives `finding` the fix of writing `text` for `scalar`. */
void suggest(Finding *finding, Node scalar, const char *text);
/* "a, b or c" */
const char *list_of(Arena *arena, const char *const *words, const char *conjunction);

#endif
