/* Standard base64 with padding, as Secrets use it. */
#ifndef BASE_BASE64_H
#define BASE_BASE64_H

#include "base/text.h"

char *base64_encode(Arena *arena, Bytes bytes);
/* Skips line breaks. The result is terminated; its `data` is NULL if the text is not base64. */
Bytes base64_decode(Arena *arena, const char *text);

#endif
