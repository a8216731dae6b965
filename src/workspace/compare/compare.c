#include "workspace/compare/delta.h"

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
    *comparer = (Comparer){.arena = arena,
                           .transition = transition,
                           .reading = reading,
                           .lock = PTHREAD_MUTEX_INITIALIZER};
    if (transition->state->reader->selection->fetching) {
        ask_for_remotes(comparer);
        return comparer;
    }
    gather_deltas(comparer);
    SORT(arena, comparer->deltas, by_name);
    pair_deltas(comparer);
    reading->files = transition->state->file_count;
    reading->objects = count_plain_objects(comparer);
    return comparer;
}

Comparison *compare_states(Arena *arena, const Transition *transition)
{
    Comparison *comparison = NEW(arena, Comparison);
    Comparer *comparer = compare(arena, transition, &comparison->reading);
    comparison->comparer = comparer;
    if (transition->state->reader->selection->fetching)
        return comparison;
    EACH (delta, comparer->deltas) {
        Inventory *inventory =
            wants_cluster(comparer, delta->name) ? inventory_of(comparer, delta) : NULL;
        if (inventory)
            PUSH(arena, &comparison->inventories, inventory);
    }
    find_file_uses(comparer);
    report_unreached(comparer);
    report_unmatched(comparer);
    report_chart_edits(comparer);
    EACH (extra, transition->extra_inputs)
        if (comparison->inventories.count)
            remark_output(comparer, extra.cluster, &extra.objects->output);
    return comparison;
}

Comparison *compare_again_parsed(Arena *arena, const Comparison *comparison)
{
    Transition *transition =
        arena_copy(arena, comparison->comparer->transition, sizeof(Transition));
    transition->parses_late = false;
    Comparison *parsed = compare_states(arena, transition);
    parsed->new_state = comparison->new_state;
    return parsed;
}

Snapshot *comparison_snapshot(const Comparison *comparison)
{
    return comparison->comparer->transition->step->snapshot;
}

Strings comparison_former_names(const Comparison *comparison, const char *cluster)
{
    const Transition *transition = comparison->comparer->transition;
    const ClusterSources *sources = map_get(&transition->layout->by_name, cluster);
    return sources ? sources->former_names : (Strings){0};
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

/* A root whose definitions all lead out of sight says no more about its cluster than any other. */
static bool stands_alone(const ClusterSources *sources)
{
    if (sources->kind == CLUSTER_ROOT)
        return true;
    const Root *only = sources->roots.count == 1 ? sources->roots.items[0] : NULL;
    return only && !only->defined_in && !only->is_from_config && !sources->plain_paths.count &&
           strings_contain(sources->former_names, only->path);
}

Rendering *list_clusters(Arena *arena, const Transition *transition)
{
    Rendering *rendering = NEW(arena, Rendering);
    Comparer *comparer = rendering->comparer = compare(arena, transition, &rendering->reading);
    find_file_uses(comparer);
    Strings shared = shared_places(arena, transition);
    EACH (sources, transition->layout->clusters) {
        if (!wants_cluster(comparer, sources->name))
            continue;
        RenderedCluster cluster = {.name = sources->name,
                                   .applied = sources->applied,
                                   .stands_alone = stands_alone(sources),
                                   .guessed_labels = sources->guessed_labels,
                                   .roots = places_of(arena, sources, shared)};
        if (cluster.stands_alone && sources->roots.items[0]->is_chart) {
            cluster.chart = sources->roots.items[0]->path;
            cluster.value_files = sources->roots.items[0]->also;
        }
        const Delta *delta = map_get(&comparer->by_name, sources->name);
        for (size_t i = 0; delta && i < delta->new_manifests.count; i++)
            if (!delta->new_manifests.items[i].superseded)
                PUSH(arena, &cluster.objects, delta->new_manifests.items[i].manifest);
        for (size_t i = 0; delta && i < delta->changed_roots.entries.count; i++)
            rendering->reading.objects +=
                ((const Rendered *)delta->changed_roots.entries.items[i].value)
                    ->output.manifests.count;
        if (cluster.objects.count || sources->kind == CLUSTER_DECLARED)
            PUSH(arena, &rendering->clusters, cluster);
    }
    return rendering;
}
