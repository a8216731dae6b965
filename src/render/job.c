#include "render/job.h"

#include "base/path.h"
#include "doc/edit.h"
#include "render/objects/documents.h"

typedef struct {
    Node object;
    unsigned apply;
    Node added_metadata;
} Emitted;

struct RenderJob {
    Arena *arena;
    Renderer *renderer;
    RenderCache *cache;
    SharedPart *making; /* the innermost shared part that is being made, or NULL */
    const Root *root;
    size_t unshareable; /* counts what was noted of this job alone, such as anchors */
    Rendered *rendered;
    VECTOR(Emitted) emitted;
    Node added_metadata; /* of the objects that are emitted from now on */
    Map rewriters;       /* from an object's position to the name of a hole */
};

Arena *job_arena(const RenderJob *job)
{
    return job->arena;
}

const Root *job_root(const RenderJob *job)
{
    return job->root;
}

Renderer *job_renderer(const RenderJob *job)
{
    return job->renderer;
}

Arena *job_lasting_arena(const RenderJob *job)
{
    return job->rendered->arena;
}

void job_leave_out_chart(RenderJob *job)
{
    job->rendered->left_out_chart = true;
}

static void note_read(RenderJob *job, const char *path)
{
    Rendered *rendered = job->rendered;
    *map_slot_copied(rendered->arena, &rendered->reads, path) = rendered;
}

static void note_own_read(RenderJob *job, const char *path)
{
    note_read(job, path);
    if (job->making)
        PUSH(job->arena, &job->making->reads, text_copy(job->arena, path));
}

static void note_reads_of(RenderJob *job, SharedPart *part)
{
    VECTOR(SharedPart *) pending = {0};
    PUSH(job->arena, &pending, part);
    while (pending.count) {
        part = pending.items[--pending.count];
        if (part->last_job == job->rendered->serial)
            continue;
        part->last_job = job->rendered->serial;
        EACH (path, part->reads)
            note_read(job, path);
        EACH (inner, part->parts)
            PUSH(job->arena, &pending, inner);
    }
}

const void *job_share(RenderJob *job, const char *key, const void *(*make)(void *context),
                      void *context)
{
    SharedPart *part = map_get(&job->cache->parts, key), *outer = job->making;
    if (part) {
        note_reads_of(job, part);
    } else {
        part = job->making = NEW(job->arena, SharedPart);
        part->last_job = job->rendered->serial;
        size_t unshareable = job->unshareable;
        part->value = make(context);
        job->making = outer;
        if (part->value && unshareable == job->unshareable)
            render_cache_add(job->cache, key, part);
    }
    if (outer)
        PUSH(job->arena, &outer->parts, part);
    return part->value;
}

const Entry *job_find(RenderJob *job, const char *path, Miss *miss)
{
    Strings trail = {0};
    const Entry *found =
        snapshot_trace(mounts_snapshot(&job->renderer->mounts, job->cache->snapshot, path), path,
                       miss, job->arena, &trail);
    EACH (step, trail)
        note_own_read(job, step);
    return found;
}

Listing job_list(RenderJob *job, const Entry *directory)
{
    note_own_read(job, text_concat(job->arena, directory->path, READ_LISTING, ""));
    Listing listing = entry_list(directory);
    if (entry_problem(directory))
        documents_unreadable(job->rendered, directory, entry_problem(directory));
    return listing;
}

void job_depend_on_tree(RenderJob *job, const Entry *directory)
{
    note_own_read(job, text_concat(job->arena, directory->path, READ_TREE, ""));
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
    PUSH(job->arena, &job->emitted, (Emitted){object, apply, job->added_metadata});
}

void job_add_metadata(RenderJob *job, Node added)
{
    job->added_metadata = node_detached(job->rendered->arena, added);
}

Node job_own(RenderJob *job, const Root *root, Node settings)
{
    return node_rescue(job->arena, root->arena, settings);
}

__attribute__((format(printf, 4, 0))) static Finding *
add_finding(RenderJob *job, RuleId rule, Location at, const char *format, va_list arguments)
{
    Rendered *rendered = job->rendered;
    Finding *finding = finding_vnew(rendered->arena, rule, at, format, arguments);
    PUSH(rendered->arena, &rendered->output.findings, finding);
    return finding;
}

Finding *job_fail(RenderJob *job, RuleId rule, Location at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Finding *finding = add_finding(job, rule, at, format, arguments);
    va_end(arguments);
    job->rendered->output.incomplete = true;
    return finding;
}

Finding *job_warn(RenderJob *job, RuleId rule, Location at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Finding *finding = add_finding(job, rule, at, format, arguments);
    va_end(arguments);
    return finding;
}

