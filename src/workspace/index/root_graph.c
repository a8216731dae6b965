#include "workspace/index/root_graph.h"

#include "render/helm/chart.h"
#include "render/renderers.h"

#define CHART_FILE "Chart.yaml"
/* Among the references of a kustomization that may read what it does not name. */
#define ANY_PATH "*"

/* A kustomization or a link. */
typedef struct {
    Arena *arena;
    const Entry *entry;
    const char *path; /* that others name it by: a kustomization's directory */
    Strings references;
    Strings plugin_files; /* those of the references that name others */
    bool passive;         /* what it names is in use only if it is itself */
    bool component;       /* never a root, as a Component or a library chart is not */
    bool is_open;         /* it may give objects that none of its references shows */
    bool chart;
} Referrer;

typedef VECTOR(Referrer *) Referrers;

struct RootGraph {
    Arena *arena;
    Map by_file;        /* to Referrer */
    Map kustomizations; /* directory to Referrer */
    Map charts;         /* directory to Entry */
    Map referrers;      /* path to Referrers */
};

static void free_referrers(void *graph)
{
    EACH (entry, ((RootGraph *)graph)->by_file.entries)
        if (entry.value)
            arena_free(((Referrer *)entry.value)->arena);
}

RootGraph *root_graph_new(Arena *arena)
{
    RootGraph *graph = NEW(arena, RootGraph);
    graph->arena = arena;
    arena_defer(arena, free_referrers, graph);
    return graph;
}

bool is_kustomization_name(const char *name)
{
    return TEXT_IS_ONE_OF(name, "kustomization.yaml", "kustomization.yml", "Kustomization");
}

bool root_graph_tracks(const Entry *entry)
{
    return entry && (entry->kind == ENTRY_LINK ||
                     (entry->kind == ENTRY_FILE &&
                      (is_kustomization_name(entry->name) || text_equal(entry->name, CHART_FILE))));
}

/* Flux's own Kustomization objects are often kept under the same name. */
static bool is_kustomization(const Entry *entry)
{
    if (!is_kustomization_name(entry->name))
        return false;
    const char *api_version = node_text_at(entry_first_document(entry), "/apiVersion");
    return !text_starts_with(api_version, "kustomize.toolkit.fluxcd.io/");
}

static Referrer *referrer_new(Snapshot *snapshot, const Entry *entry, bool excluded)
{
    enum { TYPICAL_SIZE = 512 };
    bool link = entry->kind == ENTRY_LINK;
    bool chart = !link && text_equal(entry->name, CHART_FILE);
    if (!link && !chart && !is_kustomization(entry))
        return NULL;
    Arena *arena = arena_new_sized(TYPICAL_SIZE);
    const char *directory = path_parent(arena, entry->path);
    Referrer *made = NEW(arena, Referrer);
    *made = (Referrer){arena, entry, link ? entry->path : directory, .passive = link || excluded};
    if (link) {
        const char *target = entry_bytes(arena, entry, &(Error){.arena = arena}).data;
        if (target)
            PUSH(arena, &made->references, path_join(arena, directory, target));
    } else if (chart) {
        made->chart = true;
        made->references = chart_local_dependencies(arena, directory, entry_first_document(entry));
        made->component = node_is(node_get(entry_first_document(entry), "/type"), "library");
    } else {
        KustomizeReferences found = kustomize_references(arena, snapshot, entry);
        made->references = found.paths;
        made->plugin_files = found.plugin_files;
        made->is_open = found.names_remote || found.reads_more;
        if (found.reads_more)
            PUSH(arena, &made->references, ANY_PATH);
        made->component = node_is(node_get(entry_first_document(entry), "/kind"), "Component");
    }
    return made;
}

static Referrers referrers_of(const RootGraph *graph, const char *path)
{
    const Referrers *found = map_get(&graph->referrers, path);
    return found ? *found : (Referrers){0};
}

static void attach(RootGraph *graph, Referrer *referrer)
{
    Arena *arena = graph->arena;
    *map_slot_copied(arena, &graph->by_file, referrer->entry->path) = referrer;
    if (referrer->entry->kind == ENTRY_FILE && !referrer->chart)
        *map_slot_copied(arena, &graph->kustomizations, referrer->path) = referrer;
    EACH (path, referrer->references) {
        void **slot = map_slot_copied(arena, &graph->referrers, path);
        Referrers *all = *slot = *slot ? *slot : NEW(arena, Referrers);
        PUSH(arena, all, referrer);
    }
}

static void detach(RootGraph *graph, const Referrer *referrer)
{
    map_put(graph->arena, &graph->by_file, referrer->entry->path, NULL);
    if (map_get(&graph->kustomizations, referrer->path) == referrer)
        map_put(graph->arena, &graph->kustomizations, referrer->path, NULL);
    EACH (path, referrer->references) {
        Referrers *all = map_get(&graph->referrers, path);
        size_t at = 0;
        while (all->items[at] != referrer)
            at++;
        all->items[at] = all->items[--all->count];
    }
}

