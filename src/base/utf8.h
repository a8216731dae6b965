/* Code points. */
#ifndef BASE_UTF8_H
#define BASE_UTF8_H

#include "base/buffer.h"
#include "base/text.h"

enum { UTF8_REPLACEMENT = 0xFFFD };

/* The code point at `*offset`, which moves past it. A bad byte is one UTF8_REPLACEMENT. */
uint32_t utf8_next(Bytes text, size_t *offset);
void utf8_add(Buffer *buffer, uint32_t code_point);
size_t utf8_count(Bytes text);
bool utf8_is_valid(Bytes text);
/* A copy with UTF8_REPLACEMENT for each bad byte. */
Bytes utf8_sanitize(Arena *arena, Bytes text);

#endif
