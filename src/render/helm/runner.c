#include "render/helm/runner.h"

#include "base/pool.h"
#include "base/process.h"
#include "base/sha256.h"
#include "doc/json.h"
#include "generated/facts/api_families.h"
#include "kube/kind.h"
#include "render/job.h"
#include "source/cache.h"

#include <sys/stat.h>

/* The slowest public chart takes a second and 125 MB. */
enum { MOST_SECONDS = 20, MOST_MEMORY = 1 << 30, MOST_OUTPUT = 48 << 20 };

typedef struct {
    const char *key;
    Program program;
    Arena *arena; /* of the result */
    HelmResult result;
} HelmRun;

struct HelmRunner {
    Arena *arena;
    int release;
    bool allowed, looked_for, queues;
    const char *identity; /* of the program; NULL where there is none */
    size_t deferrals;
    size_t custom_api_count; /* that `apis` was made for */
    const char *apis;

    Arena *batch;
    Map runs;     /* of the batch, by key */
    Map archives; /* of the batch, by the chart's digest */
};

HelmRunner *helm_runner_new(Arena *arena, bool allowed, int release)
{
    HelmRunner *runner = NEW(arena, HelmRunner);
    *runner = (HelmRunner){
        .arena = arena, .release = release, .allowed = allowed, .batch = arena_child(arena)};
    return runner;
}

bool is_kubernetes_api(const char *api_version)
{
    return !strchr(api_version, '.') || strstr(api_version, ".k8s.io/");
}

/* Asking helm for its version would take as long as a render. */
static const char *identity_of_helm(HelmRunner *runner)
{
    const char *file = runner->looked_for ? NULL : process_find(runner->arena, "helm");
    struct stat status;
    runner->looked_for = true;
    if (file && stat(file, &status) == 0)
        runner->identity = text_format(runner->arena, "%s %lld %lld", file,
                                       (long long)status.st_size, (long long)status.st_mtime);
    return runner->identity;
}

bool helm_runner_lacked_helm(const HelmRunner *runner)
{
    return runner->looked_for && !runner->identity;
}

static void add_api(Arena *arena, Map *apis, const char *api_version, const char *kind)
{
    map_add(arena, apis, api_version);
    map_add(arena, apis, text_concat(arena, api_version, "/", kind));
}

/* What the release serves, and the custom kinds that the repository has objects of. */
static const char *apis_of_cluster(HelmRunner *runner, const Map *custom)
{
    if (runner->apis && runner->custom_api_count == custom->entries.count)
        return runner->apis;
    Arena *arena = arena_new();
    Map apis = {0};
    int release = runner->release > RELEASE_NEWEST ? RELEASE_NEWEST : runner->release;
    EACH (kind, kind_all())
        if (!kind.custom && !kind.opt_in && is_kubernetes_api(kind.api_version) &&
            kind_is_served(&kind, release))
            add_api(arena, &apis, kind.api_version, kind.name);
    EACH (entry, custom->entries) {
        const char *api_version = path_parent(arena, entry.key), *kind = path_name(entry.key);
        if (is_kubernetes_api(api_version) &&
            kind_versions(group_kind_of(arena, api_version, kind)).count)
            continue;
        add_api(arena, &apis, api_version, kind);
        EACH_ITEM (sibling, node_member(facts_api_families(), api_version))
            add_api(arena, &apis, api_version, node_text(sibling));
    }
    Strings sorted = {0};
    EACH (entry, apis.entries)
        PUSH(arena, &sorted, entry.key);
    SORT(arena, sorted, strings_compare);
    runner->apis = text_join(runner->arena, sorted, ",");
    runner->custom_api_count = custom->entries.count;
    arena_free(arena);
    return runner->apis;
}

static Strings arguments_of(Arena *arena, Renderer *renderer, const HelmCall *call)
{
    Strings arguments = text_split(
        arena, "helm template --include-crds --skip-tests --values=" PROGRAM_FILE_1, ' ');
    PUSH(arena, &arguments, text_concat(arena, "--namespace=", call->ns, ""));
    PUSH(arena, &arguments, text_format(arena, "--kube-version=1.%d.0", renderer->helm->release));
    PUSH(arena, &arguments,
         text_concat(arena, "--api-versions=",
                     apis_of_cluster(renderer->helm, &renderer->custom_apis), ""));
    EACH_ITEM (api, call->more_apis)
        PUSH(arena, &arguments, text_concat(arena, "--api-versions=", node_text(api), ""));
    if (call->upgrades)
        PUSH(arena, &arguments, "--is-upgrade");
    PUSH(arena, &arguments, "--");
    PUSH(arena, &arguments, text_copy(arena, call->name));
    PUSH(arena, &arguments, PROGRAM_FILE_0);
    return arguments;
}

static Bytes json_of(Arena *arena, const HelmRunner *runner, Node values)
{
    const char *text = node_is_map(values)
                           ? json_write(arena, values_rewritten(arena, values, runner->release),
                                        WRITE_SECRETS | WRITE_SORTED)
                           : "{}";
    return (Bytes){text, strlen(text)};
}

