/* One cluster's edits, and the rest of it on demand. */
#include "render/compare/delta.h"

typedef VECTOR(Rendered *) RenderedList;

typedef struct {
    Inventory inventory;
    Comparer *comparer;
    const Layout *layout;
    const Plan *plan;
    RenderedList wholes; /* context, what is held and the roots; later ones win */
    Map edited;          /* the set of their identities */
    Map answers;         /* from a namespace to its `Manifests *` */
    bool all_new;        /* every object of the files is an edit */
} ClusterInventory;

typedef struct {
    Arena *arena;
    const Map *edited;
    Map by_key;
} Collection;

static void collect(Collection *collection, const Manifest *manifest)
{
    const char *key = sendable(manifest)->key;
    if (!map_get(collection->edited, key))
        map_put(collection->arena, &collection->by_key, key, manifest);
}

static SourceFiles files_in(const ClusterInventory *own, const char *ns)
{
    Arena *arena = own->comparer->arena;
    SourceFiles files = {0};
    if (!own->all_new)
        EACH (file, plain_index_namespace(&own->comparer->transition->state->plain, ns))
            if (layout_sends(own->layout, own->plan, file, arena))
                PUSH(arena, &files, file);
    return files;
}

static Manifests unchanged(Inventory *inventory, const char *ns)
{
    ClusterInventory *own = (ClusterInventory *)inventory;
    Arena *arena = own->comparer->arena;
    Reader *reader = own->comparer->transition->state->reader;
    Manifests *answer = map_get(&own->answers, ns);
    if (answer)
        return *answer;

    Collection collection = {.arena = arena, .edited = &own->edited};
    EACH (rendered, own->wholes) {
        const Manifests *group = map_get(rendered_namespaces(rendered), ns);
        EACH (manifest, group ? *group : (Manifests){0})
            collect(&collection, manifest);
    }
    SourceFiles files = files_in(own, ns);
    source_files_prefetch(files, reader->selection->threads);
    EACH (file, files) {
        Rendered *rendered = source_file_render(file, &reader->renderer);
        /* One large file may serve thousands of namespaces. */
        const Manifests *group = map_get(rendered_namespaces(rendered), ns);
        EACH (manifest, group ? *group : (Manifests){0})
            collect(&collection, manifest);
    }
    answer = NEW(arena, Manifests);
    answer->items = NEW_ARRAY(arena, const Manifest *, collection.by_key.entries.count);
    EACH (entry, collection.by_key.entries)
        answer->items[answer->count++] = entry.value;
    *map_slot_copied(arena, &own->answers, ns) = answer;
    return *answer;
}

static Strings namespaces(Inventory *inventory)
{
    ClusterInventory *own = (ClusterInventory *)inventory;
    Arena *arena = own->comparer->arena;
    Map seen = {0};
    EACH (rendered, own->wholes)
        EACH (entry, rendered_namespaces(rendered)->entries)
            map_add(arena, &seen, entry.key);
    EACH (entry, own->comparer->transition->state->plain.namespaces.entries)
        if (files_in(own, entry.key).count)
            map_add(arena, &seen, entry.key);
    Strings names = {0};
    EACH (entry, seen.entries)
        if (*entry.key)
            PUSH(arena, &names, entry.key);
    SORT(arena, names, strings_compare);
    return names;
}

static bool is_written_within(Node node, Strings paths)
{
    if (node.value->origin && path_within_any(node.value->origin->path, paths))
        return true;
    for (size_t i = 0; i < node_count(node); i++)
        if (is_written_within(node_at(node, i), paths))
            return true;
    return false;
}

/* Of a root's objects, one whose own file has changed elsewhere is not the PATHs' doing. */
static bool is_beside_the_paths(const Transition *transition, const Arrival *arrival)
{
    return arrival->by_input && arrival->before &&
           map_get(&transition->advance->stir, sendable(arrival->manifest)->file) &&
           !is_written_within(arrival->before->object, transition->narrowed) &&
           !is_written_within(arrival->manifest->object, transition->narrowed);
}

