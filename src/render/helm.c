#include "render/helm.h"

#include "render/renderers.h"

#include "base/process.h"
#include "doc/json.h"
#include "render/helm_error.h"
#include "render/job.h"
#include "source/export.h"
#include "source/memory.h"

#define SOURCE_COMMENT "# Source: "

typedef struct {
    RenderJob *job;
    Arena *arena;
    const char *directory; /* a temporary one: helm can read neither the index nor a commit */
    Error error;
} Staging;

static const Entry *look_up(void *job, const char *path)
{
    return job_find(job, path, NULL);
}

static bool add_values(Staging *staging, Bytes text, Strings *arguments)
{
    const char *location =
        text_format(staging->arena, "%s/values-%zu.yaml", staging->directory, arguments->count);
    PUSH(staging->arena, arguments, text_concat(staging->arena, "--values=", location, ""));
    return text.data && export_text(location, text, &staging->error);
}

static bool add_all_values(Staging *staging, const HelmRelease *release, Strings *arguments)
{
    EACH (path, release->value_files) {
        Miss miss;
        const Entry *file = job_find(staging->job, path, &miss);
        if (!file)
            return fail(&staging->error, "%s %s", path, miss_text(miss));
        if (!add_values(staging, entry_bytes(staging->arena, file, &staging->error), arguments))
            return false;
    }
    if (!node_is_set(release->values))
        return true;
    const char *text = json_write(staging->arena, release->values, WRITE_SECRETS);
    return add_values(staging, (Bytes){text, strlen(text)}, arguments);
}

static bool run_helm(Staging *staging, const Entry *chart, const HelmRelease *release,
                     Bytes *output)
{
    Arena *arena = staging->arena;
    const Renderer *renderer = job_renderer(staging->job);
    const char *copy = path_join(arena, staging->directory, "chart");
    Strings arguments = text_split(arena, "helm template --include-crds --skip-tests", ' ');
    PUSH(arena, &arguments,
         text_concat(arena, "--namespace=", release->ns ? release->ns : renderer->default_ns, ""));
    if (renderer->kube_minor)
        PUSH(arena, &arguments, text_format(arena, "--kube-version=1.%d.0", renderer->kube_minor));
    if (!export_tree(chart, copy, (ExportLookup){staging->job, look_up}, &staging->error) ||
        !add_all_values(staging, release, &arguments))
        return false;
    PUSH(arena, &arguments, "--");
    PUSH(arena, &arguments, release->release ? release->release : "release-name");
    PUSH(arena, &arguments, copy);
    Finished finished;
    if (!process_run(arena, arguments, &finished, &staging->error))
        return false;
    *output = finished.out;
    if (!finished.status)
        return true;
    const char *said = text_replace(arena, finished.err.data, copy, path_shown(chart->path));
    return fail(&staging->error, "helm says: %s", helm_error_text(arena, chart, said));
}

/* Each part is named after its template, though its lines are those of the rendered text. */
static void add_part(RenderJob *job, const Entry *chart, Bytes part, Nodes *objects)
{
    Arena *arena = job_arena(job), *lasting = job_lasting_arena(job);
    const char *name = "Chart.yaml";
    if (text_starts_with(part.data, SOURCE_COMMENT)) {
        size_t chart_name = strcspn(part.data, "/\n");
        const char *rest = part.data + chart_name + (part.data[chart_name] == '/');
        name = text_slice(arena, rest, strcspn(rest, "\r\n"));
    }
    const Entry *file =
        entry_of_text(lasting, path_join(arena, chart->origin.path, name),
                      (Bytes){text_slice(lasting, part.data, part.length), part.length});
    EACH (object, job_objects(job, file))
        PUSH(arena, objects, object);
}

static Nodes objects_in(RenderJob *job, const Entry *chart, Bytes output)
{
    Nodes objects = {0};
    const char *end = output.data + output.length;
    for (const char *at = output.data; at < end;) {
        at += text_starts_with(at, "---\n") ? strlen("---\n") : 0;
        const char *next = strstr(at, "\n---\n" SOURCE_COMMENT);
        next = next ? next + 1 : end;
        add_part(job, chart, (Bytes){at, (size_t)(next - at)}, &objects);
        at = next;
    }
    return objects;
}

Nodes helm_objects(RenderJob *job, const HelmRelease *release)
{
    Arena *arena = job_arena(job);
    const Entry *chart = job_find(job, release->chart, NULL);
    const Entry *about = job_find(job, path_join(arena, release->chart, "Chart.yaml"), NULL);
    if (!chart || !about) {
        job_skip(job, chart ? chart : job_find(job, "", NULL), "there is no Helm chart in %s",
                 path_shown(release->chart));
        return (Nodes){0};
    }
    job_depend_on_tree(job, chart);
    if (!job_renderer(job)->helm) {
        job_skip(job, about, "a Helm chart is not rendered: pass --helm to run your helm on it");
        return (Nodes){0};
    }
    Staging staging = {job, arena, .error.arena = arena};
    Arena *while_helm_runs = arena_new();
    staging.directory = export_directory(while_helm_runs, &staging.error);
    Bytes output = {0};
    bool rendered = staging.directory && run_helm(&staging, chart, release, &output);
    arena_free(while_helm_runs);
    if (rendered)
        return objects_in(job, chart, output);
    job_skip(job, about, "the Helm chart is not rendered: %s", staging.error.message);
    return (Nodes){0};
}

void helm_render_root(RenderJob *job, const Root *root)
{
    HelmRelease release = {.chart = root->path};
    EACH (object, helm_objects(job, &release))
        job_emit(job, object, gitops_marked_flags(job_arena(job), object));
}
