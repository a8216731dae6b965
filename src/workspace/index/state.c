#include "workspace/index/state.h"

typedef struct {
    State *state;
    Arena *arena;
    Advance *advance;
    SourceFiles entering; /* the plain index */
} Move;

static void release_files(void *state)
{
    EACH (entry, ((State *)state)->files.entries)
        if (entry.value)
            source_file_release(entry.value);
}

State *state_new(Arena *arena, Reader *reader)
{
    State *state = NEW(arena, State);
    *state = (State){.arena = arena,
                     .reader = reader,
                     .plain.arena = arena,
                     .graph = root_graph_new(arena),
                     .renders = renders_new(arena, &reader->renderer)};
    arena_defer(arena, release_files, state);
    return state;
}

SourceFiles state_plain_files(const State *state, Arena *arena)
{
    SourceFiles files = {0};
    EACH (entry, state->files.entries)
        if (entry.value && ((SourceFile *)entry.value)->plain)
            PUSH(arena, &files, entry.value);
    return files;
}

static void leave_plain(Move *move, SourceFile *file)
{
    plain_index_remove(&move->state->plain, file);
    file->plain = false;
}

static void enter_plain(Move *move, SourceFile *file)
{
    file->plain = true;
    file->generation = move->state->generation;
    PUSH(move->arena, &move->entering, file);
}

static void remove_file(SourceFiles *files, const SourceFile *file)
{
    for (size_t i = 0; i < files->count; i++)
        if (files->items[i] == file)
            files->items[i] = files->items[--files->count];
}

static void forget(Move *move, SourceFile *file)
{
    State *state = move->state;
    map_put(state->arena, &state->files, file->entry->path, NULL);
    arena_defer(move->arena, source_file_release, file);
    state->file_count -= !file->survey.inert;
    if (file->survey.may_define_clusters)
        remove_file(&state->definers, file);
    if (file->survey.may_start_clusters)
        remove_file(&state->starters, file);
}

static void adopt(Move *move, SourceFile *file)
{
    State *state = move->state;
    *map_slot_copied(state->arena, &state->files, file->entry->path) = file;
    file->holders++;
    state->file_count += !file->survey.inert;
    if (file->survey.may_define_clusters)
        PUSH(state->arena, &state->definers, file);
    if (file->survey.may_start_clusters)
        PUSH(state->arena, &state->starters, file);
}

/* A template's head can be skimmed, though it is no YAML. */
static bool held_objects(const Move *move, SourceFile *file)
{
    if (!file->object_keys.count)
        return false;
    const RenderOutput *output = &source_file_render(file, &move->state->reader->renderer)->output;
    return output->manifests.count || output->findings.count;
}

/* Either may be NULL. */
static void replace(Move *move, SourceFile *before, SourceFile *after)
{
    FileEdit edit = {0};
    if (before) {
        forget(move, before);
        if (before->plain)
            leave_plain(move, edit.before = before);
    }
    if (after) {
        adopt(move, after);
        /* What held objects a moment ago is a manifest, whatever has become of its text. */
        if (edit.before && held_objects(move, edit.before))
            after->expectation = FORMER_MANIFEST;
        if (root_graph_covers(move->state->graph, after->entry->path, move->arena))
            PUSH(move->arena, &move->advance->governed, after);
        else
            enter_plain(move, edit.after = after);
    }
    if (edit.before || edit.after)
        PUSH(move->arena, &move->advance->edits, edit);
}

static void prefetch_replaced(Move *move, const FileChanges *step)
{
    SourceFiles replaced = {0};
    EACH (change, step->changes) {
        SourceFile *file = change.before && change.after
                               ? map_get(&move->state->files, change.before->path)
                               : NULL;
        if (file && file->plain)
            PUSH(move->arena, &replaced, file);
    }
    source_files_prefetch(replaced, move->state->reader->selection->threads);
}

static void replace_files(Move *move, const FileChanges *step)
{
    size_t next = 0;
    map_reserve(move->state->arena, &move->state->files, step->files.count);
    prefetch_replaced(move, step);
    EACH (change, step->changes) {
        bool surveyed = change.after && next < step->files.count &&
                        step->files.items[next]->entry == change.after;
        SourceFile *before =
            change.before ? map_get(&move->state->files, change.before->path) : NULL;
        replace(move, before, surveyed ? step->files.items[next++] : NULL);
    }
}

