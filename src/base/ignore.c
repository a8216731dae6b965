#include "base/ignore.h"

#include "base/path.h"
#include "base/text.h"

void ignore_add(Arena *arena, IgnorePatterns *patterns, const char *directory, const char *text)
{
    EACH (line, text_split(arena, text, '\n')) {
        size_t length = strlen(line);
        while (length && strchr(" \r", line[length - 1]) &&
               (length < 2 || line[length - 2] != '\\'))
            length--;
        bool negated = *line == '!', only_directories = length && line[length - 1] == '/';
        if (*line == '#' || length <= (size_t)negated + only_directories)
            continue;
        const char *glob = text_slice(arena, line + negated, length - negated - only_directories);
        /* A final `**` matches what is inside a directory, and not the directory. */
        glob = text_concat(arena, strchr(glob, '/') ? "" : "**/", glob + (*glob == '/'),
                           text_ends_with(glob, "/**") ? "/*" : "");
        PUSH(arena, patterns, (IgnorePattern){directory, glob, negated, only_directories});
    }
}

const IgnorePattern *ignore_match(IgnorePatterns patterns, const char *path, bool is_directory)
{
    for (size_t i = patterns.count; i--;) {
        const IgnorePattern *pattern = &patterns.items[i];
        const char *below = path_below(path, pattern->directory);
        if (below && *below && (is_directory || !pattern->only_directories) &&
            path_matches(below, pattern->glob))
            return pattern;
    }
    return NULL;
}

const IgnorePattern *ignore_deciding(Arena *scratch, IgnorePatterns patterns, const char *file)
{
    const IgnorePattern *last = NULL;
    for (const char *path = file; patterns.count && *path && !path_leaves(path);
         path = path_parent(scratch, path)) {
        const IgnorePattern *match = ignore_match(patterns, path, path != file);
        last = match && (!last || match > last) ? match : last;
    }
    return last;
}
