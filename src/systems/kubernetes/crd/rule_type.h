/* The CEL type that a CRD's schema gives to `self`. */
#ifndef SYSTEMS_KUBERNETES_CRD_RULE_TYPE_H
#define SYSTEMS_KUBERNETES_CRD_RULE_TYPE_H

#include "doc/node.h"
#include "expr/cel/type.h"

/* The root of a resource also has apiVersion, kind and a name. */
const CelType *crd_rule_type(Arena *arena, Node schema, bool is_root);
/* How many values of this schema the largest request can hold. */
uint64_t crd_most_values(Node schema);

#endif
