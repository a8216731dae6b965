/* Which old manifest each new one succeeds: in its cluster, or in one that was renamed or split. */
#include "generated/catalogue/input.h"
#include "workspace/compare/delta.h"

/* Renamed clusters keep their order, so the best candidate is among the first that are free. */
enum { MOST_CANDIDATES = 64 };

/* The old manifests of one identity. */
typedef struct {
    VECTOR(OldManifest *) all;
    size_t first_free;
    NewManifest *last_new_manifest;
} SameIdentity;

static SameIdentity *same_identity_as(Arena *arena, Map *map, const Manifest *manifest)
{
    return map_ensure(arena, map, rendered_manifest(manifest)->key, sizeof(SameIdentity));
}

static bool same_file(const Manifest *a, const Manifest *b)
{
    return text_equal(rendered_manifest(a)->file, rendered_manifest(b)->file);
}

static const Manifest *steady_in_files(Comparer *comparer, const Layout *layout,
                                       const ClusterSources *sources, const Manifest *like)
{
    State *state = comparer->transition->state;
    if (!comparer->transition->advance->former)
        return NULL;
    EACH (file, plain_index_holders(&state->plain, rendered_manifest(like)->key)) {
        bool sent = sources ? layout_sends(layout, sources, file, comparer->arena)
                            : text_equal(file->entry->origin.path, rendered_manifest(like)->file) &&
                                  layout_owners(layout, file, comparer->arena)->count;
        if (sent && file->generation != state->generation)
            return rendered_find(source_file_render(file, &state->reader->renderer),
                                 rendered_manifest(like)->key);
    }
    return NULL;
}

const Manifest *steady_manifest(Comparer *comparer, Delta *delta, const Manifest *like)
{
    const Transition *transition = comparer->transition;
    if (!delta->after)
        return NULL;
    if (!delta->steady) {
        delta->steady = NEW(comparer->arena, Map);
        EACH (root, delta->after->roots)
            if (!map_get(&delta->changed_roots, root->name) && !root->is_chart)
                EACH (manifest, renders_get(transition->state->renders, root)->output.manifests)
                    map_put(comparer->arena, delta->steady, rendered_manifest(manifest)->key,
                            manifest);
    }
    const Manifest *found = map_get(delta->steady, rendered_manifest(like)->key);
    return found ? found : steady_in_files(comparer, transition->layout, delta->after, like);
}

static void report_duplicate(Comparer *comparer, const Delta *delta, const NewManifest *added,
                             const Manifest *other)
{
    const Manifest *own = added->manifest;
    if (!added->selected || added->unit->tentative || node_equal(own->object, other->object) ||
        !node_has(own->object, "/metadata/name"))
        return;
    Finding *finding =
        finding_new(comparer->arena, RULE_INPUT_DUPLICATE,
                    node_location(node_get(own->object, "/metadata/name")),
                    "%s is described twice, and differently: only this manifest is checked",
                    identity_text(comparer->arena, own->id));
    finding->object = own->id;
    if ((delta->after && !delta->after->applied) ||
        (may_hold_tests(comparer, delta->after) &&
         path_is_test_data(location_file(finding->location))))
        finding->level = LEVEL_NOTE;
    finding_relate(finding, node_get(other->object, "/metadata/name"), "the other manifest");
    remark_finding(comparer, delta->name, finding);
}

static void pair_within(Comparer *comparer, Delta *delta)
{
    Arena *scratch = arena_new();
    Map by_key = {0};
    EACH_REF (removed, delta->old_manifests)
        PUSH(scratch, &same_identity_as(scratch, &by_key, removed->manifest)->all, removed);
    EACH_REF (added, delta->new_manifests) {
        SameIdentity *same = same_identity_as(scratch, &by_key, added->manifest);
        NewManifest *earlier = same->last_new_manifest;
        same->last_new_manifest = added;
        if (earlier) {
            comparer->needs_parsing |=
                manifest_is_unparsed(earlier->manifest) || manifest_is_unparsed(added->manifest);
            earlier->superseded = true;
            added->before = earlier->before;
            if (same->all.count < 2)
                report_duplicate(comparer, delta, added, earlier->manifest);
            continue;
        }
        EACH (removed, same->all) {
            removed->taken = true;
            added->before = removed->manifest;
            added->selected |= removed->unit->selected;
        }
    }
    arena_free(scratch);
}

static bool is_rest(const ClusterSources *sources)
{
    return sources && sources->kind == CLUSTER_REST;
}

/* Between two clusters that both go on, a move is a deletion and a creation. */
static bool may_succeed(const Delta *delta, const OldManifest *removed)
{
    const Delta *from = removed->delta;
    /* Files that lose their owner are a cluster by themselves, but nothing applies them. */
    if (from == delta || (removed->unit->owner_file && delta->after->kind != CLUSTER_DECLARED))
        return false;
    return !delta->before || (!removed->unit->tentative &&
                              (!from->after || is_rest(from->before) || is_rest(delta->after)));
}