void job_add_hole(RenderJob *job, Hole hole)
{
    Arena *arena = job->rendered->arena;
    Hole kept = {.skipped = {text_copy(arena, path_shown(hole.skipped.file)),
                             text_copy(arena, hole.skipped.reason)},
                 .digest = hole.digest};
    EACH (path, hole.inputs)
        PUSH(arena, &kept.inputs, text_copy(arena, path));
    PUSH(arena, &job->rendered->output.holes, kept);
}

static const char *kept_text(Arena *arena, const char *text)
{
    return text ? text_copy(arena, text) : NULL;
}

static Strings kept_texts(Arena *arena, Strings texts)
{
    Strings kept = {0};
    EACH (text, texts)
        PUSH(arena, &kept, text_copy(arena, text));
    return kept;
}

void job_add_anchor(RenderJob *job, ChartAnchor anchor)
{
    Arena *arena = job->rendered->arena;
    RenderOutput *output = &job->rendered->output;
    job->unshareable++;
    PUSH(arena, &output->anchors,
         (ChartAnchor){kept_text(arena, anchor.mount), anchor.at, anchor.named_at,
                       kept_text(arena, anchor.label), kept_text(arena, anchor.directory),
                       kept_text(arena, anchor.digest), kept_text(arena, anchor.version),
                       kept_text(arena, anchor.resolved),
                       node_rescue(arena, job->arena, anchor.values),
                       kept_texts(arena, anchor.traits), kept_texts(arena, anchor.unknown_keys)});
}

const char *job_mount(RenderJob *job, Remote remote, Location at)
{
    const char *path = mounts_open(&job->renderer->mounts, remote);
    if (path)
        job_add_anchor(
            job, (ChartAnchor){.mount = path, .at = at, .label = remote_text(job->arena, remote)});
    return path;
}

void job_may_rewrite(RenderJob *job, Node object, const char *by)
{
    map_put(job->arena, &job->rewriters, location_text(job->arena, node_location(object)),
            text_copy(job->rendered->arena, by));
}

void job_add_matcher(RenderJob *job, Matcher matcher)
{
    Arena *arena = job->rendered->arena;
    matcher.content_file = text_copy(arena, matcher.content_file);
    matcher.problem = matcher.problem ? text_copy(arena, matcher.problem) : NULL;
    matcher.fix = matcher.fix ? text_copy(arena, matcher.fix) : NULL;
    PUSH(arena, &job->rendered->output.matchers, matcher);
}

void job_skip(RenderJob *job, const Entry *file, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    rendered_skip(job->rendered, file->origin.path, text_vformat(job->arena, format, arguments));
    va_end(arguments);
}

void job_skip_at(RenderJob *job, Location at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    rendered_skip(job->rendered, location_file(at), text_vformat(job->arena, format, arguments));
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
    RESERVE(rendered->arena, &rendered->output.manifests, job->emitted.count);
    EACH (emitted, job->emitted) {
        const char *kind = object_group_kind(job->arena, emitted.object);
        Scope scope = scopes_get(&own, kind);
        Node object = rendered_flag(rendered, job->arena, emitted.object, &job->cache->patches);
        Manifest *manifest =
            rendered_add(rendered, node_rescue(rendered->arena, job->arena, object),
                         scope != SCOPE_UNKNOWN ? scope : scopes_get(&renderer->scopes, kind),
                         default_ns, emitted.apply | root->apply, 0);
        if (manifest)
            manifest->added_metadata = emitted.added_metadata;
    }
}

static void mark_rewritten(RenderJob *job)
{
    if (!job->rewriters.entries.count)
        return;
    EACH (manifest, job->rendered->output.manifests)
        ((Manifest *)manifest)->rewritten_by =
            map_get(&job->rewriters, location_text(job->arena, node_location(manifest->object)));
}

Rendered *job_run(Arena *arena, Renderer *renderer, RenderCache *cache, const Root *root)
{
    RenderJob job = {.arena = cache->arena,
                     .renderer = renderer,
                     .cache = cache,
                     .root = root,
                     .rendered = rendered_new(arena, renderer, root->path)};
    job.rendered->output.name = text_copy(arena, root->name);
    const char *mount = mount_name_of(job.arena, root->path);
    /* A definition that a chart made lies in that chart's mount, which has its anchor already. */
    if (mount && !path_within(location_file(root->owner_at), mount))
        job_add_anchor(
            &job,
            (ChartAnchor){.mount = mount, .at = root->owner_at, .label = "another repository"});
    root->render(&job, root);
    keep_emitted(&job, root);
    mark_rewritten(&job);
    render_cache_trim(cache);
    return job.rendered;
}

const RenderOutput *root_render(Arena *arena, Snapshot *snapshot, const Root *root)
{
    Renderer renderer = {.scopes.arena = arena, .mounts.arena = arena, .default_ns = "default"};
    return &job_run(arena, &renderer, render_cache_new(arena, snapshot), root)->output;
}
