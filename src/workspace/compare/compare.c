#include "workspace/compare/delta.h"

static bool holds_an_object(const SourceFile *file)
{
    if (file->inert || file->problem || is_kustomization_name(file->entry->name))
        return false;
    EACH (document, entry_documents(file->entry))
        if (node_has(document.root, "/apiVersion") && node_has(document.root, "/kind"))
            return true;
    return false;
}

static bool was_read(Comparer *comparer, const char *path)
{
    bool read = map_get(&comparer->read, path) != NULL;
    while (!read && *path) {
        path = path_parent(comparer->arena, path);
        read = map_get(&comparer->read, text_concat(comparer->arena, path, READ_TREE, "")) != NULL;
    }
    return read;
}

static bool is_of_interest(const Comparer *comparer, const char *path)
{
    const Transition *transition = comparer->transition;
    const Selection *selection = transition->state->reader->selection;
    EACH (cluster, selection->clusters)
        EACH (context, cluster.context)
            if (path_within(path, path_clean(comparer->arena, context)))
                return false;
    return !selection->cluster &&
           (!transition->narrowed.count || path_within_any(path, transition->narrowed));
}

static void remark_if_unsent(Comparer *comparer, const SourceFile *file, const char *reason)
{
    const char *path = file->entry->path;
    if (is_of_interest(comparer, path) && !was_read(comparer, path) &&
        !root_graph_in_chart(comparer->transition->state->graph, path, comparer->arena) &&
        holds_an_object(file))
        remark_skip(comparer, (Skipped){file->entry->origin.path, reason});
}

/* A manifest that changed and reaches no cluster must not pass for checked. */
static void remark_unsent(Comparer *comparer)
{
    const Transition *transition = comparer->transition;
    const Advance *advance = transition->advance;
    /* A root that gave up has not read all that it lists, and has said so itself. */
    EACH (file, advance->governed)
        if (!comparer->gave_up || !root_graph_lists(transition->state->graph, file->entry->path))
            remark_if_unsent(comparer, file,
                             "no cluster is sent it: no kustomization in use lists it");
    EACH (edit, advance->edits)
        if (edit.after && !layout_owners(transition->layout, edit.after, comparer->arena)->count)
            remark_if_unsent(comparer, edit.after,
                             "no cluster is sent it: none has it among its paths");
    EACH (skipped, transition->layout->skipped)
        if (is_of_interest(comparer, skipped.file) &&
            (!advance->former || map_get(&advance->dirty, skipped.file)))
            remark_skip(comparer, skipped);
}

/* Those that a defined root takes in are counted with that root. */
static size_t count_plain_objects(const Comparer *comparer)
{
    const Transition *transition = comparer->transition;
    if (!transition->layout->has_definitions)
        return transition->state->plain.objects;
    size_t count = 0;
    EACH (file, state_plain_files(transition->state, comparer->arena))
        if (layout_owners(transition->layout, file, comparer->arena)->count)
            count += file->object_keys.count;
    return count;
}

static int by_name(const void *a, const void *b)
{
    return strcmp((*(Delta *const *)a)->name, (*(Delta *const *)b)->name);
}

static Comparer *compare(Arena *arena, const Transition *transition, Reading *reading)
{
    Comparer *comparer = NEW(arena, Comparer);
    *comparer = (Comparer){.arena = arena, .transition = transition, .reading = reading};
    gather_deltas(comparer);
    SORT(arena, comparer->deltas, by_name);
    pair_deltas(comparer);
    remark_unsent(comparer);
    reading->files = transition->state->file_count;
    reading->objects = count_plain_objects(comparer);
    return comparer;
}

Comparison *compare_states(Arena *arena, const Transition *transition)
{
    Comparison *comparison = NEW(arena, Comparison);
    Comparer *comparer = compare(arena, transition, &comparison->reading);
    EACH (delta, comparer->deltas) {
        Inventory *inventory =
            wants_cluster(comparer, delta->name) ? inventory_of(comparer, delta) : NULL;
        if (inventory)
            PUSH(arena, &comparison->inventories, inventory);
    }
    EACH (extra, transition->extra_inputs)
        if (comparison->inventories.count)
            remark_output(comparer, extra.cluster, &extra.objects->output);
    return comparison;
}

/* The outermost directories whose plain files lie in no cluster's own. */
static Strings shared_places(Arena *arena, const Transition *transition)
{
    const Layout *layout = transition->layout;
    Strings places = {0};
    EACH (edit, transition->advance->edits) {
        const Entry *entry = edit.after->entry;
        if (!edit.after->object_keys.count ||
            layout_owners(layout, edit.after, arena) != &layout->sharing)
            continue;
        const char *directory = path_parent(arena, entry->origin.path);
        const char *place = *directory ? directory : entry->origin.path;
        while (places.count && path_within(places.items[places.count - 1], place))
            places.count--;
        if (!places.count || !path_within(place, places.items[places.count - 1]))
            PUSH(arena, &places, place);
    }
    return places;
}

static Strings places_of(Arena *arena, const ClusterSources *sources, Strings shared)
{
    Strings places = {0};
    EACH (root, sources->roots)
        PUSH(arena, &places, root->name);
    EACH (path, sources->plain_paths)
        PUSH(arena, &places, path_shown(path));
    EACH (path, sources->shares ? shared : (Strings){0})
        PUSH(arena, &places, path);
    return places;
}

Rendering *list_clusters(Arena *arena, const Transition *transition)
{
    Rendering *rendering = NEW(arena, Rendering);
    Comparer *comparer = compare(arena, transition, &rendering->reading);
    Strings shared = shared_places(arena, transition);
    EACH (sources, transition->layout->clusters) {
        if (!wants_cluster(comparer, sources->name))
            continue;
        RenderedCluster cluster = {.name = sources->name,
                                   .applied = sources->applied,
                                   .roots = places_of(arena, sources, shared)};
        const Delta *delta = map_get(&comparer->by_name, sources->name);
        for (size_t i = 0; delta && i < delta->new_manifests.count; i++)
            if (!delta->new_manifests.items[i].superseded)
                PUSH(arena, &cluster.objects, delta->new_manifests.items[i].manifest);
        EACH (root, sources->roots)
            rendering->reading.objects +=
                renders_get(transition->state->renders, root)->output.manifests.count;
        if (cluster.objects.count || sources->kind == CLUSTER_DECLARED)
            PUSH(arena, &rendering->clusters, cluster);
    }
    return rendering;
}
