/* Standard base64 with padding, as Secrets use it. */
#ifndef BASE_BASE64_H
#define BASE_BASE64_H

#include "base/text.h"

char *base64_encode(Arena *arena, Bytes bytes);
/* Line breaks are passed over. `data` is NULL where the text is no base64, else terminated. */
Bytes base64_decode(Arena *arena, const char *text);

#endif
