/* A quick 64-bit hash, the same on every machine. It detects edits, and is not cryptographic. */
#ifndef BASE_HASH_H
#define BASE_HASH_H

#include <stddef.h>
#include <stdint.h>

/* Each folds one more value into `hash`; start from 0. */
uint64_t hash_number(uint64_t hash, uint64_t number);
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t length);
uint64_t hash_text(uint64_t hash, const char *text);
/* Another hash, which is quicker for hundreds of bytes. */
uint64_t hash_long_bytes(const void *bytes, size_t length);

#endif
