/* Patterns in the format of .gitignore. */
#ifndef BASE_IGNORE_H
#define BASE_IGNORE_H

#include "base/vector.h"

typedef struct {
    const char *directory, *glob; /* the glob is for paths below the directory */
    bool negated, only_directories;
} IgnorePattern;

typedef VECTOR(IgnorePattern) IgnorePatterns;

/* Appends the patterns of `text`, which is an ignore file in `directory`. */
void ignore_add(Arena *arena, IgnorePatterns *patterns, const char *directory, const char *text);

/* The last pattern that matches `path` itself, as git asks at each level; NULL where none does. */
const IgnorePattern *ignore_match(IgnorePatterns patterns, const char *path, bool is_directory);
/* The last pattern that matches `file` or a directory above it, or NULL. This is how go-git
 * decides, so a file can be taken back in from an excluded directory. */
const IgnorePattern *ignore_deciding(Arena *scratch, IgnorePatterns patterns, const char *file);

#endif