/* An unchanged file may have come under a kustomization or chart, or out from under one. */
static void reconsider(Move *move, const Entry *entry)
{
    Listing children = entry_list(entry);
    for (size_t i = 0; i < children.count; i++)
        reconsider(move, children.items[i]);
    SourceFile *file = map_get(&move->state->files, entry->path);
    if (!file || file->plain != root_graph_covers(move->state->graph, entry->path, move->arena))
        return;
    if (file->plain) {
        leave_plain(move, file);
        PUSH(move->arena, &move->advance->edits, (FileEdit){file, NULL});
    } else {
        enter_plain(move, file);
        PUSH(move->arena, &move->advance->released, file);
    }
}

static void reconsider_all(Move *move, Strings paths)
{
    Map done = {0};
    EACH (path, paths) {
        const Entry *entry = map_add(move->arena, &done, path)
                                 ? snapshot_find(move->state->snapshot, path, NULL)
                                 : NULL;
        if (entry)
            reconsider(move, entry);
    }
}

static void index_entering(Move *move)
{
    Reader *reader = move->state->reader;
    SourceFiles unskimmed = {0};
    EACH (file, move->entering)
        if (!file->survey.skimmed)
            PUSH(move->arena, &unskimmed, file);
    source_files_prefetch(unskimmed, reader->selection->threads);
    size_t objects = 0;
    EACH (file, move->entering)
        objects += source_file_keys(file, &reader->renderer).count;
    map_reserve(move->state->arena, &move->state->plain.identities, objects);
    EACH (file, move->entering)
        plain_index_add(&move->state->plain, file);
}

static Strings update_root_graph(Move *move, const FileChanges *step)
{
    State *state = move->state;
    Strings unsettled = {0};
    EACH (change, step->changes) {
        if (!root_graph_tracks(change.before) && !root_graph_tracks(change.after))
            continue;
        bool excluded = change.after && step_excludes(step, change.after, move->arena);
        root_graph_update(state->graph, step->snapshot, change, excluded, move->arena, &unsettled);
    }
    EACH (change, move->advance->former ? step->changes : (EntryChanges){0})
        root_graph_update_plugin(state->graph, step->snapshot,
                                 (change.after ? change.after : change.before)->path, move->arena,
                                 &unsettled);
    return unsettled;
}

/* Each values-NAME.yaml beside a chart is a cluster. */
static bool adds_or_removes_variant(Arena *arena, const FileChanges *step)
{
    EACH (change, step->changes)
        if ((!change.before || !change.after) &&
            values_file_variant(arena, (change.after ? change.after : change.before)->name))
            return true;
    return false;
}

Advance *state_advance(State *state, Arena *transient, const FileChanges *step)
{
    Advance *advance = NEW(transient, Advance);
    Move move = {.state = state, .arena = transient, .advance = advance};
    uint64_t repeats = state->plain.repeats;
    bool had_definers = state->definers.count > 0;
    advance->former = state->snapshot;
    state->snapshot = step->snapshot;
    state->generation++;

    /* If nothing that a root read has changed, it renders the same: the former references tell. */
    for (size_t i = 0; advance->former && i < step->changes.count; i++) {
        EntryChange change = step->changes.items[i];
        dirty_paths_add(transient, &advance->dirty, change);
        root_graph_reach(state->graph, (change.after ? change.after : change.before)->path,
                         transient, &advance->reached);
    }
    if (advance->former && step->changes.count)
        root_graph_reach_unnamed(state->graph, transient, &advance->reached);
    renders_advance(state->renders, transient, step->snapshot, &advance->dirty);

    Strings unsettled = update_root_graph(&move, step);
    replace_files(&move, step);
    if (advance->former)
        reconsider_all(&move, unsettled);
    index_entering(&move);
    advance->rearranged = !advance->former || unsettled.count || repeats != state->plain.repeats ||
                          had_definers || state->definers.count ||
                          adds_or_removes_variant(transient, step);
    return advance;
}
