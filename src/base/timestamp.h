/* Points in time, in the form of RFC 3339. */
#ifndef BASE_TIMESTAMP_H
#define BASE_TIMESTAMP_H

#include "base/text.h"

#include <time.h>

typedef struct {
    int64_t seconds; /* since 1970 */
    int32_t nanos;   /* 0 to 999,999,999 */
    int32_t offset;  /* of the zone that it is shown in, in seconds east of UTC */
} Timestamp;

bool timestamp_parse(const char *text, Timestamp *time);
/* "2024-03-01T12:00:00Z" in its own zone, with a fraction only where it has one. */
const char *timestamp_text(Arena *arena, Timestamp time);
/* Its date and time of day in its own zone. */
struct tm timestamp_calendar(Timestamp time);
Timestamp timestamp_add(Timestamp time, int64_t nanos);
/* `a` less `b` in nanoseconds, capped to 64 bits. */
int64_t timestamp_subtract(Timestamp a, Timestamp b);

#endif
