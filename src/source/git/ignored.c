/* What git ignores. */
#include "base/ignore.h"
#include "base/path.h"
#include "source/disk.h"
#include "source/git/internal.h"

static IgnorePatterns patterns_in(Repository *repository, const char *directory)
{
    Arena *arena = repository->arena;
    void **slot = map_slot_copied(arena, &repository->ignore_files, directory);
    if (!*slot) {
        const char *file =
            path_join(arena, path_join(arena, repository->root, directory), ".gitignore");
        const char *text = disk_read_file(arena, file, &(Error){.arena = arena}).data;
        ignore_add(arena, *slot = NEW(arena, IgnorePatterns), directory, text ? text : "");
    }
    return *(IgnorePatterns *)*slot;
}

/* The deepest .gitignore that has a matching pattern decides. */
static const IgnorePattern *deciding_pattern(Repository *repository, const char *path,
                                             bool is_directory)
{
    const IgnorePattern *pattern = NULL;
    for (const char *above = path; *above && !pattern;) {
        above = path_parent(repository->arena, above);
        pattern = ignore_match(patterns_in(repository, above), path, is_directory);
    }
    return pattern;
}

/* libgit2 drops a `!` pattern that takes back a pattern of another file. */
static bool is_taken_back_in(Repository *repository, const char *path, bool is_directory)
{
    bool taken_back = false;
    for (; *path; path = path_parent(repository->arena, path), is_directory = true) {
        const IgnorePattern *pattern = deciding_pattern(repository, path, is_directory);
        if (pattern && !pattern->negated)
            return false;
        taken_back |= pattern != NULL;
    }
    return taken_back;
}

bool repository_ignores(Repository *repository, const char *path, bool directory)
{
    const Index *index = repository->index;
    if (!index)
        index = repository_index(repository, &(Error){.arena = repository->arena});
    if (!*path || !index || map_get(directory ? &index->directories : &index->by_path, path))
        return false;
    int ignored = 0;
    git_ignore_path_is_ignored(&ignored, repository->git,
                               directory ? text_concat(repository->arena, path, "/", "") : path);
    return ignored == 1 && !is_taken_back_in(repository, path, directory);
}