static bool refer_alike(const Referrer *a, const Referrer *b)
{
    if (!a || !b || a->references.count != b->references.count || a->component != b->component ||
        a->entry->kind != b->entry->kind)
        return false;
    EACH (path, a->references)
        if (!text_equal(path, b->references.items[path_at.index]))
            return false;
    return true;
}

static void unsettle(const Referrer *referrer, bool stays, Arena *arena, Strings *unsettled)
{
    if (!referrer)
        return;
    PUSH(arena, unsettled, text_copy(arena, stays ? referrer->entry->path : referrer->path));
    EACH (path, referrer->references)
        if (!text_equal(path, ANY_PATH) && !path_within(path, referrer->path))
            PUSH(arena, unsettled, text_copy(arena, path));
}

void root_graph_update(RootGraph *graph, Snapshot *snapshot, EntryChange change, bool excluded,
                       Arena *arena, Strings *unsettled)
{
    const Entry *either = change.after ? change.after : change.before;
    if (!either)
        return;
    if (text_equal(either->name, CHART_FILE)) {
        const char *directory = path_parent(arena, either->path);
        *map_slot_copied(graph->arena, &graph->charts, directory) = (void *)change.after;
        if (!change.before || !change.after)
            PUSH(arena, unsettled, directory);
    }
    Referrer *old = map_get(&graph->by_file, either->path);
    Referrer *new =
        root_graph_tracks(change.after) ? referrer_new(snapshot, change.after, excluded) : NULL;
    if (!refer_alike(old, new)) {
        bool stays = old && new && old->entry->kind == new->entry->kind;
        unsettle(old, stays, arena, unsettled);
        unsettle(new, stays, arena, unsettled);
    }
    if (old) {
        detach(graph, old);
        arena_free(old->arena);
    }
    if (new)
        attach(graph, new);
}

void root_graph_update_plugin(RootGraph *graph, Snapshot *snapshot, const char *path, Arena *arena,
                              Strings *unsettled)
{
    Strings files = {0};
    EACH (referrer, referrers_of(graph, path))
        EACH (plugin_file, referrer->plugin_files)
            if (text_equal(plugin_file, path))
                PUSH(arena, &files, referrer->entry->path);
    EACH (file, files) {
        const Referrer *referrer = map_get(&graph->by_file, file);
        root_graph_update(graph, snapshot, (EntryChange){referrer->entry, referrer->entry},
                          referrer->passive, arena, unsettled);
    }
}

const Entry *root_graph_kustomization(const RootGraph *graph, const char *directory)
{
    const Referrer *found = map_get(&graph->kustomizations, directory);
    return found ? found->entry : NULL;
}

static bool is_used(const RootGraph *graph, const char *path, int passive_steps_left)
{
    EACH (referrer, referrers_of(graph, path)) {
        if (text_equal(referrer->path, path))
            continue;
        if (!referrer->passive ||
            (passive_steps_left && is_used(graph, referrer->path, passive_steps_left - 1)))
            return true;
    }
    return false;
}

enum { MOST_PASSIVE_STEPS = 2 };

static bool lies_under(const Map *directories, const char *path, Arena *scratch)
{
    while (directories->entries.count && *path) {
        path = path_parent(scratch, path);
        if (map_get(directories, path))
            return true;
    }
    return false;
}

bool root_graph_in_chart(const RootGraph *graph, const char *path, Arena *scratch)
{
    return lies_under(&graph->charts, path, scratch);
}

bool root_graph_lists(const RootGraph *graph, const char *file)
{
    return is_used(graph, file, MOST_PASSIVE_STEPS);
}

bool root_graph_covers(const RootGraph *graph, const char *file, Arena *scratch)
{
    return lies_under(&graph->kustomizations, file, scratch) ||
           root_graph_in_chart(graph, file, scratch) || root_graph_lists(graph, file);
}

/* Adds to the set `used` all that the kustomization or link at `path` names, at any depth. */
static void add_used_by(const RootGraph *graph, const char *path, Arena *arena, Map *used)
{
    for (size_t next = used->entries.count;; path = used->entries.items[next++].key) {
        const Referrer *referrer = map_get(&graph->kustomizations, path);
        referrer = referrer ? referrer : map_get(&graph->by_file, path);
        EACH (named, referrer ? referrer->references : (Strings){0})
            if (map_get(&graph->kustomizations, named) || map_get(&graph->by_file, named))
                map_add(arena, used, named);
        if (next == used->entries.count)
            return;
    }
}

