#include "fetch/fetch.h"

#include "base/path.h"
#include "base/pool.h"
#include "base/version_range.h"
#include "doc/json.h"
#include "fetch/internal.h"
#include "source/cache.h"
#include "source/disk.h"

#define DEFAULT_CATALOGUE "https://raw.githubusercontent.com/datreeio/CRDs-catalog/main"

/* Progress is told after each batch. */
enum { THREADS = 8, BATCH = 24, HTTP_NOT_FOUND = 404 };

typedef enum { FETCH_CACHED, FETCH_DONE, FETCH_NO_SCHEMA, FETCH_FAILED } FetchOutcome;

typedef struct {
    Remote remote;
    FetchOutcome outcome;
    const char *cause;
} FetchItem;

/* The charts of one repository are one task, so that its index is read once. */
typedef struct {
    const FetchSettings *settings;
    Arena *arena; /* of the causes */
    VECTOR(FetchItem) items;
} FetchTask;

bool fetcher_run(Fetcher *fetcher, Program program, Finished *finished, Error *error)
{
    program.seconds = FETCH_SECONDS;
    if (!process_run_program(fetcher->arena, &program, finished, error))
        return false;
    const char *said = text_trim(fetcher->arena, finished->err.data),
               *fatal = strstr(said, "fatal: ");
    said = fatal ? fatal : strrchr(said, '\n') ? strrchr(said, '\n') + 1 : said;
    return !finished->status ||
           fail(error, "%s says: %.*s", program.arguments.items[0], (int)strcspn(said, "\n"), said);
}

Strings catalogue_paths(Arena *arena, const char *name)
{
    Strings paths = {0};
    const char *slash = strchr(name, '/'), *version = strrchr(name, '_');
    if (name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789.-_/")] || !slash ||
        slash != strrchr(name, '/') || slash == name || *name == '.' || version < slash)
        return paths;
    PUSH(arena, &paths, text_concat(arena, name, ".json", ""));
    /* The default catalogue keeps OpenShift's kinds apart. */
    const char *group = text_slice(arena, name, (size_t)(slash - name));
    if (text_ends_with(group, ".openshift.io"))
        PUSH(arena, &paths,
             text_format(arena, "openshift/v4.15-strict/%.*s_%s%s.json", (int)(version - slash - 1),
                         slash + 1, group, version));
    return paths;
}

/* That a catalogue lacks a schema is remembered too, so that a second run asks nothing. */
static Bytes read_from_catalogue(Fetcher *fetcher, const char *place, Error *error)
{
    Arena *arena = fetcher->arena;
    if (!strstr(place, "://"))
        return disk_read_file(arena, place, &(Error){.arena = arena});
    if (!fetcher->settings->refresh && cache_get(arena, CACHE_REFS, place).data)
        return (Bytes){0};
    int status = 0;
    Error cause = {.arena = arena};
    Bytes text = http_get(fetcher, place, true, &status, &cause);
    if (status == HTTP_NOT_FOUND)
        cache_put(arena, CACHE_REFS, place, (Bytes){"", 0}, error);
    else if (!text.data)
        fail(error, "%s", cause.message);
    return text;
}

/* Names the record that the cached schema came from these catalogues, and not from others. */
static const char *origin_key(const Fetcher *fetcher, Remote remote)
{
    return text_concat(fetcher->arena, "catalogues of ", remote.name, "");
}

static Bytes catalogues_text(const Fetcher *fetcher)
{
    const char *text = text_join(fetcher->arena, fetcher->settings->catalogues, "\n");
    return (Bytes){text, strlen(text)};
}

static FetchOutcome fetch_schema(Fetcher *fetcher, Remote remote, Error *error)
{
    Arena *arena = fetcher->arena;
    EACH (catalogue, fetcher->settings->catalogues) {
        EACH (path, catalogue_paths(arena, remote.name)) {
            Bytes text = read_from_catalogue(
                fetcher,
                text_concat(arena, catalogue, text_ends_with(catalogue, "/") ? "" : "/", path),
                error);
            if (text.data && node_is_map(json_read(arena, text.data)))
                return cache_put(arena, CACHE_SCHEMAS, remote.name, text, error) &&
                               cache_put(arena, CACHE_REFS, origin_key(fetcher, remote),
                                         catalogues_text(fetcher), error)
                           ? FETCH_DONE
                           : FETCH_FAILED;
            if (text.data)
                fail(error, "%s of the catalogue is no JSON schema", path);
        }
    }
    return error->message ? FETCH_FAILED : FETCH_NO_SCHEMA;
}

