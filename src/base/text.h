/* NUL-terminated strings. Results live in the given arena. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include "base/vector.h"

#include <stdarg.h>
#include <stdint.h>
#include <string.h>

/* Bytes that may hold NUL. */
typedef struct {
    const char *data;
    size_t length;
} Bytes;

static inline bool text_equal(const char *a, const char *b)
{
    /* Most texts are short and differ early, where a call of strcmp costs more than it saves. */
    if (a == b)
        return true;
    while (*a == *b && *a)
        a++, b++;
    return *a == *b;
}

static inline bool text_starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool text_ends_with(const char *text, const char *suffix);
/* `choices` ends with NULL. */
bool text_in(const char *text, const char *const *choices);
#define TEXT_IS_ONE_OF(text, ...) text_in(text, (const char *const[]){__VA_ARGS__, NULL})
/* `parts` ends with NULL. */
bool text_contains_any(const char *text, const char *const *parts);
/* `*` stands for any run of characters and `?` for one. */
bool text_matches_wildcard(const char *text, const char *pattern);
/* An optional sign and decimal digits, and nothing else, within 64 bits. */
bool text_to_int(const char *text, int64_t *number);
/* A finite decimal number, and nothing else. */
bool text_to_float(const char *text, double *number);

char *text_copy(Arena *arena, const char *text);
char *text_slice(Arena *arena, const char *start, size_t length);
char *text_concat(Arena *arena, const char *first, const char *second, const char *third);
char *text_format(Arena *arena, const char *format, ...) PRINTF_LIKE(2);
char *text_vformat(Arena *arena, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));
char *text_from_int(Arena *arena, int64_t number);
/* ASCII letters only. */
char *text_lower(Arena *arena, const char *text);
char *text_trim(Arena *arena, const char *text);
/* Fits another program's message into a sentence: one line, without a final full stop. */
char *text_as_clause(Arena *arena, const char *text);
char *text_replace(Arena *arena, const char *text, const char *from, const char *to);
/* "" gives one empty part. */
Strings text_split(Arena *arena, const char *text, char separator);
char *text_join(Arena *arena, Strings parts, const char *separator);
/* "a, b, c and 4 more" */
char *text_join_some(Arena *arena, Strings names, size_t most);
/* "1 pod", "2 pods" */
char *text_count(Arena *arena, int64_t count, const char *noun);
/* The candidate that `text` is most likely a typo of; NULL where none is close. */
const char *text_closest(const char *text, Strings candidates);

bool strings_contain(Strings strings, const char *text);
/* Appends `text`, not a copy, unless it is there. */
void strings_add_once(Arena *arena, Strings *strings, const char *text);
/* For SORT. */
int strings_compare(const void *a, const void *b);

#endif
