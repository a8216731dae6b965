/* A commit's tree. Directories with a known id are taken over unread, which is what makes a step
 * through history twenty times quicker than libgit2's own diff. */
#include "source/git/internal.h"

typedef struct {
    Arena *scratch;
    Repository *repository;
    size_t made;
    Error *error;
} TreeWalk;

static bool fill(TreeWalk *walk, TreeEntry *directory, const TreeEntry *like, size_t depth);

static TreeEntry *entry_for(TreeWalk *walk, const TreeEntry *directory, const git_tree_entry *row,
                            const TreeEntry *like, size_t depth)
{
    const char *name = git_tree_entry_name(row);
    EntryKind kind = kind_of_mode(git_tree_entry_filemode(row));
    ContentId id = content_id(git_tree_entry_id(row));
    TreeEntry *former = tree_child(like, name, strlen(name));
    if (tree_is(former, kind, &id))
        return tree_hold(former);
    TreeEntry *made = tree_new(&walk->repository->store, directory->entry.path, name, kind);
    made->id = id;
    walk->made++;
    if (kind == ENTRY_DIRECTORY)
        fill(walk, made, former, depth + 1);
    return made;
}

static bool fill(TreeWalk *walk, TreeEntry *directory, const TreeEntry *like, size_t depth)
{
    git_oid oid = oid_of(directory->id.bytes);
    git_tree *tree = NULL;
    if (depth > TREE_MAX_DEPTH || walk->made > TREE_MAX_ENTRIES)
        return fail(walk->error, "a commit has more than %d files, or directories %d levels deep",
                    TREE_MAX_ENTRIES, TREE_MAX_DEPTH);
    if (git_tree_lookup(&tree, walk->repository->git, &oid) != 0)
        return fail_for_missing_object(walk->error, "a directory of a commit that is needed");
    size_t count = git_tree_entrycount(tree);
    TreeEntries children = {NEW_ARRAY(walk->scratch, TreeEntry *, count), 0, count};
    Map names = {0};
    for (size_t i = 0; i < count && !walk->error->message; i++) {
        const git_tree_entry *row = git_tree_entry_byindex(tree, i);
        const char *name = git_tree_entry_name(row);
        /* git makes no such rows, and would check none out. */
        if (*name && !strchr(name, '/') && !TEXT_IS_ONE_OF(name, ".", "..") &&
            map_add(walk->scratch, &names, name))
            PUSH(walk->scratch, &children, entry_for(walk, directory, row, like, depth));
    }
    tree_fill(directory, children);
    git_tree_free(tree);
    return !walk->error->message;
}

/* `name` is "" for a tree at the top. */
static Snapshot *read_commit(Arena *arena, Repository *repository, CommitId commit,
                             const char *name, const Snapshot *like, Error *error)
{
    git_oid oid = oid_of(commit.bytes);
    git_commit *found = NULL;
    if (git_commit_lookup(&found, repository->git, &oid) != 0) {
        fail_for_missing_object(error, "a commit that is needed");
        return NULL;
    }
    TreeEntry *root = tree_new(&repository->store, "", "", ENTRY_DIRECTORY);
    TreeEntry *top = *name ? tree_new(&repository->store, "", name, ENTRY_DIRECTORY) : root;
    top->id = content_id(git_commit_tree_id(found));
    git_commit_free(found);
    if (top != root)
        tree_fill(root, (TreeEntries){&top, 1, 1});
    Snapshot *snapshot = tree_snapshot(arena, root);
    TreeWalk walk = {.scratch = arena_new(), .repository = repository, .error = error};
    bool filled = fill(&walk, top, like ? like->root : NULL, 0);
    arena_free(walk.scratch);
    return filled ? snapshot : NULL;
}

Snapshot *snapshot_of_commit(Arena *arena, Repository *repository, CommitId commit,
                             const Snapshot *like, Error *error)
{
    return read_commit(arena, repository, commit, "", like, error);
}

Snapshot *snapshot_of_commit_as(Arena *arena, Repository *repository, CommitId commit,
                                const char *name, Error *error)
{
    return read_commit(arena, repository, commit, name, NULL, error);
}
