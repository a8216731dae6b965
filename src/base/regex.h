/* Go's regular expressions, matched by PCRE2 with limits. */
#ifndef BASE_REGEX_H
#define BASE_REGEX_H

#include "base/error.h"
#include "base/map.h"
#include "base/text.h"

/* Freed with its arena. One thread at a time may use it. */
typedef struct Regex Regex;

/* It gives up on a search that takes too long, and on a pattern that is too large for PCRE2. */
typedef enum { REGEX_MISS, REGEX_HIT, REGEX_GAVE_UP } RegexResult;

/* NULL, with `error` set, for a bad pattern. */
Regex *regex_compile(Arena *arena, const char *pattern, Error *error);
/* Compiles each pattern once, and keeps it in `cache`. NULL for a bad pattern. */
Regex *regex_compile_cached(Arena *arena, Map *cache, const char *pattern);
/* Whether it matches anywhere in `text`. Copes with patterns that backtrack without end. */
RegexResult regex_test(Regex *regex, Bytes text);
/* The first match at or after `from`; regex_group then gives its parts. */
RegexResult regex_find(Regex *regex, Bytes text, size_t from);
/* How much the last search backtracked, as a multiple of what an easy one may: 1 to 512. */
unsigned regex_effort(const Regex *regex);
/* A slice of the text of the last hit. Group 0 is the whole; `data` is NULL for an unset one. */
Bytes regex_group(const Regex *regex, size_t group);
/* Replaces every match. With `expand`, $1 and ${name} stand for groups. NULL where it gave up. */
const char *regex_replace(Arena *arena, Regex *regex, Bytes text, const char *with, bool expand);

#endif
