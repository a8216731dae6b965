/* Finds the files and roots that changed, and renders those alone. */
#include "workspace/compare/delta.h"

static const ClusterSources *cluster_in(const Layout *layout, const char *name)
{
    return layout ? map_get(&layout->by_name, name) : NULL;
}

static Delta *delta_of(Comparer *comparer, const char *name)
{
    void **slot = map_slot(comparer->arena, &comparer->by_name, name);
    if (!*slot) {
        Delta *delta = *slot = NEW(comparer->arena, Delta);
        *delta = (Delta){.name = name,
                         .before = cluster_in(comparer->transition->old_layout, name),
                         .after = cluster_in(comparer->transition->layout, name)};
        PUSH(comparer->arena, &comparer->deltas, delta);
    }
    return *slot;
}

static Unit *add_unit(Comparer *comparer, Unit unit)
{
    Unit *kept = arena_copy(comparer->arena, &unit, sizeof(unit));
    PUSH(comparer->arena, &comparer->units, kept);
    return kept;
}

static Delta *send_unit(Comparer *comparer, const ClusterSources *cluster, Unit *unit)
{
    unit->applied |= cluster->applied;
    unit->wanted |= wants_cluster(comparer, cluster->name);
    if (unit->root)
        anchors_add_unit(comparer, cluster->name, unit);
    return delta_of(comparer, cluster->name);
}

static void add_old_side(Comparer *comparer, const ClusterSources *cluster, Unit *unit)
{
    Delta *delta = send_unit(comparer, cluster, unit);
    EACH (manifest, unit->before->output.manifests)
        PUSH(comparer->arena, &delta->old_manifests,
             (OldManifest){.manifest = manifest, .delta = delta, .unit = unit});
    if (!unit->after)
        gaps_report(comparer, cluster->name, unit);
}

static void add_new_side(Comparer *comparer, const ClusterSources *cluster, Unit *unit)
{
    Delta *delta = send_unit(comparer, cluster, unit);
    EACH (manifest, unit->after->output.manifests)
        PUSH(comparer->arena, &delta->new_manifests,
             (NewManifest){.manifest = manifest, .unit = unit, .selected = unit->selected});
    gaps_report(comparer, cluster->name, unit);
}

bool is_selected(const Comparer *comparer, const char *path)
{
    Strings narrowed = comparer->transition->narrowed;
    return !narrowed.count || path_within_any(path, narrowed);
}

static void gather_file(Comparer *comparer, FileEdit edit, bool tentative)
{
    const Transition *transition = comparer->transition;
    Renderer *renderer = &transition->state->reader->renderer;
    Unit *unit = add_unit(
        comparer,
        (Unit){.before = edit.before ? source_file_render(edit.before, renderer) : NULL,
               .after = !edit.after ? NULL
                        : stays_unparsed(comparer, edit.after)
                            ? unparsed_render(comparer, edit.after)
                            : source_file_render(edit.after, renderer),
               .selected = (edit.before && is_selected(comparer, edit.before->entry->path)) ||
                           (edit.after && is_selected(comparer, edit.after->entry->path)),
               .tentative = tentative});
    if (edit.before) {
        const ClusterList *owners =
            layout_owners(transition->old_layout, edit.before, comparer->arena);
        unit->shared = owners->count > 1;
        EACH (cluster, *owners)
            add_old_side(comparer, cluster, unit);
    }
    if (edit.after)
        EACH (cluster, *layout_owners(transition->layout, edit.after, comparer->arena))
            add_new_side(comparer, cluster, unit);
}

static void gather_files(Comparer *comparer)
{
    const Transition *transition = comparer->transition;
    SourceFiles needed = {0}, unrelated = {0};
    if (transition->old_state)
        needed = unrelated = state_plain_files(transition->old_state, comparer->arena);
    EACH (edit, transition->advance->edits) {
        if (edit.before)
            PUSH(comparer->arena, &needed, edit.before);
        if (edit.after && !stays_unparsed(comparer, edit.after))
            PUSH(comparer->arena, &needed, edit.after);
    }
    source_files_prefetch(needed, transition->state->reader->selection->threads);
    RESERVE(comparer->arena, &comparer->units, unrelated.count + transition->advance->edits.count);
    EACH (file, unrelated)
        gather_file(comparer, (FileEdit){file, NULL}, false);
    EACH (edit, transition->advance->edits)
        gather_file(comparer, edit, false);
    EACH (file, transition->advance->released)
        gather_file(comparer, (FileEdit){NULL, file}, true);
}

