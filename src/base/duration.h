/* Durations as Go spells them, such as "1h30m" and "1.5s", in nanoseconds. */
#ifndef BASE_DURATION_H
#define BASE_DURATION_H

#include "base/text.h"

#define NANOS_PER_SECOND INT64_C(1000000000)

/* False if the text is not a duration, or does not fit in 64 bits. */
bool duration_parse(const char *text, int64_t *nanos);
/* "1h30m0s", "250ms", "0s" */
const char *duration_text(Arena *arena, int64_t nanos);

#endif
