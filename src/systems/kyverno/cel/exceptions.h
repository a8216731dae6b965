/* The PolicyExceptions of policies.kyverno.io. */
#ifndef SYSTEMS_KYVERNO_CEL_EXCEPTIONS_H
#define SYSTEMS_KYVERNO_CEL_EXCEPTIONS_H

#include "systems/kyverno/cel/dialect.h"

/* What the exceptions that match a request grant of one policy. Zeroed, nothing. */
typedef struct {
    bool everything;
    CelValues images, values;
} Exemption;

Exemption exemption_find(const KyvernoPolicy *policy, const Review *review);
/* As the variable `exceptions`. */
CelValue exemption_value(Arena *arena, Exemption exemption);

#endif
