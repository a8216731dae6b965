#include "source/git/history.h"

#include "base/timestamp.h"
#include "source/git/internal.h"

#define DEEPEN \
    "`git fetch --unshallow` (with actions/checkout: `fetch-depth: 0`; in GitLab: `GIT_DEPTH: 0`)"

typedef struct {
    char text[2 * sizeof(CommitId) + 1];
} Hex;

typedef struct {
    CommitId id;
    int64_t time;
    CommitIds parents; /* those that were fetched */
} Ancestor;

static CommitId commit_id(const git_oid *oid)
{
    CommitId id;
    memcpy(id.bytes, oid->id, sizeof(id.bytes));
    return id;
}

static bool same_commit(CommitId a, CommitId b)
{
    return memcmp(&a, &b, sizeof(a)) == 0;
}

static Hex hex_of(CommitId commit)
{
    Hex hex;
    git_oid oid = oid_of(commit.bytes);
    git_oid_tostr(hex.text, sizeof(hex.text), &oid);
    return hex;
}

static void *find_commit(const Map *map, CommitId commit)
{
    Hex hex = hex_of(commit);
    return map_get(map, hex.text);
}

/* The caller frees it. */
static git_commit *look_up(Repository *repository, CommitId commit)
{
    git_oid oid = oid_of(commit.bytes);
    git_commit *found = NULL;
    return git_commit_lookup(&found, repository->git, &oid) == 0 ? found : NULL;
}

static bool is_shallow(const Repository *repository)
{
    return repository->shallow.entries.count > 0;
}

bool history_is_unborn(Repository *repository)
{
    return git_repository_head_unborn(repository->git) == 1;
}

bool history_resolve(Repository *repository, const char *revision, CommitId *commit, Error *error)
{
    git_object *named = NULL, *peeled = NULL;
    /* libgit2 knows `@` for HEAD only where nothing follows it. */
    bool is_head = *revision == '@' && revision[1] != '{' && strchr("~^", revision[1]);
    int failed = git_revparse_single(
        &named, repository->git,
        is_head ? text_concat(repository->arena, "HEAD", revision + 1, "") : revision);
    bool found = !failed && git_object_peel(&peeled, named, GIT_OBJECT_COMMIT) == 0;
    if (found)
        *commit = commit_id(git_object_id(peeled));
    git_object_free(named);
    git_object_free(peeled);
    if (found)
        return true;
    if (!failed || failed == GIT_EAMBIGUOUS)
        return fail(error, "revision %s names %s", revision,
                    failed ? "several objects" : "no commit");
    if (text_equal(revision, "HEAD") && history_is_unborn(repository))
        return fail(error, "the repository has no commit yet");
    return fail(error, "unknown revision %s: %s", revision,
                is_shallow(repository)
                    ? "the clone is shallow; fetch that revision, and its history with " DEEPEN
                    : "check its spelling, or fetch it");
}

static Parentage parentage(Repository *repository, CommitId commit, CommitId *parent, int64_t *time)
{
    git_commit *found = look_up(repository, commit);
    Parentage result =
        !found || (is_shallow(repository) && find_commit(&repository->shallow, commit))
            ? PARENT_NOT_FETCHED
        : git_commit_parentcount(found) ? PARENT_FOUND
                                        : PARENT_NONE;
    if (result == PARENT_FOUND)
        *parent = commit_id(git_commit_parent_id(found, 0));
    *time = found ? git_commit_time(found) : 0;
    git_commit_free(found);
    return result;
}

/* A clone that is cut at the very first commit lists it as shallow, though nothing is missing. */
static bool is_first_commit(Repository *repository, CommitId commit)
{
    git_commit *found = look_up(repository, commit);
    bool first = found && !strstr(git_commit_raw_header(found), "\nparent ");
    git_commit_free(found);
    return first;
}

Parentage history_parent(Repository *repository, CommitId commit, CommitId *parent)
{
    int64_t time;
    Parentage result = parentage(repository, commit, parent, &time);
    return result == PARENT_NOT_FETCHED && is_first_commit(repository, commit) ? PARENT_NONE
                                                                               : result;
}

static void add_ancestor(Arena *arena, Map *ancestors, CommitId commit)
{
    Hex hex = hex_of(commit);
    void **slot = map_slot_copied(arena, ancestors, hex.text);
    if (!*slot)
        *slot = arena_copy(arena, &(Ancestor){.id = commit}, sizeof(Ancestor));
}

