/* One commit of a repository, as a bare and shallow clone. */
#include "base/version_range.h"
#include "fetch/internal.h"
#include "source/cache.h"

typedef struct {
    Fetcher *fetcher;
    FetchAddress address;
    const char *directory;
} Clone;

/* A hook's variables would send git to the user's own repository. `words` ends with NULL. */
static bool git(const Clone *clone, const char *const *words, Finished *finished, Error *error)
{
    Arena *arena = clone->fetcher->arena;
    Program program = {
        .arguments = text_split(
            arena, "git -c gc.auto=0 -c maintenance.auto=false -c fetch.unpackLimit=1 -c", ' '),
        .environment = text_split(
            arena,
            "GIT_WORK_TREE GIT_INDEX_FILE GIT_OBJECT_DIRECTORY GIT_ALTERNATE_OBJECT_DIRECTORIES "
            "GIT_QUARANTINE_PATH GIT_COMMON_DIR GIT_NAMESPACE GIT_TERMINAL_PROMPT=0 "
            "GIT_DEFAULT_HASH=sha1 GIT_DEFAULT_REF_FORMAT=files",
            ' ')};
    PUSH(arena, &program.arguments,
         clone->fetcher->settings->allowed_hosts.count ? "http.followRedirects=false"
                                                       : "http.followRedirects=initial");
    PUSH(arena, &program.environment, text_concat(arena, "GIT_DIR=", clone->directory, ""));
    PUSH(arena, &program.environment,
         text_concat(arena, "GIT_ALLOW_PROTOCOL=ssh:", clone->address.scheme, ""));
    for (; *words; words++)
        PUSH(arena, &program.arguments, *words);
    return fetcher_run(clone->fetcher, program, finished, error);
}

#define GIT(clone, finished, error, ...) \
    git(clone, (const char *const[]){__VA_ARGS__, NULL}, finished, error)

static const char *tag_in_range(const Clone *clone, const char *range, Error *error)
{
    Arena *arena = clone->fetcher->arena;
    Finished listed;
    if (!GIT(clone, &listed, error, "ls-remote", "--tags", "--refs", "--", clone->address.url))
        return NULL;
    Strings tags = {0};
    EACH (line, text_split(arena, listed.out.data, '\n'))
        if (strstr(line, "refs/tags/"))
            PUSH(arena, &tags, strstr(line, "refs/tags/") + strlen("refs/tags/"));
    const char *best = version_best(arena, range, tags);
    if (!best)
        fail(error, "it has no tag in that range");
    return best;
}

/* Not every server gives a commit by its id, or a shallow clone, and none knows a short id. */
static const char *fetch_commit(const Clone *clone, const char *ref, Error *error)
{
    Arena *arena = clone->fetcher->arena;
    const char *url = clone->address.url, *refspec = text_concat(arena, "+", ref, ":refs/fetched"),
               *name = "refs/fetched";
    Error shallow = {.arena = arena};
    Finished finished;
    bool is_there = GIT(clone, &finished, &shallow, "fetch", "--quiet", "--no-tags", "--depth=1",
                        "--", url, refspec);
    if (!is_there && !ref[strspn(ref, "0123456789abcdef")]) {
        is_there = GIT(clone, &finished, error, "fetch", "--quiet", "--tags", "--", url,
                       "+refs/heads/*:refs/heads/*");
        name = ref;
    } else if (!is_there) {
        is_there =
            strstr(shallow.message, "shallow")
                ? GIT(clone, &finished, error, "fetch", "--quiet", "--no-tags", "--", url, refspec)
                : fail(error, "%s", shallow.message);
    }
    return is_there && GIT(clone, &finished, error, "rev-parse", "--verify",
                           text_concat(arena, name, "^{commit}", ""))
               ? text_trim(arena, finished.out.data)
               : NULL;
}

bool fetch_repository(Fetcher *fetcher, Remote remote, Error *error)
{
    Arena *arena = fetcher->arena;
    Clone clone = {.fetcher = fetcher};
    const char *ref = *remote.version ? remote.version : "HEAD";
    if (!address_check(fetcher, remote.url, false, &clone.address, error))
        return false;
    clone.directory = cache_draft(arena, error);
    if (!clone.directory ||
        !GIT(&clone, &(Finished){0}, error, "init", "--quiet", "--bare", "--template="))
        return false;
    if (text_starts_with(ref, REMOTE_TAG_RANGE))
        ref = tag_in_range(&clone, ref + strlen(REMOTE_TAG_RANGE), error);
    if (ref && (*ref == '-' || strpbrk(ref, ":* ")))
        return fail(error, "that is no name of a branch, tag or commit");
    const char *commit = ref ? fetch_commit(&clone, ref, error) : NULL;
    if (!commit || !remote_record(arena, remote, (Resolution){commit, ref}, error))
        return false;
    if (!remote_snapshot(arena, remote, "check"))
        cache_remove(arena, CACHE_GIT, commit);
    return cache_put_draft(arena, CACHE_GIT, commit, clone.directory, error);
}
