/* git's index: what is staged. */
#include "base/process.h"
#include "source/git/internal.h"

#include <stdlib.h>

enum { HEX_LENGTH = 2 * sizeof(ContentId) };

static void add_row(Repository *repository, Index *index, Tracked row)
{
    row.leaf.store = &repository->store;
    if (*row.leaf.path && !path_leaves(row.leaf.path))
        PUSH(repository->arena, &index->rows, row);
}

static void free_git_index(void *index)
{
    git_index_free(index);
}

static bool read_with_libgit2(Repository *repository, const char *location, Index *index)
{
    git_index *opened = NULL;
    if (git_index_open(&opened, location) != 0)
        return false;
    arena_defer(repository->arena, free_git_index, opened);
    RESERVE(repository->arena, &index->rows, git_index_entrycount(opened));
    for (size_t i = 0, count = git_index_entrycount(opened); i < count; i++) {
        const git_index_entry *entry = git_index_get_byindex(opened, i);
        add_row(repository, index,
                (Tracked){
                    .leaf = {entry->path, kind_of_mode(entry->mode), .id = content_id(&entry->id)},
                    .stamp = entry,
                    .sparse = entry->flags_extended & GIT_INDEX_ENTRY_SKIP_WORKTREE,
                    .intended = entry->flags_extended & GIT_INDEX_ENTRY_INTENT_TO_ADD,
                    .conflicted = git_index_entry_is_conflict(entry)});
    }
    return true;
}

/* The records that a git command prints, each ended by NUL. */
static bool ask_git(Repository *repository, const char *command, Strings *records, Error *error)
{
    Arena *arena = repository->arena;
    const char *const start[] = {"git", "-C", repository->root, "-c", "core.fsmonitor=false"};
    Strings arguments = {0};
    for (size_t i = 0; i < COUNT_OF(start); i++)
        PUSH(arena, &arguments, start[i]);
    EACH (word, text_split(arena, command, ' '))
        PUSH(arena, &arguments, word);
    Finished finished;
    if (!process_run(arena, arguments, &finished, error))
        return false;
    if (finished.status)
        return fail(error, "%s", text_trim(arena, finished.err.data));
    for (size_t at = 0; at < finished.out.length; at += strlen(finished.out.data + at) + 1)
        PUSH(arena, records, finished.out.data + at);
    return true;
}

/* For the forms that libgit2 cannot open: a split or sparse index, or one without a checksum. */
static bool read_with_git(Repository *repository, Index *index, Error *error)
{
    Strings rows = {0}, differing = {0}, intended = {0};
    if (!ask_git(repository, "ls-files --stage -v -z", &rows, error) ||
        !ask_git(repository, "diff-files --name-only --diff-filter=A -z", &intended, error) ||
        !ask_git(repository, "diff-files --name-only --ignore-submodules -z", &differing, error))
        return false;
    Map differs = {0};
    EACH (path, differing)
        map_add(repository->arena, &differs, path);
    EACH (row, rows) { /* "H 100644 ID 0\tpath", in lower case if git assumes it unchanged */
        const char *tab = strchr(row, '\t');
        char *id = NULL;
        git_oid oid;
        uint32_t mode = tab ? (uint32_t)strtoul(row + 1, &id, 8) : 0;
        if (!tab || tab - id < HEX_LENGTH + 3 || git_oid_fromstrn(&oid, id + 1, HEX_LENGTH) != 0)
            return fail(error, "`git ls-files` printed something unexpected");
        add_row(repository, index,
                (Tracked){.leaf = {tab + 1, kind_of_mode(mode), .id = content_id(&oid)},
                          .vouched = *row == 'H' && !map_get(&differs, tab + 1),
                          .sparse = *row == 'S' || *row == 's',
                          .intended = strings_contain(intended, tab + 1),
                          .conflicted = tab[-1] != '0'});
    }
    return true;
}

static void tabulate(Arena *arena, Index *index)
{
    const char *directory = NULL;
    map_reserve(arena, &index->by_path, index->rows.count);
    EACH_REF (row, index->rows) {
        const char *path = row->leaf.path, *rest = directory ? path_below(path, directory) : NULL;
        map_put(arena, &index->by_path, path, row);
        if (rest && !strchr(rest, '/'))
            continue;
        directory = path = path_parent(arena, path);
        while (map_add(arena, &index->directories, path))
            path = path_parent(arena, path);
    }
}

Index *repository_index(Repository *repository, Error *error)
{
    Arena *arena = repository->arena;
    if (repository->index)
        return repository->index;
    /* `git commit -a` stages into another file. A relative name starts at the work tree's root. */
    const char *named = getenv("GIT_INDEX_FILE");
    const char *location = named && *named
                               ? path_join(arena, repository->root, named)
                               : path_join(arena, git_repository_path(repository->git), "index");
    Index *index = NEW(arena, Index);
    struct stat status;
    if (stat(location, &status) == 0)
        index->written = status.st_mtim;
    if (!read_with_libgit2(repository, location, index)) {
        const char *cause = text_copy(arena, last_git_error());
        Error second = {.arena = arena};
        if (!read_with_git(repository, index, &second)) {
            fail(error, "cannot read git's index: %s, and git does not list it either: %s", cause,
                 second.message);
            return NULL;
        }
    }
    tabulate(arena, index);
    return repository->index = index;
}

Snapshot *snapshot_of_index(Arena *arena, Repository *repository, Error *error)
{
    const Index *index = repository_index(repository, error);
    if (!index)
        return NULL;
    Leaves leaves = {NEW_ARRAY(arena, Leaf, index->rows.count), 0, index->rows.count};
    EACH (row, index->rows) {
        if (row.conflicted) {
            fail(error, "%s has a merge conflict: resolve it and run `git add`", row.leaf.path);
            return NULL;
        }
        if (!row.intended)
            PUSH(arena, &leaves, row.leaf);
    }
    return tree_assemble(arena, &repository->store, leaves);
}