static Bytes archive_of(Arena *arena, const HelmRunner *runner, const HelmCall *call,
                        ArchiveFiles unpacked)
{
    Arena *scratch = arena_new();
    ArchiveFiles files = {0};
    bool replaces = node_exists(call->defaults);
    EACH (file, chart_rewritten(scratch, unpacked, runner->release))
        if (!(replaces && text_equal(file.path, "values.yaml")) &&
            !(call->skips_schema && text_equal(path_name(file.path), "values.schema.json")))
            PUSH(scratch, &files, file);
    if (replaces)
        PUSH(scratch, &files,
             (ArchiveFile){"values.yaml", json_of(scratch, runner, call->defaults)});
    Bytes archive = archive_write(arena, "chart", files);
    arena_free(scratch);
    return archive;
}

static HelmResult not_run(const char *why)
{
    return (HelmResult){HELM_NOT_RUN, {why, strlen(why)}, NULL};
}

/* The first byte of an entry is the outcome. */
static HelmResult cached(Arena *arena, const char *key)
{
    Bytes entry = cache_get(arena, CACHE_RENDERS, key);
    return entry.length ? (HelmResult){*entry.data == '+' ? HELM_RENDERED : HELM_FAILED,
                                       {entry.data + 1, entry.length - 1},
                                       key}
                        : (HelmResult){0};
}

static HelmResult run_now(Arena *arena, const char *key, Program program)
{
    program.environment = text_split(
        arena, "KUBECONFIG=/dev/null HELM_NO_PLUGINS=1 HELM_DEBUG HELM_KUBEAPISERVER", ' ');
    program.seconds = MOST_SECONDS;
    program.memory = MOST_MEMORY;
    program.output = MOST_OUTPUT;
    Finished finished;
    Error error = {.arena = arena};
    if (!process_run_program(arena, &program, &finished, &error))
        return not_run(error.message);
    if (finished.status && (finished.status != 1 || !strstr(finished.err.data, "Error: ")))
        return not_run(text_format(
            arena, "helm ended with status %d, as it does beyond %d MiB of memory or %d seconds",
            finished.status, MOST_MEMORY >> 20, MOST_SECONDS));
    HelmResult result = {finished.status ? HELM_FAILED : HELM_RENDERED,
                         finished.status ? finished.err : finished.out, key};
    const char *entry = text_concat(arena, finished.status ? "-" : "+", result.text.data, "");
    cache_put(arena, CACHE_RENDERS, key, (Bytes){entry, strlen(entry)}, &error);
    return result;
}

static void queue(Renderer *renderer, const HelmCall *call, const char *key, const char *chart_key,
                  ArchiveFiles files)
{
    HelmRunner *runner = renderer->helm;
    Arena *arena = runner->batch;
    void **archive = map_slot_copied(arena, &runner->archives, chart_key);
    if (!*archive) {
        Bytes packed = archive_of(arena, runner, call, files);
        *archive = arena_copy(arena, &packed, sizeof(packed));
    }
    HelmRun *run = NEW(arena, HelmRun);
    *run = (HelmRun){text_copy(arena, key),
                     {.arguments = arguments_of(arena, renderer, call),
                      .files = {*(Bytes *)*archive, json_of(arena, runner, call->values)}},
                     .arena = arena_child(arena)};
    map_put(arena, &runner->runs, run->key, run);
}

HelmResult helm_run(RenderJob *job, const HelmCall *call)
{
    Arena *arena = job_arena(job);
    Renderer *renderer = job_renderer(job);
    HelmRunner *runner = renderer->helm;
    if (!runner || !runner->allowed)
        return not_run("--no-helm is given");
    if (!identity_of_helm(runner))
        return not_run("helm is not on PATH: install Helm 3 or 4, as "
                       "https://helm.sh/docs/intro/install/ describes");
    Program program = {.arguments = arguments_of(arena, renderer, call),
                       .files[1] = json_of(arena, runner, call->values)};
    const char *chart_key =
        text_format(arena, "%s %d %s", call->chart->digest, call->skips_schema,
                    node_exists(call->defaults) ? json_of(arena, runner, call->defaults).data : "");
    const char *all =
        text_format(arena, PREADMIT_VERSION "\n%s\n%s\n%s\n%s", runner->identity, chart_key,
                    text_join(arena, program.arguments, "\n"), program.files[1].data);
    const char *key = sha256_hex(arena, (Bytes){all, strlen(all)});

    const HelmRun *queued = map_get(&runner->runs, key);
    HelmResult result = queued ? queued->result : cached(arena, key);
    if (result.text.data)
        return result;
    Error error = {.arena = arena};
    const ArchiveFiles *files = chart_files(job, call->chart, &error);
    if (!files)
        return not_run(error.message);
    if (!runner->queues) {
        program.files[0] = archive_of(arena, runner, call, *files);
        return run_now(arena, key, program);
    }
    if (!queued)
        queue(renderer, call, key, chart_key, *files);
    runner->deferrals++;
    return not_run("it is queued");
}

void helm_runner_begin_batch(HelmRunner *runner)
{
    arena_reset(runner->batch);
    runner->runs = runner->archives = (Map){0};
    runner->queues = true;
}

size_t helm_runner_deferrals(const HelmRunner *runner)
{
    return runner->deferrals;
}

static void run_queued(void *runner, size_t index)
{
    HelmRun *run = ((HelmRunner *)runner)->runs.entries.items[index].value;
    run->result = run_now(run->arena, run->key, run->program);
}

void helm_runner_end_batch(HelmRunner *runner, size_t threads)
{
    runner->queues = false;
    pool_run_large(threads, runner->runs.entries.count, run_queued, runner);
}
