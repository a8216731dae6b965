/* Absolute URLs and absolute paths, as Go's ParseRequestURI accepts them. */
#ifndef BASE_URL_H
#define BASE_URL_H

#include "base/text.h"

enum { URL_SCHEME, URL_HOST, URL_HOSTNAME, URL_PORT, URL_PATH, URL_QUERY, URL_PART_COUNT };

/* A part that is not written is "". URL_HOST includes the port. Escapes are left as written. */
typedef struct {
    const char *parts[URL_PART_COUNT];
} Url;

bool url_parse(Arena *arena, const char *written, Url *url);
/* Decodes %XX. NULL for a % without two hexadecimal digits. */
const char *url_unescape(Arena *arena, const char *text);
/* Encodes the bytes that a path may not hold, and leaves existing escapes. */
const char *url_escape_path(Arena *arena, const char *path);

#endif