/* From each id, in hexadecimal, to its Ancestor; `commit` is among them. */
static Map ancestors_of(Arena *arena, Repository *repository, CommitId commit)
{
    Map ancestors = {0};
    add_ancestor(arena, &ancestors, commit);
    for (size_t next = 0; next < ancestors.entries.count; next++) {
        Ancestor *ancestor = ancestors.entries.items[next].value;
        git_commit *found = look_up(repository, ancestor->id);
        bool goes_on = found && !find_commit(&repository->shallow, ancestor->id);
        ancestor->time = found ? git_commit_time(found) : 0;
        for (unsigned i = 0; goes_on && i < git_commit_parentcount(found); i++) {
            CommitId parent = commit_id(git_commit_parent_id(found, i));
            PUSH(arena, &ancestor->parents, parent);
            add_ancestor(arena, &ancestors, parent);
        }
        git_commit_free(found);
    }
    return ancestors;
}

/* The newest common ancestor that is the parent of no other. */
static bool shallow_merge_base(Repository *repository, CommitId a, CommitId b, CommitId *base)
{
    Arena *scratch = arena_new();
    Map left = ancestors_of(scratch, repository, a), right = ancestors_of(scratch, repository, b);
    Map outranked = {0};
    EACH (entry, left.entries)
        if (map_get(&right, entry.key))
            EACH (parent, ((const Ancestor *)entry.value)->parents)
                add_ancestor(scratch, &outranked, parent);
    const Ancestor *best = NULL;
    EACH (entry, left.entries) {
        const Ancestor *common = map_get(&right, entry.key);
        if (common && !map_get(&outranked, entry.key) && (!best || common->time > best->time))
            best = common;
    }
    if (best)
        *base = best->id;
    arena_free(scratch);
    return best != NULL;
}

bool history_merge_base(Repository *repository, const char *revision, CommitId other,
                        CommitId *base, Error *error)
{
    CommitId named = {0};
    if (!history_resolve(repository, revision, &named, error))
        return false;
    if (is_shallow(repository))
        return shallow_merge_base(repository, named, other, base) ||
               fail(error, "the clone is too shallow to have the merge base with %s: run " DEEPEN,
                    revision);
    git_oid found, left = oid_of(named.bytes), right = oid_of(other.bytes);
    if (git_merge_base(&found, repository->git, &left, &right) != 0)
        return fail(error, "%s and the new state have no commit in common: name another --base",
                    revision);
    *base = commit_id(&found);
    return true;
}

/* Newest first. Says whether it came to `stop`, which may be NULL. */
static bool follow_first_parents(Arena *arena, Repository *repository, CommitId at,
                                 const CommitId *stop, int64_t since, CommitIds *commits)
{
    for (Parentage more = PARENT_FOUND; more == PARENT_FOUND;) {
        if (stop && same_commit(at, *stop))
            return true;
        CommitId commit = at;
        int64_t time;
        more = parentage(repository, commit, &at, &time);
        if (time < since)
            break;
        PUSH(arena, commits, commit);
    }
    return false;
}

bool history_list(Arena *arena, Repository *repository, const char *range, int64_t since,
                  CommitIds *commits, Error *error)
{
    const char *dots = strstr(range, "..");
    const char *to = dots ? dots + (dots[2] == '.' ? 3 : 2) : range;
    const char *from = dots ? text_slice(arena, range, (size_t)(dots - range)) : NULL;
    CommitId tip = {0}, stop = {0};
    if (!history_resolve(repository, *to ? to : "HEAD", &tip, error) ||
        (from && !history_resolve(repository, *from ? from : "HEAD", &stop, error)))
        return false;
    if (!follow_first_parents(arena, repository, tip, from ? &stop : NULL, since, commits) &&
        from) {
        Arena *scratch = arena_new();
        Map excluded = ancestors_of(scratch, repository, stop);
        while (commits->count && find_commit(&excluded, commits->items[commits->count - 1]))
            commits->count--;
        arena_free(scratch);
    }
    for (size_t low = 0, high = commits->count; low + 1 < high; low++) {
        CommitId newer = commits->items[low];
        commits->items[low] = commits->items[--high];
        commits->items[high] = newer;
    }
    return true;
}

Commit history_describe(Arena *arena, Repository *repository, CommitId commit)
{
    Hex hex = hex_of(commit);
    Commit described = {text_copy(arena, hex.text), "", "", "", 0};
    git_commit *found = look_up(repository, commit);
    if (!found)
        return described;
    const char *subject = git_commit_summary(found);
    described.author = text_copy(arena, git_commit_author(found)->name);
    described.subject = text_copy(arena, subject ? subject : "");
    described.time = git_commit_time(found);
    described.date =
        timestamp_text(arena, (Timestamp){.seconds = described.time,
                                          .offset = git_commit_time_offset(found) * 60});
    git_commit_free(found);
    return described;
}
