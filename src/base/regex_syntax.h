/* Reads a regular expression as Go does, and writes it so that PCRE2 means the same by it. Private
 * to regex.c. */
#ifndef BASE_REGEX_SYNTAX_H
#define BASE_REGEX_SYNTAX_H

#include "base/error.h"
#include "base/text.h"

typedef struct {
    const char *pattern; /* NULL for one that Go refuses */
    Strings groups;      /* the name of each capturing group, or "" */
} Translation;

Translation regex_translate(Arena *arena, const char *pattern, Error *error);

#endif
