/* Finds the files and roots that changed, and renders those alone. */
#include "workspace/compare/delta.h"

/* A file or root, before and after; either may be NULL. */
typedef struct {
    Rendered *before, *after;
    bool selected, by_input, tentative, is_root, shared;
    const char *owner_file;
} Unit;

static const ClusterSources *plan_in(const Layout *layout, const char *name)
{
    return layout ? map_get(&layout->by_name, name) : NULL;
}

static Delta *delta_of(Comparer *comparer, const char *name)
{
    void **slot = map_slot(comparer->arena, &comparer->by_name, name);
    if (!*slot) {
        Delta *delta = *slot = NEW(comparer->arena, Delta);
        *delta = (Delta){.name = name,
                         .before = plan_in(comparer->transition->old_layout, name),
                         .after = plan_in(comparer->transition->layout, name)};
        PUSH(comparer->arena, &comparer->deltas, delta);
    }
    return *slot;
}

static void assume_old_gap(Comparer *comparer, const RenderOutput *old)
{
    remark_assumption(comparer,
                      "the old state of %s cannot be read in full, so what it may have held "
                      "counts as new",
                      path_shown(old->path));
}

static void depart(Comparer *comparer, const char *cluster, const Unit *unit)
{
    Delta *delta = delta_of(comparer, cluster);
    EACH (manifest, unit->before->output.manifests)
        PUSH(comparer->arena, &delta->old_manifests,
             (OldManifest){.manifest = manifest,
                           .delta = delta,
                           .selected = unit->selected,
                           .tentative = unit->tentative,
                           .held = unit->after && unit->after->output.incomplete,
                           .unit_gone = !unit->after,
                           .from_root = unit->is_root,
                           .shared = unit->shared,
                           .owner_file = unit->owner_file});
    const RenderOutput *output = &unit->before->output;
    if (unit->after || unit->tentative || !output->incomplete)
        return;
    PUSH(comparer->arena, &comparer->gaps_gone, output);
    if (!unit->selected || !wants_cluster(comparer, cluster))
        return;
    if (output->findings.count)
        assume_old_gap(comparer, output);
    EACH (skipped, output->skipped)
        remark_skip(comparer, skipped);
}

static void arrive(Comparer *comparer, const char *cluster, const Unit *unit)
{
    Delta *delta = delta_of(comparer, cluster);
    const RenderOutput *output = &unit->after->output;
    EACH (manifest, output->manifests)
        PUSH(comparer->arena, &delta->new_manifests,
             (NewManifest){.manifest = manifest,
                           .selected = unit->selected,
                           .by_input = unit->by_input,
                           .tentative = unit->tentative});
    if (unit->tentative)
        return;
    comparer->gave_up |= output->incomplete && unit->is_root;
    comparer->damaged |= output->incomplete && output->findings.count;
    if (output->incomplete && !unit->before && (output->findings.count || output->skipped.count))
        PUSH(comparer->arena, &comparer->gaps_come, output);
    if (!unit->selected)
        return;
    remark_output(comparer, cluster, output);
    if (unit->before && unit->before->output.incomplete &&
        output->manifests.count > unit->before->output.manifests.count &&
        wants_cluster(comparer, cluster))
        assume_old_gap(comparer, &unit->before->output);
}

static bool is_selected(const Comparer *comparer, const char *path)
{
    Strings narrowed = comparer->transition->narrowed;
    return !narrowed.count || path_within_any(path, narrowed);
}

static void gather_file(Comparer *comparer, FileEdit edit, bool tentative)
{
    const Transition *transition = comparer->transition;
    Renderer *renderer = &transition->state->reader->renderer;
    Unit unit = {.before = edit.before ? source_file_render(edit.before, renderer) : NULL,
                 .after = edit.after ? source_file_render(edit.after, renderer) : NULL,
                 .selected = (edit.before && is_selected(comparer, edit.before->entry->path)) ||
                             (edit.after && is_selected(comparer, edit.after->entry->path)),
                 .tentative = tentative};
    if (edit.before) {
        const ClusterList *owners =
            layout_owners(transition->old_layout, edit.before, comparer->arena);
        unit.shared = owners->count > 1;
        EACH (sources, *owners)
            depart(comparer, sources->name, &unit);
    }
    if (edit.after)
        EACH (sources, *layout_owners(transition->layout, edit.after, comparer->arena))
            arrive(comparer, sources->name, &unit);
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
        if (edit.after)
            PUSH(comparer->arena, &needed, edit.after);
    }
    source_files_prefetch(needed, transition->state->reader->selection->threads);
    EACH (file, unrelated)
        gather_file(comparer, (FileEdit){file, NULL}, false);
    EACH (edit, transition->advance->edits)
        gather_file(comparer, edit, false);
    EACH (file, transition->advance->released)
        gather_file(comparer, (FileEdit){NULL, file}, true);
}

