#include "base/path.h"

#include <fnmatch.h>
#include <limits.h>
#include <strings.h>

char *path_clean(Arena *arena, const char *path)
{
    char *clean = arena_bytes(arena, strlen(path) + 1), *end = clean;
    bool absolute = *path == '/';
    if (absolute)
        *end++ = '/';
    char *first = end, *floor = end; /* ".." removes nothing before `floor` */
    for (size_t length; *path; path += length + (path[length] == '/')) {
        length = strcspn(path, "/");
        bool up = length == 2 && path[0] == '.' && path[1] == '.';
        if (up && (end > floor || absolute)) {
            while (end > floor && *--end != '/')
                continue;
        } else if (length > 1 || (length && *path != '.')) {
            if (end > first)
                *end++ = '/';
            end = (char *)memcpy(end, path, length) + length;
            floor = up ? end : floor;
        }
    }
    *end = '\0';
    return clean;
}

char *path_join(Arena *arena, const char *directory, const char *path)
{
    return path_clean(
        arena, *path == '/' || !*directory ? path : text_concat(arena, directory, "/", path));
}

char *path_parent(Arena *arena, const char *path)
{
    const char *slash = strrchr(path, '/');
    return text_slice(arena, path, slash == path ? 1 : slash ? (size_t)(slash - path) : 0);
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_shown(const char *path)
{
    return *path ? path : ".";
}

bool path_leaves(const char *path)
{
    return *path == '/' || (path[0] == '.' && path[1] == '.' && (!path[2] || path[2] == '/'));
}

const char *path_below(const char *path, const char *directory)
{
    size_t length = strlen(directory);
    if (strncmp(path, directory, length) != 0)
        return NULL;
    const char *rest = path + length;
    if (*rest && length && directory[length - 1] != '/' && *rest++ != '/')
        return NULL;
    return path_leaves(rest) ? NULL : rest;
}

bool path_within(const char *path, const char *directory)
{
    return path_below(path, directory) != NULL;
}

bool path_within_any(const char *path, Strings directories)
{
    EACH (directory, directories)
        if (path_within(path, directory))
            return true;
    return false;
}

const char *path_relative(Arena *arena, const char *directory, const char *path)
{
    const char *up = "";
    for (; !path_within(path, directory); directory = path_parent(arena, directory)) {
        if (!*directory || text_equal(directory, "/"))
            return path;
        up = text_concat(arena, up, "../", "");
    }
    return text_concat(arena, up, path_below(path, directory), "");
}

char *path_common(Arena *arena, const char *a, const char *b)
{
    size_t shared = *a == '/' && *b == '/';
    for (size_t at = shared;; at++) {
        if ((!a[at] || a[at] == '/') && (!b[at] || b[at] == '/'))
            shared = at;
        if (!a[at] || a[at] != b[at])
            return text_slice(arena, a, shared);
    }
}

bool path_has_extension(const char *path, const char *extension)
{
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot, extension) == 0;
}

static const char *next_name(const char *path)
{
    path += strcspn(path, "/");
    return path + (*path == '/');
}

static bool first_name_matches(const char *path, const char *glob)
{
    char name[NAME_MAX + 1] = "", pattern[PATH_MAX] = "";
    size_t name_length = strcspn(path, "/"), pattern_length = strcspn(glob, "/");
    return name_length < sizeof(name) && pattern_length < sizeof(pattern) &&
           fnmatch(memcpy(pattern, glob, pattern_length), memcpy(name, path, name_length), 0) == 0;
}

bool path_matches(const char *path, const char *glob)
{
    /* On a mismatch, it is enough to let the latest `**` match one more name. */
    const char *retry_glob = NULL, *retry_path = NULL;
    while (*path || *glob) {
        if (path_within(glob, "**")) {
            retry_glob = glob = next_name(glob);
            retry_path = path;
        } else if (*path && *glob && first_name_matches(path, glob)) {
            path = next_name(path);
            glob = next_name(glob);
        } else if (retry_path && *retry_path) {
            path = retry_path = next_name(retry_path);
            glob = retry_glob;
        } else {
            return false;
        }
    }
    return true;
}

bool path_is_test_data(const char *path)
{
    static const char *const names[] = {"tests/data", "test/data", "testdata", "fixtures"};
    for (const char *at = path; *at; at += strcspn(at, "/"), at += *at == '/')
        for (size_t i = 0; i < COUNT_OF(names); i++) {
            size_t length = strlen(names[i]);
            if (strncmp(at, names[i], length) == 0 && (!at[length] || at[length] == '/'))
                return true;
        }
    return false;
}
