/* What an unquoted YAML scalar means to kubectl, which reads YAML 1.1 without dates. */
#ifndef DOC_SCALAR_H
#define DOC_SCALAR_H

#include "doc/node.h"

/* Fills in the type, text and spelling of `value`. False for a number that JSON cannot hold. */
bool scalar_resolve(Arena *arena, const char *text, size_t length, Value *value);

/* The text of a scalar that is used as a key. */
const char *scalar_key(const Value *key);
/* The key as it was written: "on", if scalar_key made "true" of that. */
const char *scalar_key_spelling(const char *key);

#endif