static bool is_continuous(const Comparer *comparer)
{
    return comparer->transition->advance->former != NULL;
}

static bool may_be_reached(const Comparer *comparer, const Root *root)
{
    const Map *reached = &comparer->transition->advance->reached;
    bool may = map_get(reached, root->path) != NULL;
    EACH (path, root->also)
        may |= map_get(reached, path) != NULL;
    return may;
}

static bool root_is_affected(const Comparer *comparer, const Root *before, const Root *after)
{
    const Transition *transition = comparer->transition;
    Renders *renders = transition->state->renders;
    if (!is_continuous(comparer) || (before != after && root_digest(before) != root_digest(after)))
        return true;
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

static void gather_root(Comparer *comparer, const char *cluster, const Root *before,
                        const Root *after, bool tentative)
{
    const Transition *transition = comparer->transition;
    Renders *renders = transition->state->renders;
    Unit unit = {.tentative = tentative, .is_root = true};
    if (before)
        unit.before = transition->old_state ? renders_get(transition->old_state->renders, before)
                                            : renders_get_former(renders, before);
    unit.after = after ? renders_get(renders, after) : NULL;
    unit.selected = root_is_selected(comparer, before, unit.before) ||
                    root_is_selected(comparer, after, unit.after);
    unit.owner_file = before && !after ? before->defined_in : NULL;
    unit.by_input = after && !is_selected(comparer, after->path);
    if (before)
        depart(comparer, cluster, &unit);
    if (!after)
        return;
    arrive(comparer, cluster, &unit);
    map_add(comparer->arena, &delta_of(comparer, cluster)->changed_roots, after->name);
    EACH (read, unit.after->reads.entries)
        map_add(comparer->arena, &comparer->read, read.key);
    if (unit.after->output.incomplete)
        map_add(comparer->arena, &comparer->read,
                text_concat(comparer->arena, after->path, READ_TREE, ""));
}

/* Whether `snapshot` has a kustomization or chart where `root` stands. */
static bool stands_in(Comparer *comparer, Snapshot *snapshot, const Root *root)
{
    const Entry *directory =
        is_continuous(comparer) ? snapshot_find(snapshot, root->path, NULL) : NULL;
    Listing listing = directory ? entry_list(directory) : (Listing){0};
    for (size_t i = 0; i < listing.count; i++)
        if (listing.items[i]->kind == ENTRY_FILE && root_graph_tracks(listing.items[i]))
            return true;
    return false;
}

/* A base that nothing uses any more becomes a cluster, and a root that comes into use ceases to be
 * one. Neither creates or deletes anything by that alone. */
static void gather_plan(Comparer *comparer, const ClusterSources *before,
                        const ClusterSources *after)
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
            gather_root(comparer, either->name, old, root, false);
    }
    EACH (entry, old_roots.entries)
        if (entry.value)
            gather_root(comparer, either->name, entry.value, NULL,
                        before->kind == CLUSTER_ROOT &&
                            stands_in(comparer, transition->state->snapshot, entry.value));
}

static void gather_roots(Comparer *comparer)
{
    const Layout *old = comparer->transition->old_layout, *new = comparer->transition->layout;
    if (!new->has_roots && !(old && old->has_roots))
        return;
    EACH (sources, new->clusters)
        if (old || wants_cluster(comparer, sources->name))
            gather_plan(comparer, old == new ? sources : plan_in(old, sources->name), sources);
    EACH (sources, old && old != new ? old->clusters : (ClusterList){0})
        if (!plan_in(new, sources->name))
            gather_plan(comparer, sources, NULL);
}

/* A chart or broken file that has only moved hides nothing that was in sight before. */
static bool has_new_gap(const Comparer *comparer)
{
    Map gone = {0};
    EACH (output, comparer->gaps_gone)
        map_put(comparer->arena, &gone, path_name(output->path), output);
    EACH (output, comparer->gaps_come) {
        const RenderOutput *former = map_get(&gone, path_name(output->path));
        if (!former || former->manifests.count > output->manifests.count)
            return true;
    }
    return false;
}

void gather_deltas(Comparer *comparer)
{
    const Transition *transition = comparer->transition;
    EACH (change, transition->narrowed.count ? transition->step->changes : (EntryChanges){0})
        if (is_selected(comparer, (change.after ? change.after : change.before)->path))
            dirty_paths_add(comparer->arena, &comparer->selected, change);
    gather_files(comparer);
    gather_roots(comparer);
    comparer->newly_damaged = has_new_gap(comparer);
}
