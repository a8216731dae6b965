#include "render/job.h"

#include "doc/edit.h"
#include "render/objects/documents.h"

typedef struct {
    Node object;
    unsigned apply;
} Emitted;

struct RenderJob {
    Arena *arena;
    Renderer *renderer;
    Snapshot *snapshot;
    Rendered *rendered;
    VECTOR(Emitted) emitted;
};

Arena *job_arena(const RenderJob *job)
{
    return job->arena;
}

const Renderer *job_renderer(const RenderJob *job)
{
    return job->renderer;
}

Arena *job_lasting_arena(const RenderJob *job)
{
    return job->rendered->arena;
}

static void note_read(RenderJob *job, const char *path)
{
    Rendered *rendered = job->rendered;
    *map_slot_copied(rendered->arena, &rendered->reads, path) = rendered;
}

const Entry *job_find(RenderJob *job, const char *path, Miss *miss)
{
    Strings trail = {0};
    const Entry *found = snapshot_trace(job->snapshot, path, miss, job->arena, &trail);
    EACH (step, trail)
        note_read(job, step);
    return found;
}

Listing job_list(RenderJob *job, const Entry *directory)
{
    note_read(job, text_concat(job->arena, directory->path, READ_LISTING, ""));
    Listing listing = entry_list(directory);
    if (entry_problem(directory))
        documents_unreadable(job->rendered, directory, entry_problem(directory));
    return listing;
}

void job_depend_on_tree(RenderJob *job, const Entry *directory)
{
    note_read(job, text_concat(job->arena, directory->path, READ_TREE, ""));
}

Nodes job_objects(RenderJob *job, const Entry *file)
{
    Nodes objects = {0};
    EACH (found, documents_objects(job->arena, file, REQUIRED, job->rendered))
        PUSH(job->arena, &objects, found.object);
    return objects;
}

void job_emit(RenderJob *job, Node object, unsigned apply)
{
    PUSH(job->arena, &job->emitted, (Emitted){object, apply});
}

static Finding *report(RenderJob *job, RuleId rule, Location at, const char *format,
                       va_list arguments) __attribute__((format(printf, 4, 0)));

static Finding *report(RenderJob *job, RuleId rule, Location at, const char *format,
                       va_list arguments)
{
    Rendered *rendered = job->rendered;
    Finding *finding = finding_vnew(rendered->arena, rule, at, format, arguments);
    PUSH(rendered->arena, &rendered->output.findings, finding);
    return finding;
}

Finding *job_report(RenderJob *job, RuleId rule, Location at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Finding *finding = report(job, rule, at, format, arguments);
    va_end(arguments);
    return finding;
}

Finding *job_fail(RenderJob *job, RuleId rule, Location at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Finding *finding = report(job, rule, at, format, arguments);
    va_end(arguments);
    job->rendered->output.incomplete = true;
    return finding;
}

void job_skip(RenderJob *job, const Entry *file, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    rendered_skip(job->rendered, file->origin.path, text_vformat(job->arena, format, arguments));
    va_end(arguments);
}

static void keep_emitted(RenderJob *job, const Root *root)
{
    Renderer *renderer = job->renderer;
    Rendered *rendered = job->rendered;
    const char *default_ns =
        root->default_ns ? text_copy(rendered->arena, root->default_ns) : renderer->default_ns;
    /* A root's own CRDs may be in no file that the run knows, as those of a chart. */
    Scopes own = {.arena = job->arena};
    EACH (emitted, job->emitted)
        scopes_learn(&own, emitted.object);
    EACH (emitted, job->emitted) {
        const char *kind = object_group_kind(job->arena, emitted.object);
        Scope scope = scopes_get(&own, kind);
        rendered_add(rendered, node_rescue(rendered->arena, job->arena, emitted.object),
                     scope != SCOPE_UNKNOWN ? scope : scopes_get(&renderer->scopes, kind),
                     default_ns, emitted.apply | root->apply, 0);
    }
}

Rendered *job_run(Arena *arena, Renderer *renderer, Snapshot *snapshot, const Root *root)
{
    RenderJob job = {.arena = arena_new(),
                     .renderer = renderer,
                     .snapshot = snapshot,
                     .rendered = rendered_new(arena, renderer, root->path)};
    root->render(&job, root);
    keep_emitted(&job, root);
    arena_free(job.arena);
    return job.rendered;
}

const Output *root_render(Arena *arena, Snapshot *snapshot, const Root *root)
{
    Renderer renderer = {.scopes.arena = arena, .default_ns = "default"};
    return &job_run(arena, &renderer, snapshot, root)->output;
}