static bool is_cached(Fetcher *fetcher, Remote remote)
{
    Arena *arena = fetcher->arena;
    Resolution found = remote_resolution(arena, remote);
    bool is_fixed =
        remote.kind == REMOTE_GIT
            ? found.content && *remote.version && text_starts_with(found.content, remote.version)
            : remote.kind == REMOTE_CHART && version_is_exact(remote.version);
    if (fetcher->settings->refresh && !is_fixed)
        return false;
    if (remote.kind == REMOTE_SCHEMA) {
        const char *origin = cache_get(arena, CACHE_REFS, origin_key(fetcher, remote)).data;
        return cache_get(arena, CACHE_SCHEMAS, remote.name).data &&
               (!fetcher->settings->catalogues.count ||
                (origin && text_equal(origin, catalogues_text(fetcher).data)));
    }
    return found.content &&
           (remote.kind == REMOTE_GIT ? remote_snapshot(arena, remote, "check") != NULL
                                      : cache_get(arena, CACHE_BLOBS, found.content).data != NULL);
}

static FetchOutcome fetch_one(Fetcher *fetcher, Remote remote, Error *error)
{
    if (is_cached(fetcher, remote))
        return FETCH_CACHED;
    if (remote.kind == REMOTE_SCHEMA)
        return fetch_schema(fetcher, remote, error);
    if (remote.kind != REMOTE_FILE)
        return (remote.kind == REMOTE_CHART ? fetch_chart : fetch_repository)(fetcher, remote,
                                                                              error)
                   ? FETCH_DONE
                   : FETCH_FAILED;
    Bytes text = http_get(fetcher, remote.url, false, &(int){0}, error);
    return text.data && remote_store(fetcher->arena, remote, "", text, error) ? FETCH_DONE
                                                                              : FETCH_FAILED;
}

static void run_task(void *tasks, size_t index)
{
    FetchTask *task = ((MapEntry *)tasks)[index].value;
    Fetcher fetcher = {.arena = arena_new(), .settings = task->settings};
    EACH_REF (item, task->items) {
        Error error = {.arena = task->arena};
        item->outcome = fetch_one(&fetcher, item->remote, &error);
        item->cause = error.message;
    }
    arena_free(fetcher.arena);
}

static bool tally(Fetching *fetching, const FetchItem *item, const char *progress)
{
    Arena *arena = fetching->arena;
    const char *what = remote_text(arena, item->remote);
    fetching->fetched += item->outcome == FETCH_DONE;
    fetching->cached += item->outcome == FETCH_CACHED;
    fetching->without_schema += item->outcome == FETCH_NO_SCHEMA;
    if (item->outcome == FETCH_FAILED)
        PUSH(arena, &fetching->failures, text_concat(arena, what, ": ", item->cause));
    if (item->outcome == FETCH_DONE)
        fetching->say(fetching->context, text_concat(arena, progress, " fetched ", what));
    return item->outcome == FETCH_DONE && item->remote.kind != REMOTE_SCHEMA;
}

/* The default is no wish of the user's, so it is no failure that --allow-host rules it out. */
static void choose_catalogues(Fetching *fetching)
{
    Arena *arena = fetching->arena;
    FetchAddress address;
    if (!fetching->settings.catalogues.count && !fetching->tried.entries.count &&
        address_check(&(Fetcher){.arena = arena, .settings = &fetching->settings},
                      DEFAULT_CATALOGUE "/", true, &address, &(Error){.arena = arena}))
        PUSH(arena, &fetching->settings.catalogues, DEFAULT_CATALOGUE);
}

bool fetch_remotes(Fetching *fetching, RemoteList remotes)
{
    Arena *arena = fetching->arena;
    Map tasks = {0};
    size_t total = 0, done = 0;
    choose_catalogues(fetching);
    cache_remove_old(arena);
    EACH (remote, remotes) {
        const char *key = remote_key(arena, remote);
        if (!map_add(arena, &fetching->tried, key))
            continue;
        bool shares_index = remote.kind == REMOTE_CHART && !text_starts_with(remote.url, "oci://");
        FetchTask *task =
            map_ensure(arena, &tasks, shares_index ? remote.url : key, sizeof(FetchTask));
        task->settings = &fetching->settings;
        task->arena = task->arena ? task->arena : arena_child(arena);
        PUSH(arena, &task->items, (FetchItem){.remote = remote});
        total++;
    }
    bool names_more = false;
    for (size_t first = 0; first < tasks.entries.count; first += BATCH) {
        size_t count = tasks.entries.count - first < BATCH ? tasks.entries.count - first : BATCH;
        pool_run(THREADS, count, run_task, tasks.entries.items + first);
        for (size_t i = first; i < first + count; i++)
            EACH_REF (item, ((FetchTask *)tasks.entries.items[i].value)->items)
                names_more |= tally(fetching, item, text_format(arena, "[%zu/%zu]", ++done, total));
    }
    return names_more;
}
