#include "render/helm/chart.h"

#include "base/buffer.h"
#include "base/ignore.h"
#include "base/sha256.h"
#include "base/version_range.h"
#include "render/job.h"
#include "source/cache.h"
#include <ctype.h>

/* helm itself refuses a chart of more than 100 MiB. */
enum { MOST_CHART_BYTES = 100 << 20, MOST_CHART_DEPTH = 32, MOST_CHART_FILES = 50000 };
enum { SHA256_HEX_SIZE = 65 };

typedef struct {
    RenderJob *job;
    Arena *arena;
    ChartSource source;
    Chart *chart;
    Buffer digests; /* a line for each file */
    size_t bytes, visits;
} ChartReader;

typedef struct {
    const Entry *top;
    const char *prefix;
    IgnorePatterns ignored;
} ChartDirectory;

static Node document_at(RenderJob *job, const char *directory, const char *name)
{
    const Entry *file = job_find(job, path_join(job_arena(job), directory, name), NULL);
    return file ? entry_first_document(file) : NO_NODE;
}

static void give_up(ChartReader *reader, const char *why)
{
    reader->chart->missing = reader->chart->missing ? reader->chart->missing : why;
}

static const char *unreadable(const ChartFile *file, const Error *error)
{
    return text_concat(error->arena, file->entry->origin.path, " cannot be read: ", error->message);
}

static void add_archive(ChartReader *reader, Remote remote, const char *prefix)
{
    Arena *arena = reader->arena;
    mounts_ask(&job_renderer(reader->job)->mounts, remote);
    Resolution found = remote_resolution(arena, remote);
    if (!found.content) {
        give_up(reader, text_concat(arena, remote_text(arena, remote), " ", NOT_FETCHED));
        return;
    }
    PUSH(arena, &reader->chart->archives, (ChartArchive){prefix, found.content});
    if (!*prefix)
        reader->chart->version = found.version;
    if (!version_is_exact(remote.version) && !text_equal(remote.version, found.version) &&
        !strchr(remote.version, ':'))
        reader->chart->resolved =
            text_format(arena, "%s is version %s, before and after, as when it was fetched",
                        remote_text(arena, remote), found.version);
}

/* What the content cache keeps of a chart's file. It is all bytes, since a record is not
 * aligned. */
typedef struct {
    unsigned char size[sizeof(uint32_t)];
    unsigned char reads_files;
    char sha256[SHA256_HEX_SIZE];
} FileSummary;

/* NULL where the file cannot be read. */
static const FileSummary *summary_of(ChartReader *reader, ChartFile *file)
{
    ContentCache *contents = job_renderer(reader->job)->contents;
    Bytes known = content_cache_get(contents, file->entry, TOPIC_CHART_FILE);
    if (known.length == sizeof(FileSummary))
        return (const FileSummary *)known.data;
    Error error = {.arena = reader->arena};
    file->content = entry_bytes(reader->arena, file->entry, &error);
    if (!file->content.data) {
        give_up(reader, unreadable(file, &error));
        return NULL;
    }
    FileSummary *summary = NEW(reader->arena, FileSummary);
    memcpy(summary->size, &(uint32_t){(uint32_t)file->content.length}, sizeof(summary->size));
    summary->reads_files = strstr(file->content.data, ".Files") != NULL;
    memcpy(summary->sha256, sha256_hex(reader->arena, file->content), sizeof(summary->sha256));
    content_cache_put(contents, file->entry, TOPIC_CHART_FILE,
                      (Bytes){(const char *)summary, sizeof(*summary)});
    return summary;
}

static void note_file(ChartReader *reader, ChartFile file)
{
    const FileSummary *summary = summary_of(reader, &file);
    if (summary) {
        uint32_t size;
        memcpy(&size, summary->size, sizeof(size));
        reader->bytes += size;
        file.reads_files = summary->reads_files;
        buffer_format(&reader->digests, "%s %s\n", summary->sha256, file.path);
    }
    PUSH(reader->arena, &reader->chart->files, file);
}

/* A link is followed only within the repository. */
static void add_entry(ChartReader *reader, const ChartDirectory *chart, const Entry *listed,
                      const char *path, size_t depth)
{
    const IgnorePattern *pattern =
        ignore_match(chart->ignored, path, listed->kind == ENTRY_DIRECTORY);
    const Entry *entry =
        pattern && !pattern->negated ? NULL : job_find(reader->job, listed->path, NULL);
    if (depth > MOST_CHART_DEPTH || reader->bytes > MOST_CHART_BYTES ||
        ++reader->visits > MOST_CHART_FILES)
        give_up(reader, "the chart is too large, or its links lead in a circle");
    if (!entry || reader->visits > MOST_CHART_FILES || depth > MOST_CHART_DEPTH ||
        reader->bytes > MOST_CHART_BYTES)
        return;
    if (entry->kind == ENTRY_DIRECTORY) {
        EACH (child, job_list(reader->job, entry))
            if (*child->name != '.' || !text_starts_with(path, "templates"))
                add_entry(reader, chart, child, path_join(reader->arena, path, child->name),
                          depth + 1);
        return;
    }
    note_file(reader, (ChartFile){path_join(reader->arena, chart->prefix, path), .entry = entry});
}