/* Kustomizations that only name each other have no root, so none of them would be built and their
 * fault would pass. The first of each such cycle becomes a root. */
static void add_cycle_roots(const RootGraph *graph, Strings bases, Arena *arena, Strings *roots)
{
    Map used = {0};
    EACH (root, *roots)
        add_used_by(graph, root, arena, &used);
    Strings unused = {0};
    EACH (base, bases)
        if (!map_get(&used, base))
            PUSH(arena, &unused, base);
    SORT(arena, unused, strings_compare);
    EACH (base, unused) {
        Map own = {0};
        if (!map_get(&used, base))
            add_used_by(graph, base, arena, &own);
        if (map_get(&own, base) && !root_graph_in_chart(graph, base, arena)) {
            PUSH(arena, roots, base);
            add_used_by(graph, base, arena, &used);
        }
    }
}

Strings root_graph_roots(const RootGraph *graph, Arena *arena)
{
    Strings roots = {0}, bases = {0};
    EACH (entry, graph->kustomizations.entries) {
        const Referrer *own = entry.value;
        if (!own || own->passive || own->component)
            continue;
        if (is_used(graph, entry.key, MOST_PASSIVE_STEPS))
            PUSH(arena, &bases, entry.key);
        else if (!root_graph_in_chart(graph, entry.key, arena))
            PUSH(arena, &roots, entry.key);
    }
    add_cycle_roots(graph, bases, arena, &roots);
    SORT(arena, roots, strings_compare);
    return roots;
}

static bool is_part_of_another(const RootGraph *graph, const Entry *metadata, const char *directory)
{
    const Referrer *own = map_get(&graph->by_file, metadata->path);
    return (own && own->component) || is_used(graph, directory, MOST_PASSIVE_STEPS);
}

Strings root_graph_charts(const RootGraph *graph, Arena *arena)
{
    Strings charts = {0};
    EACH (entry, graph->charts.entries)
        if (entry.value && !root_graph_in_chart(graph, entry.key, arena) &&
            !root_graph_kustomization(graph, entry.key) &&
            !is_part_of_another(graph, entry.value, entry.key))
            PUSH(arena, &charts, entry.key);
    SORT(arena, charts, strings_compare);
    return charts;
}

/* Whatever is named through a link may be its target, or lie within that. */
static void add_named_through(const RootGraph *graph, const char *path, Arena *arena, Map *reached)
{
    const Referrer *link = map_get(&graph->by_file, path);
    if (!link || link->entry->kind != ENTRY_LINK)
        return;
    EACH (named, graph->referrers.entries)
        if (path_within(named.key, path))
            map_add(arena, reached, named.key);
}

void root_graph_reach(const RootGraph *graph, const char *path, Arena *arena, Map *reached)
{
    size_t next = reached->entries.count;
    map_add(arena, reached, path);
    for (; next < reached->entries.count; next++) {
        const char *at = reached->entries.items[next].key;
        map_add(arena, reached, path_parent(arena, at));
        EACH (referrer, referrers_of(graph, at))
            map_add(arena, reached, text_copy(arena, referrer->path));
        add_named_through(graph, at, arena, reached);
    }
}

void root_graph_reach_within(const RootGraph *graph, const char *directory, Arena *arena,
                             Map *reached)
{
    root_graph_reach(graph, directory, arena, reached);
    EACH (named, graph->referrers.entries)
        if (path_within(named.key, directory))
            root_graph_reach(graph, named.key, arena, reached);
}

void root_graph_reach_unnamed(const RootGraph *graph, Arena *arena, Map *reached)
{
    EACH (referrer, referrers_of(graph, ANY_PATH))
        root_graph_reach(graph, text_copy(arena, referrer->path), arena, reached);
}

void root_graph_reach_builds(const RootGraph *graph, const char *path, Arena *arena, Map *reached)
{
    size_t next = reached->entries.count;
    map_add(arena, reached, path);
    for (; next < reached->entries.count; next++) {
        const char *at = reached->entries.items[next].key;
        if (is_kustomization_name(path_name(at)))
            map_add(arena, reached, path_parent(arena, at));
        EACH (referrer, referrers_of(graph, at))
            map_add(arena, reached, text_copy(arena, referrer->path));
        add_named_through(graph, at, arena, reached);
        while (*at && !path_leaves(at))
            EACH (referrer, referrers_of(graph, at = path_parent(arena, at)))
                if (referrer->entry->kind == ENTRY_LINK)
                    map_add(arena, reached, text_copy(arena, referrer->path));
    }
}

void root_graph_reach_open_builds(const RootGraph *graph, Arena *arena, Map *reached)
{
    EACH (entry, graph->kustomizations.entries)
        if (entry.value && ((const Referrer *)entry.value)->is_open)
            root_graph_reach_builds(graph, entry.key, arena, reached);
}