static bool may_be_reached(const Comparer *comparer, const Root *root)
{
    const Map *reached = &comparer->transition->advance->reached;
    bool may = map_get(reached, root->path) != NULL;
    EACH (path, root->also)
        may |= map_get(reached, path) != NULL;
    return may;
}

/* What a chart reads is found without running helm. */
static bool root_is_affected(const Comparer *comparer, const Root *before, const Root *after)
{
    const Transition *transition = comparer->transition;
    Renders *renders = transition->state->renders;
    if (!is_continuous(comparer) || before->render != after->render ||
        (before != after && root_digest(before) != root_digest(after)))
        return true;
    if (after->is_chart) {
        before = root_in_mode(comparer->arena, before, ROOT_PREVIEW);
        after = root_in_mode(comparer->arena, after, ROOT_PREVIEW);
    }
    return !renders_outlasted(renders, after) &&
           (may_be_reached(comparer, after) || renders_retired(renders, before)) &&
           render_is_stale(&transition->advance->dirty, renders_get(renders, after));
}

static bool root_is_selected(const Comparer *comparer, const Root *root, const Rendered *rendered)
{
    if (!root)
        return false;
    bool selected =
        is_selected(comparer, root->path) || render_is_stale(&comparer->selected, rendered);
    EACH (source, root->sources)
        selected |= render_is_stale(&comparer->selected, (const Rendered *)source) ||
                    map_get(&comparer->selected, source->path);
    return selected;
}

static bool applied_root_reads(const Comparer *comparer, const char *path)
{
    EACH (unit, comparer->units)
        if (unit->root && unit->applied &&
            (render_reads(comparer->arena, unit->after, path) ||
             render_reads(comparer->arena, unit->before, path)))
            return true;
    return false;
}

/* Whether all that changed for this root is in files that applied roots read as well. */
static bool changes_only_shared_files(const Comparer *comparer, const Unit *unit)
{
    if (!is_continuous(comparer) || unit->redefined)
        return false;
    bool shares = false;
    EACH (change, comparer->transition->step->changes) {
        const char *path = changed_entry(change)->path;
        if (!render_reads(comparer->arena, unit->after, path))
            continue;
        if (!applied_root_reads(comparer, path))
            return false;
        shares = true;
    }
    return shares;
}

/* One cluster's root that the change reaches. Either side may be NULL. */
typedef struct {
    const ClusterSources *cluster;
    const Root *before, *after;
    bool tentative;
} RootPair;

typedef VECTOR(RootPair) RootPairs;

RenderRequest request_before(const Comparer *comparer, const Root *root)
{
    const State *old = comparer->transition->old_state;
    return (RenderRequest){(old ? old : comparer->transition->state)->renders, root,
                           .former = !old};
}

RenderRequest request_after(const Comparer *comparer, const Root *root)
{
    return (RenderRequest){comparer->transition->state->renders, root, .former = false};
}

static void gather_root(Comparer *comparer, RootPair pair)
{
    const Transition *transition = comparer->transition;
    const ClusterSources *cluster = pair.cluster;
    const Root *before = pair.before, *after = pair.after;
    Unit found = {.root = after ? after : before,
                  .old_root = before,
                  .before = before ? renders_take(request_before(comparer, before)) : NULL,
                  .after = after ? renders_take(request_after(comparer, after)) : NULL,
                  .redefined = !before || !after || root_digest(before) != root_digest(after),
                  .tentative = pair.tentative};
    found.selected = root_is_selected(comparer, before, found.before) ||
                     root_is_selected(comparer, after, found.after);
    found.owner_file = before && !after ? before->defined_in : NULL;
    found.by_input = after && !is_selected(comparer, after->path);
    /* The edit of a base is meant for the clusters that exist. Of a root that nothing applies, it
     * matters only whether that edit breaks the build. */
    if (!cluster->applied && !transition->state->reader->selection->cluster &&
        changes_only_shared_files(comparer, &found)) {
        gaps_report(comparer, cluster->name, &found);
        return;
    }
    Unit *unit = add_unit(comparer, found);
    if (before)
        add_old_side(comparer, cluster, unit);
    if (!after)
        return;
    add_new_side(comparer, cluster, unit);
    map_put(comparer->arena, &delta_of(comparer, cluster->name)->changed_roots, after->name,
            unit->after);
}