static bool is_read_by_helm(const char *name)
{
    return TEXT_IS_ONE_OF(name, "Chart.yaml", "requirements.yaml", "values.yaml",
                          "values.schema.json", "templates", "crds", "charts");
}

static bool reads_files(const Chart *chart, size_t first)
{
    for (size_t i = first; i < chart->files.count; i++)
        if (chart->files.items[i].reads_files)
            return true;
    return false;
}

/* Whether `charts/` has the dependency, unpacked or as an archive. */
static bool is_vendored(const ChartReader *reader, const char *prefix, const char *name)
{
    const char *start =
        path_join(reader->arena, prefix, text_concat(reader->arena, "charts/", name, ""));
    EACH (file, reader->chart->files) {
        const char *rest = text_starts_with(file.path, start) ? file.path + strlen(start) : "";
        if (*rest == '/' || (*rest == '-' && (isdigit((unsigned char)rest[1]) || rest[1] == 'v')))
            return true;
    }
    return false;
}

static const char *local_dependency(Arena *arena, const char *directory, Node dependency)
{
    const char *url = node_text_at(dependency, "/repository");
    return text_starts_with(url, "file://") ? path_join(arena, directory, url + strlen("file://"))
                                            : NULL;
}

Strings chart_local_dependencies(Arena *arena, const char *directory, Node metadata)
{
    Strings paths = {0};
    EACH_ITEM (dependency, node_member(metadata, "dependencies"))
        if (local_dependency(arena, directory, dependency))
            PUSH(arena, &paths, local_dependency(arena, directory, dependency));
    return paths;
}

static void add_directory(ChartReader *reader, const char *directory, const char *prefix,
                          size_t depth);

/* What `helm dependency build` would put into `charts/`. */
static void add_dependencies(ChartReader *reader, const char *directory, const char *prefix,
                             size_t depth)
{
    Arena *arena = reader->arena;
    Node dependencies =
        node_member(document_at(reader->job, directory, "Chart.yaml"), "dependencies");
    if (!node_exists(dependencies))
        dependencies =
            node_member(document_at(reader->job, directory, "requirements.yaml"), "dependencies");
    Node locked =
        node_count(dependencies)
            ? node_member(document_at(reader->job, directory, "Chart.lock"), "dependencies")
            : NO_NODE;
    Map added = {0};
    EACH_ITEM (dependency, dependencies) {
        const char *name = node_text_at(dependency, "/name"),
                   *url = node_text_at(dependency, "/repository");
        const char *version = node_spelling(node_member(dependency, "version"));
        const char *pinned = node_text_at(node_find(locked, "name", name), "/version");
        const char *own = path_join(
            arena, prefix, text_format(arena, "charts/dependency-%zu", dependency_at.index));
        if (!*url || is_vendored(reader, prefix, name) ||
            !map_add(arena, &added, text_concat(arena, name, " ", version)))
            continue;
        if (local_dependency(arena, directory, dependency))
            add_directory(reader, local_dependency(arena, directory, dependency), own, depth + 1);
        else if (strstr(url, "://"))
            add_archive(
                reader,
                (Remote){REMOTE_CHART, url, name,
                         version_best(arena, version, (Strings){&pinned, 1, 1}) ? pinned : version},
                own);
        else
            give_up(
                reader,
                text_format(arena,
                            "its dependency %s names a repository by an alias, not by its address",
                            name));
    }
}

/* Other files, such as the values of each environment, are left out unless a template reads files,
 * so that an edit of one does not render every release again. */
static void add_directory(ChartReader *reader, const char *directory, const char *prefix,
                          size_t depth)
{
    Arena *arena = reader->arena;
    Miss miss = MISS_ABSENT;
    ChartDirectory chart = {job_find(reader->job, directory, &miss), prefix, {0}};
    if (!chart.top && miss != MISS_ABSENT)
        give_up(reader, text_concat(arena, directory, " ", miss_text(miss)));
    if (depth > MOST_CHART_DEPTH || ++reader->visits > MOST_CHART_FILES)
        give_up(reader, "its dependencies lead in a circle");
    if (!chart.top || depth > MOST_CHART_DEPTH || reader->visits > MOST_CHART_FILES)
        return;
    const Entry *ignore =
        job_find(reader->job, path_join(arena, chart.top->path, ".helmignore"), NULL);
    const char *patterns = ignore && ignore->kind == ENTRY_FILE
                               ? entry_bytes(arena, ignore, &(Error){.arena = arena}).data
                               : NULL;
    ignore_add(arena, &chart.ignored, "", patterns ? patterns : "");
    size_t first = reader->chart->files.count;
    Listing listing = job_list(reader->job, chart.top);
    EACH (entry, listing)
        if (is_read_by_helm(entry->name))
            add_entry(reader, &chart, entry, entry->name, depth);
    add_dependencies(reader, chart.top->path, prefix, depth);
    EACH (entry, reads_files(reader->chart, first) ? listing : (Listing){0})
        if (!is_read_by_helm(entry->name) && !text_equal(entry->name, "Chart.lock"))
            add_entry(reader, &chart, entry, entry->name, depth);
}

