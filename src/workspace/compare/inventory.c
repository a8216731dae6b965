/* One cluster's edits. */
#include "render/renderers.h"
#include "workspace/compare/unchanged.h"

bool is_written_within(Node node, Strings paths)
{
    if (node.value->origin && path_within_any(node.value->origin->path, paths))
        return true;
    for (size_t i = 0; i < node_count(node); i++)
        if (is_written_within(node_at(node, i), paths))
            return true;
    return false;
}

/* Of a root's objects, one whose own file has changed elsewhere is not the PATHs' doing. */
static bool is_beside_the_paths(const Transition *transition, const NewManifest *added)
{
    return added->unit->by_input && added->before &&
           map_get(&transition->advance->dirty, rendered_manifest(added->manifest)->file) &&
           !is_written_within(added->before->object, transition->narrowed) &&
           !is_written_within(added->manifest->object, transition->narrowed);
}

static bool is_followed(const Comparer *comparer, const char *key)
{
    const Layout *old = comparer->transition->old_layout;
    return map_get(&comparer->transition->layout->followed, key) ||
           (old && map_get(&old->followed, key));
}

static void add_edit(ClusterInventory *own, Unit *unit, ManifestEdit edit)
{
    Comparer *comparer = own->comparer;
    const RenderedManifest *either = rendered_manifest(edit.after ? edit.after : edit.before);
    if (reader_excludes(comparer->transition->state->reader, either->file, comparer->arena) ||
        !map_add(comparer->arena, &own->edited, either->key))
        return;
    edit.owner = unit->root && unit->root->owner.id.kind ? &unit->root->owner : NULL;
    map_add(comparer->arena, &own->edited_namespaces, either->manifest.id.ns);
    PUSH(comparer->arena, &own->inventory.edits, edit);
    PUSH(comparer->arena, &unit->edits, edit);
    map_add(comparer->arena, &comparer->edited_files, either->file);
    if (edit.before)
        map_add(comparer->arena, &comparer->edited_files, rendered_manifest(edit.before)->file);
    Identity id = either->manifest.id;
    const char *unpredicted = is_followed(comparer, either->key) ? NULL : gitops_unpredicted(id);
    if (unpredicted)
        remark_skip(
            comparer,
            (Skipped){either->file, text_concat(comparer->arena, identity_text(comparer->arena, id),
                                                ": ", unpredicted)});
}

static void add_new_manifests(ClusterInventory *own, const Delta *delta)
{
    const Transition *transition = own->comparer->transition;
    size_t distinct = 0;
    if (!transition->old_layout) {
        RESERVE(own->comparer->arena, &own->inventory.edits, delta->new_manifests.count);
        map_reserve(own->comparer->arena, &own->edited, delta->new_manifests.count);
    }
    EACH_REF (added, delta->new_manifests) {
        if (added->superseded)
            continue;
        distinct++;
        bool edited = added->before
                          ? added->reinstalled || manifest_is_edited(added->before, added->manifest)
                          : !added->unit->tentative;
        if (edited && added->selected && !is_beside_the_paths(transition, added))
            add_edit(own, added->unit,
                     (ManifestEdit){.before = added->before, .after = added->manifest});
    }
    own->all_new = !transition->old_layout && own->inventory.edits.count == distinct;
}

/* Argo CD starts no sync for removals that it may not prune. */
static bool starts_sync(const Unit *unit)
{
    EACH (edit, unit->edits)
        if (edit.after || !(edit.before->apply & APPLY_NO_PRUNE))
            return true;
    return false;
}

static void add_resent_manifests(ClusterInventory *own, const Delta *delta)
{
    EACH_REF (added, delta->new_manifests)
        if (added->manifest->apply & APPLY_EVERY_SYNC && added->before && !added->superseded &&
            added->selected && starts_sync(added->unit))
            add_edit(own, added->unit,
                     (ManifestEdit){.before = added->before, .after = added->manifest});
}

/* Whether a definition in this file has come to lead where nothing can be read. */
static bool is_newly_skipped(const Transition *transition, const char *file)
{
    size_t now = 0, before = 0;
    EACH (skipped, transition->layout->skipped)
        now += text_equal(skipped.file, file);
    EACH (skipped, transition->old_layout->skipped)
        before += text_equal(skipped.file, file);
    return now > before;
}

/* Once its owner is gone, whether an object is pruned depends on how that owner is deleted. */
bool is_pruned(const OldManifest *removed)
{
    const Unit *unit = removed->unit;
    if (unit->after && unit->root && unit->root->keeps_last_objects &&
        !unit->after->output.manifests.count && !unit->after->output.holes.count)
        return false;
    if (unit->after && unit->root && unit->root->prunes_leftovers &&
        removed->manifest->apply & APPLY_PRUNED_LATER)
        return true;
    return !(removed->manifest->apply & (unit->owner_file ? APPLY_OUTLIVES_OWNER : APPLY_NO_PRUNE));
}

static const Manifest *as_removed(Arena *arena, const OldManifest *removed)
{
    RenderedManifest *copy =
        arena_copy(arena, rendered_manifest(removed->manifest), sizeof(RenderedManifest));
    copy->manifest.apply &= ~(unsigned)APPLY_NO_PRUNE;
    copy->manifest.apply |= is_pruned(removed) ? 0 : APPLY_NO_PRUNE;
    return &copy->manifest;
}

static bool is_held(const Comparer *comparer, const OldManifest *removed)
{
    if (removed->unit->owner_file &&
        (comparer->gave_up || is_newly_skipped(comparer->transition, removed->unit->owner_file)))
        return true;
    if (removed->unit->after)
        return unit_may_hide_objects(removed->unit);
    return comparer->newly_damaged || (removed->unit->root && comparer->damaged);
}