/* Whether `snapshot` has a kustomization or chart where `root` stands. */
static bool stands_in(Comparer *comparer, Snapshot *snapshot, const Root *root)
{
    const Entry *directory =
        is_continuous(comparer) ? snapshot_find(snapshot, root->path, NULL) : NULL;
    EACH (path, directory ? root->also : (Strings){0})
        if (!snapshot_find(snapshot, path, NULL))
            return false;
    Listing listing = directory ? entry_list(directory) : (Listing){0};
    for (size_t i = 0; i < listing.count; i++)
        if (listing.items[i]->kind == ENTRY_FILE && root_graph_tracks(listing.items[i]))
            return true;
    return false;
}

static bool has_dead_end(const Layout *layout, const Root *root)
{
    EACH (dead_end, layout->dead_ends)
        if (text_equal(dead_end.root->name, root->name))
            return true;
    return false;
}

/* A dead end is this change's fault if it worked before, or if it is new and no empty default can
 * be its cause. Takes those that worked out of `old_roots`. */
static void pair_dead_ends(Comparer *comparer, const ClusterSources *cluster, Map *old_roots,
                           RootPairs *pairs)
{
    const Transition *transition = comparer->transition;
    EACH (dead_end, transition->layout->dead_ends) {
        const Root *root = dead_end.root, *old = map_get(old_roots, root->name);
        if (!text_equal(dead_end.cluster, cluster->name) ||
            (!old && (root->guessed_from_blanks || has_dead_end(transition->old_layout, root))))
            continue;
        map_put(comparer->arena, old_roots, root->name, NULL);
        PUSH(comparer->arena, pairs, (RootPair){cluster, old, root, false});
    }
}

/* A base that nothing uses any more becomes a cluster, and a root that comes into use ceases to be
 * one. Neither creates or deletes anything by that alone. */
static void pair_roots(Comparer *comparer, const ClusterSources *before,
                       const ClusterSources *after, RootPairs *pairs)
{
    const Transition *transition = comparer->transition;
    const ClusterSources *either = after ? after : before;
    Map old_roots = {0};
    EACH (root, before && before != after ? before->roots : (Roots){0})
        map_put(comparer->arena, &old_roots, root->name, root);

    EACH (root, after ? after->roots : (Roots){0}) {
        const Root *old = before == after ? root : map_get(&old_roots, root->name);
        if (old && before != after)
            map_put(comparer->arena, &old_roots, root->name, NULL);
        if (!old && either->kind == CLUSTER_ROOT &&
            stands_in(comparer, transition->advance->former, root))
            old = root;
        if (!old || root_is_affected(comparer, old, root))
            PUSH(comparer->arena, pairs,
                 (RootPair){either, old,
                            !old && root->is_chart
                                ? root_in_mode(comparer->arena, root, ROOT_INSTALL)
                                : root,
                            false});
    }
    if (before && before != after)
        pair_dead_ends(comparer, either, &old_roots, pairs);
    EACH (entry, old_roots.entries)
        if (entry.value)
            PUSH(comparer->arena, pairs,
                 (RootPair){either, entry.value, NULL,
                            (before->kind == CLUSTER_ROOT ||
                             ((const Root *)entry.value)->may_lack_values) &&
                                stands_in(comparer, transition->state->snapshot, entry.value)});
}

static void gather_roots(Comparer *comparer, bool applied)
{
    const Layout *old = comparer->transition->old_layout, *new = comparer->transition->layout;
    if (!new->has_roots && !(old && old->has_roots))
        return;
    RootPairs pairs = {0};
    EACH (sources, new->clusters)
        if (sources->applied == applied && (old || wants_cluster(comparer, sources->name)))
            pair_roots(comparer, old == new ? sources : cluster_in(old, sources->name), sources,
                       &pairs);
    EACH (sources, old && old != new ? old->clusters : (ClusterList){0})
        if (sources->applied == applied && !cluster_in(new, sources->name))
            pair_roots(comparer, sources, NULL, &pairs);
    RenderRequests requests = {0};
    EACH (pair, pairs) {
        if (pair.before)
            PUSH(comparer->arena, &requests, request_before(comparer, pair.before));
        if (pair.after)
            PUSH(comparer->arena, &requests, request_after(comparer, pair.after));
    }
    renders_prefetch(requests, comparer->transition->state->reader->selection->threads);
    EACH (pair, pairs)
        gather_root(comparer, pair);
}

void gather_deltas(Comparer *comparer)
{
    const Transition *transition = comparer->transition;
    EACH (change, transition->narrowed.count ? transition->step->changes : (EntryChanges){0})
        if (is_selected(comparer, changed_entry(change)->path))
            dirty_paths_add(comparer->arena, &comparer->selected, change);
    gather_files(comparer);
    gather_roots(comparer, true);
    gather_roots(comparer, false);
    gaps_assess(comparer);
}
