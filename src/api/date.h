/* The dates that --since takes. */
#ifndef API_DATE_H
#define API_DATE_H

#include "base/arena.h"

#include <stdint.h>

/* 2025-01-31, with or without a time and a zone (UTC if none), or "3 weeks ago". Times are
 * seconds since 1970. */
bool date_parse(Arena *arena, const char *text, int64_t now, int64_t *seconds);

#endif