static Rendered *add_old_manifests(ClusterInventory *own, Delta *delta)
{
    Comparer *comparer = own->comparer;
    Rendered *held =
        rendered_new(comparer->arena, &comparer->transition->state->reader->renderer, "");
    EACH_REF (removed, delta->old_manifests) {
        if (removed->taken || removed->unit->tentative)
            continue;
        if (is_held(comparer, removed)) {
            RenderedManifest *copy = arena_copy(
                comparer->arena, rendered_manifest(removed->manifest), sizeof(RenderedManifest));
            copy->manifest.is_presumed = true;
            PUSH(comparer->arena, &held->output.manifests, &copy->manifest);
            if (!removed->unit->after && removed->unit->selected)
                remark_skip(comparer, (Skipped){rendered_manifest(removed->manifest)->file,
                                                "its objects are not taken for deleted, since they "
                                                "may have moved into what could not be read"});
        } else if (removed->unit->selected) {
            const Manifest *twin = steady_manifest(comparer, delta, removed->manifest);
            if (!twin || !node_equal(twin->object, removed->manifest->object))
                add_edit(
                    own, removed->unit,
                    (ManifestEdit){.before = as_removed(comparer->arena, removed), .after = twin});
            if (twin)
                report_shared_owner(comparer, removed, twin);
        }
    }
    return held;
}

static void add_extra_inputs(ClusterInventory *own)
{
    EACH (extra, own->comparer->transition->extra_inputs) {
        if (extra.cluster && !text_equal(extra.cluster, own->inventory.cluster))
            continue;
        if (extra.live)
            own->inventory.live = extra.objects->output.manifests;
        else
            unchanged_add(own, extra.objects);
    }
}

static void add_root(ClusterInventory *own, const Root *root, Rendered *rendered, Strings *partial)
{
    Comparer *comparer = own->comparer;
    comparer->reading->objects += rendered->output.manifests.count;
    anchors_add_unchanged(comparer, own->inventory.cluster, rendered);
    if (!own->all_new)
        unchanged_add(own, rendered);
    if (!rendered->output.incomplete && !rendered->output.holes.count)
        return;
    PUSH(comparer->arena, partial, root->name);
    own->inventory.is_partial |= !root->is_chart;
    if (root->default_ns)
        strings_add_once(comparer->arena, &own->inventory.partial_namespaces, root->default_ns);
    EACH (ns, rendered_namespaces(rendered)->entries)
        strings_add_once(comparer->arena, &own->inventory.partial_namespaces, ns.key);
}

static void add_roots(ClusterInventory *own, const Delta *delta)
{
    Comparer *comparer = own->comparer;
    Strings partial = {0};
    Roots charts = {0};
    EACH (root, delta->after ? delta->after->roots : (Roots){0}) {
        Rendered *changed = map_get(&delta->changed_roots, root->name);
        if (root->is_chart && !changed)
            PUSH(comparer->arena, &charts, root);
        else
            add_root(own, root, changed ? changed : renders_take(request_after(comparer, root)),
                     &partial);
    }
    RenderRequests needed = needed_charts(own, charts);
    renders_prefetch(needed, comparer->transition->state->reader->selection->threads);
    EACH (request, needed)
        add_root(own, request.root, renders_take(request), &partial);
    if (!partial.count)
        return;
    const char *others =
        partial.count == 1
            ? ""
            : text_concat(comparer->arena, " and ",
                          text_count(comparer->arena, (int64_t)partial.count - 1, "other root"),
                          "");
    remark_assumption(comparer,
                      "what is not rendered of %s%s uses no quota and sets no policy in cluster %s",
                      partial.items[0], others, own->inventory.cluster);
}

bool may_hold_tests(const Comparer *comparer, const ClusterSources *sources)
{
    EACH (path, comparer->transition->narrowed)
        if (path_is_test_data(path))
            return false;
    return sources && sources->kind != CLUSTER_DECLARED && is_continuous(comparer);
}

Inventory *inventory_of(Comparer *comparer, Delta *delta)
{
    const Transition *transition = comparer->transition;
    ClusterInventory *own = NEW(comparer->arena, ClusterInventory);
    *own =
        (ClusterInventory){.inventory = {.cluster = delta->name,
                                         .unchanged = unchanged_in,
                                         .unchanged_namespace_objects = unchanged_namespace_objects,
                                         .unchanged_of_kind = unchanged_of_kind,
                                         .namespaces = unchanged_namespaces,
                                         .schema_elsewhere = schema_in_repository},
                           .comparer = comparer,
                           .layout = delta->after ? transition->layout : transition->old_layout,
                           .sources = delta->after ? delta->after : delta->before};
    own->inventory.parse_siblings = comparer->has_unparsed ? unparsed_parse_siblings : NULL;
    own->inventory.needs_parsing = comparer->needs_parsing;
    own->inventory.former_names = own->sources->former_names;
    own->inventory.unapplied = !own->sources->applied;
    own->inventory.is_new = !delta->before && is_continuous(comparer);
    own->inventory.may_hold_tests = may_hold_tests(comparer, own->sources);
    mark_reinstalled(comparer, delta);
    mark_replaced_once_more(comparer, delta);
    add_new_manifests(own, delta);
    Rendered *held = add_old_manifests(own, delta);
    add_resent_manifests(own, delta);
    report_new_owners(comparer, delta);
    if (!own->inventory.edits.count)
        return NULL;
    add_extra_inputs(own);
    unchanged_add(own, held);
    add_roots(own, delta);
    return &own->inventory;
}