static int likeness(const Delta *delta, const NewManifest *added, const OldManifest *removed)
{
    return 8 * same_file(added->manifest, removed->manifest) +
           4 * text_equal(path_name(delta->name), path_name(removed->delta->name)) +
           2 * !manifest_is_edited(removed->manifest, added->manifest) + !removed->taken;
}

static bool has_owner(const Unit *unit)
{
    return unit->root && unit->root->owner.id.kind;
}

static void take(OldManifest *removed, bool in_file)
{
    removed->taken = true;
    removed->stayed_put |= in_file;
}

/* An identity that a cluster was sent twice is one object there. Such manifests are neighbours. */
static void take_with_duplicates(SameIdentity *same, size_t at)
{
    OldManifest **all = same->all.items;
    const Delta *from = all[at]->delta;
    while (at && all[at - 1]->delta == from)
        at--;
    for (; at < same->all.count && all[at]->delta == from; at++)
        all[at]->taken = true;
}

/* What stays in its file has the first claim: a copy of it elsewhere is a new object. */
static void pair_across(Comparer *comparer, const Delta *delta, NewManifest *added,
                        SameIdentity *same, bool in_file)
{
    while (same->first_free + 1 < same->all.count && same->all.items[same->first_free]->taken)
        same->first_free++;
    size_t from = same->all.count > MOST_CANDIDATES ? same->first_free : 0;
    OldManifest *best = NULL;
    size_t best_at = 0;
    for (size_t i = from; i < same->all.count && i < from + MOST_CANDIDATES; i++) {
        OldManifest *removed = same->all.items[i];
        bool fits = in_file ? same_file(added->manifest, removed->manifest) : !removed->stayed_put;
        if (fits && may_succeed(delta, removed) &&
            (!best || likeness(delta, added, removed) > likeness(delta, added, best))) {
            best = removed;
            best_at = i;
        }
    }
    if (!best)
        return;
    /* What nothing applied is in no cluster, so an owner that takes it on creates it. */
    if (best->delta->before->applied || !has_owner(added->unit))
        added->before = best->manifest;
    if (added->before && has_owner(added->unit) &&
        !comparer->transition->old_layout->has_definitions)
        remark_assumption(
            comparer,
            "the manifests that Flux or Argo CD now takes over were applied by other means before");
    added->selected |= best->unit->selected;
    /* A plain file that several clusters shared has left them all. */
    if (best->unit->shared && !best->taken)
        EACH (removed, same->all)
            if (removed->manifest == best->manifest)
                take(removed, in_file);
    take(best, in_file);
    if (!in_file)
        take_with_duplicates(same, best_at);
}

/* Where roots are only guessed to be clusters, two that go and one that comes with the same objects
 * are a reorganisation. */
static void take_merged(const Delta *delta, const NewManifest *added, const SameIdentity *same)
{
    if (delta->before || same->all.count > MOST_CANDIDATES)
        return;
    EACH (removed, same->all)
        if (!removed->delta->after && removed->delta->before->kind == CLUSTER_ROOT &&
            !manifest_is_edited(removed->manifest, added->manifest))
            removed->taken = true;
}

static void pair_all_across(Comparer *comparer)
{
    Map by_key = {0};
    EACH (delta, comparer->deltas)
        EACH_REF (removed, delta->old_manifests)
            if (!removed->taken)
                PUSH(comparer->arena,
                     &same_identity_as(comparer->arena, &by_key, removed->manifest)->all, removed);
    for (int in_file = 1; by_key.entries.count && in_file >= 0; in_file--) {
        EACH (delta, comparer->deltas) {
            EACH_REF (added, delta->new_manifests) {
                SameIdentity *same = map_get(&by_key, rendered_manifest(added->manifest)->key);
                if (same && !added->before && !added->superseded)
                    pair_across(comparer, delta, added, same, in_file);
            }
        }
    }
    EACH (delta, comparer->deltas) {
        EACH_REF (added, delta->new_manifests) {
            const SameIdentity *same = map_get(&by_key, rendered_manifest(added->manifest)->key);
            if (same && added->before)
                take_merged(delta, added, same);
        }
    }
}

/* An object that seems new may stand in a file that did not change. */
static void pair_with_steady(Comparer *comparer, Delta *delta, NewManifest *added)
{
    added->before = steady_manifest(comparer, delta, added->manifest);
    if (added->before)
        report_duplicate(comparer, delta, added, added->before);
    else if (!delta->before)
        added->before =
            steady_in_files(comparer, comparer->transition->old_layout, NULL, added->manifest);
}

void pair_deltas(Comparer *comparer)
{
    EACH (delta, comparer->deltas)
        pair_within(comparer, delta);
    if (!comparer->transition->old_layout)
        return;
    pair_all_across(comparer);
    EACH (delta, comparer->deltas)
        EACH_REF (added, delta->new_manifests)
            if (!added->before && !added->superseded && wants_cluster(comparer, delta->name))
                pair_with_steady(comparer, delta, added);
}
