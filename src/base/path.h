/* Paths as text, with "/" between names. A clean path has no empty name, no "." and no final "/",
 * and ".." only at its start. The clean form of "." is "". */
#ifndef BASE_PATH_H
#define BASE_PATH_H

#include "base/text.h"

/* Both return a clean path. If `path` is absolute, `directory` is ignored. */
char *path_join(Arena *arena, const char *directory, const char *path);
char *path_clean(Arena *arena, const char *path);

/* The functions below take clean paths. */

/* "" for a single name. */
char *path_parent(Arena *arena, const char *path);
const char *path_name(const char *path);
/* The path for a message: "." in place of "". */
const char *path_shown(const char *path);
/* Whether `path` is absolute or starts with "..". */
bool path_leaves(const char *path);
/* What follows `directory` in `path`: "" where they are equal, NULL where it lies elsewhere. */
const char *path_below(const char *path, const char *directory);
bool path_within(const char *path, const char *directory);
bool path_within_any(const char *path, Strings directories);
/* The way from `directory` to `path`, with ".." where that lies elsewhere. */
const char *path_relative(Arena *arena, const char *directory, const char *path);
/* The deepest path that both lie within. */
char *path_common(Arena *arena, const char *a, const char *b);
/* In any letter case. `extension` includes its dot. */
bool path_has_extension(const char *path, const char *extension);
/* The whole path against a glob: `*`, `?` and `[a-z]` stay within a name, and a name `**` stands
 * for any number of names. */
bool path_matches(const char *path, const char *glob);

/* Whether it lies in a directory such as testdata. One called tests may be an environment. */
bool path_is_test_data(const char *path);

#endif