static void add_edit(ClusterInventory *own, ManifestEdit edit)
{
    Comparer *comparer = own->comparer;
    const Sendable *either = sendable(edit.after ? edit.after : edit.before);
    if (!reader_excludes(comparer->transition->state->reader, either->file, comparer->arena) &&
        map_add(comparer->arena, &own->edited, either->key))
        PUSH(comparer->arena, &own->inventory.edits, edit);
}

static void add_arrivals(ClusterInventory *own, const Delta *delta)
{
    const Transition *transition = own->comparer->transition;
    size_t distinct = 0;
    EACH_REF (arrival, delta->arrivals) {
        if (arrival->superseded)
            continue;
        distinct++;
        bool edited = arrival->before ? manifest_is_edited(arrival->before, arrival->manifest)
                                      : !arrival->tentative;
        if (edited && arrival->selected && !is_beside_the_paths(transition, arrival))
            add_edit(own, (ManifestEdit){arrival->before, arrival->manifest});
    }
    own->all_new = !transition->old_layout && own->inventory.edits.count == distinct;
}

static bool is_held(const Comparer *comparer, const Departure *departure)
{
    return departure->held || (departure->unit_gone && comparer->newly_damaged) ||
           (departure->unit_gone && departure->from_root && comparer->damaged);
}

static Rendered *add_departures(ClusterInventory *own, Delta *delta)
{
    Comparer *comparer = own->comparer;
    Rendered *held =
        rendered_new(comparer->arena, &comparer->transition->state->reader->renderer, "");
    EACH_REF (departure, delta->departures) {
        if (departure->taken || departure->tentative)
            continue;
        if (is_held(comparer, departure)) {
            PUSH(comparer->arena, &held->output.manifests, departure->manifest);
            if (!departure->held && departure->selected)
                remark_skip(comparer, (Skipped){sendable(departure->manifest)->file,
                                                "its objects are not taken for deleted, since they "
                                                "may have moved into what could not be read"});
        } else if (departure->selected) {
            const Manifest *twin = steady_manifest(comparer, delta, departure->manifest);
            if (!twin || !node_equal(twin->object, departure->manifest->object))
                add_edit(own, (ManifestEdit){departure->manifest, twin});
        }
    }
    return held;
}

static void add_supplements(ClusterInventory *own)
{
    Arena *arena = own->comparer->arena;
    EACH (supplement, own->comparer->transition->supplements) {
        if (supplement.cluster && !text_equal(supplement.cluster, own->inventory.cluster))
            continue;
        if (supplement.live)
            own->inventory.live = supplement.objects->output.manifests;
        else
            PUSH(arena, &own->wholes, supplement.objects);
    }
}

static void add_roots(ClusterInventory *own, Roots roots)
{
    Comparer *comparer = own->comparer;
    Strings partial = {0};
    EACH (root, roots) {
        Rendered *rendered = renders_get(comparer->transition->state->renders, root);
        comparer->reading->objects += rendered->output.manifests.count;
        if (!own->all_new)
            PUSH(comparer->arena, &own->wholes, rendered);
        if (rendered->output.incomplete)
            PUSH(comparer->arena, &partial, root->name);
    }
    own->inventory.incomplete = partial.count > 0;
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

Inventory *inventory_of(Comparer *comparer, Delta *delta)
{
    const Transition *transition = comparer->transition;
    ClusterInventory *own = NEW(comparer->arena, ClusterInventory);
    *own = (ClusterInventory){
        .inventory = {.cluster = delta->name, .unchanged = unchanged, .namespaces = namespaces},
        .comparer = comparer,
        .layout = delta->after ? transition->layout : transition->old_layout,
        .plan = delta->after ? delta->after : delta->before};
    add_arrivals(own, delta);
    Rendered *held = add_departures(own, delta);
    if (!own->inventory.edits.count)
        return NULL;
    add_supplements(own);
    PUSH(comparer->arena, &own->wholes, held);
    add_roots(own, delta->after ? delta->after->roots : (Roots){0});
    return &own->inventory;
}
