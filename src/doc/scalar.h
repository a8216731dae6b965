/* What an unquoted YAML scalar means to kubectl, which reads YAML 1.1 without dates. */
#ifndef DOC_SCALAR_H
#define DOC_SCALAR_H

#include "doc/node.h"

/* Fills in the type, text and spelling of `value`. False for a number that JSON cannot hold. */
bool scalar_resolve(Arena *arena, const char *text, size_t length, Value *value);

#endif