static const char *digest_of(ChartReader *reader)
{
    EACH (archive, reader->chart->archives)
        buffer_format(&reader->digests, "%s %s/\n", archive.blob, archive.prefix);
    return sha256_hex(reader->arena, (Bytes){reader->digests.text, reader->digests.length});
}

static const void *read_chart(void *context)
{
    ChartReader *reader = context;
    Chart *chart = reader->chart = NEW(reader->arena, Chart);
    reader->digests = buffer_new(reader->arena);
    if (reader->source.directory) {
        Node metadata = document_at(reader->job, reader->source.directory, "Chart.yaml");
        chart->version = node_spelling(node_member(metadata, "version"));
        chart->is_library = node_is(node_member(metadata, "type"), "library");
        add_directory(reader, reader->source.directory, "", 0);
    } else {
        add_archive(reader, reader->source.remote, "");
    }
    chart->digest = chart->missing ? "" : digest_of(reader);
    return chart;
}

const Chart *chart_find(RenderJob *job, ChartSource source)
{
    Arena *arena = job_arena(job);
    const char *key =
        text_concat(arena, "chart\n",
                    source.directory ? source.directory : remote_key(arena, source.remote), "");
    return job_share(job, key, read_chart,
                     &(ChartReader){.job = job, .arena = arena, .source = source});
}

typedef struct {
    Arena *arena;
    const Chart *chart;
    Error *error;
    size_t room;
    ArchiveFiles files;
} Unpacking;

static void add_file(Unpacking *unpacking, ArchiveFile file, size_t depth);

/* An archive holds one directory, whose name does not count. */
static void unpack(Unpacking *unpacking, Bytes archive, const char *prefix, size_t depth)
{
    ArchiveFiles files = {0};
    if (depth > MOST_CHART_DEPTH)
        fail(unpacking->error, "its archives nest too deep");
    else if (archive_read(unpacking->arena, archive, &unpacking->room, &files, unpacking->error))
        EACH (file, files)
            if (strchr(file.path, '/'))
                add_file(
                    unpacking,
                    (ArchiveFile){path_join(unpacking->arena, prefix, strchr(file.path, '/') + 1),
                                  file.content},
                    depth + 1);
}

/* A subchart's archive is unpacked too, since its schema and templates must be rewritten. */
static void add_file(Unpacking *unpacking, ArchiveFile file, size_t depth)
{
    if (text_ends_with(file.path, ".tgz") &&
        text_equal(path_name(path_parent(unpacking->arena, file.path)), "charts"))
        unpack(unpacking, file.content,
               text_slice(unpacking->arena, file.path, strlen(file.path) - strlen(".tgz")), depth);
    else
        PUSH(unpacking->arena, &unpacking->files, file);
}

static const void *unpack_all(void *context)
{
    Unpacking *unpacking = context;
    EACH (file, unpacking->chart->files) {
        Error error = {.arena = unpacking->arena};
        Bytes content =
            file.content.data ? file.content : entry_bytes(unpacking->arena, file.entry, &error);
        if (content.data)
            add_file(unpacking, (ArchiveFile){file.path, content}, 0);
        else
            fail(unpacking->error, "%s", unreadable(&file, &error));
    }
    EACH (archive, unpacking->chart->archives) {
        Bytes blob = cache_get(unpacking->arena, CACHE_BLOBS, archive.blob);
        if (blob.data)
            unpack(unpacking, blob, archive.prefix, 0);
        else
            fail(unpacking->error, "its archive " NOT_FETCHED);
    }
    return unpacking->error->message
               ? NULL
               : arena_copy(unpacking->arena, &unpacking->files, sizeof(ArchiveFiles));
}

const ArchiveFiles *chart_files(RenderJob *job, const Chart *chart, Error *error)
{
    return job_share(job, text_concat(job_arena(job), "files\n", chart->digest, ""), unpack_all,
                     &(Unpacking){job_arena(job), chart, error, MOST_CHART_BYTES, {0}});
}
