/* SHA-256, for names that other tools derive from content. It is not used for security. */
#ifndef BASE_SHA256_H
#define BASE_SHA256_H

#include "base/text.h"

/* 64 lower-case hexadecimal digits. */
char *sha256_hex(Arena *arena, Bytes bytes);

#endif
