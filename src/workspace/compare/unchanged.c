#include "workspace/compare/unchanged.h"

typedef VECTOR(const Manifests *) Groups;

enum { MOST_FILTERED_NAMES = 256 };

void unchanged_add(ClusterInventory *own, Rendered *rendered)
{
    Arena *arena = own->comparer->arena;
    PUSH(arena, &own->added, rendered);
    EACH (entry, rendered_namespaces(rendered)->entries) {
        Groups *groups = map_ensure(arena, &own->groups, entry.key, sizeof(Groups));
        PUSH(arena, groups, entry.value);
    }
}

static SourceFiles files_on(const ClusterInventory *own, const NamespaceFiles *list)
{
    Arena *arena = own->comparer->arena;
    SourceFiles files = {0};
    EACH (file, list && !own->all_new ? list->files : (SourceFiles){0})
        if (layout_sends(own->layout, own->sources, file, arena))
            PUSH(arena, &files, file);
    return files;
}

static Manifests without_edits(const ClusterInventory *own, Groups groups)
{
    Arena *scratch = arena_new();
    Map by_key = {0};
    EACH (group, groups)
        EACH (manifest, *group)
            if (!map_get(&own->edited, rendered_manifest(manifest)->key))
                map_put(scratch, &by_key, rendered_manifest(manifest)->key, manifest);
    Manifests left = {NEW_ARRAY(own->comparer->arena, const Manifest *, by_key.entries.count), 0,
                      0};
    EACH (entry, by_key.entries)
        left.items[left.count++] = entry.value;
    left.capacity = left.count;
    arena_free(scratch);
    return left;
}

static Manifests find_unchanged(const ClusterInventory *own, const char *ns, Groups groups,
                                const NamespaceFiles *list)
{
    Reader *reader = own->comparer->transition->state->reader;
    SourceFiles files = files_on(own, list);
    source_files_prefetch(files, reader->selection->threads);
    EACH (file, files) {
        const Manifests *group =
            map_get(rendered_namespaces(source_file_render(file, &reader->renderer)), ns);
        if (group)
            PUSH(own->comparer->arena, &groups, group);
    }
    return without_edits(own, groups);
}

/* Nearly every commit asks for the cluster-scoped objects, and hardly any touches them. */
static Manifests recall_unchanged(const ClusterInventory *own, const char *ns, NamespaceFiles *list)
{
    if (list->known.sources == own->sources && list->known.layout == own->layout->serial) {
        Manifests known = list->known.manifests;
        return (Manifests){
            arena_copy(own->comparer->arena, known.items, known.count * sizeof(const Manifest *)),
            known.count, known.count};
    }
    Manifests found = find_unchanged(own, ns, (Groups){0}, list);
    list->known.sources = own->sources;
    list->known.layout = own->layout->serial;
    list->known.manifests.count = 0;
    EACH (manifest, found)
        PUSH(own->comparer->transition->state->arena, &list->known.manifests, manifest);
    return found;
}

static Manifests answer_for(ClusterInventory *own, const char *ns)
{
    Arena *arena = own->comparer->arena;
    const Manifests *answer = map_get(&own->answers, ns);
    if (answer)
        return *answer;
    const Groups *groups = map_get(&own->groups, ns);
    NamespaceFiles *list = map_get(&own->comparer->transition->state->plain.namespaces, ns);
    Manifests found = list && !groups && !map_get(&own->edited_namespaces, ns)
                          ? recall_unchanged(own, ns, list)
                          : find_unchanged(own, ns, groups ? *groups : (Groups){0}, list);
    *map_slot_copied(arena, &own->answers, ns) = arena_copy(arena, &found, sizeof(found));
    return found;
}

static ClusterInventory *lock(Inventory *inventory)
{
    ClusterInventory *own = (ClusterInventory *)inventory;
    pthread_mutex_lock(&own->comparer->lock);
    return own;
}

static void unlock(ClusterInventory *own)
{
    pthread_mutex_unlock(&own->comparer->lock);
}

Manifests unchanged_in(Inventory *inventory, const char *ns)
{
    ClusterInventory *own = lock(inventory);
    Manifests found = answer_for(own, ns);
    unlock(own);
    return found;
}

static void pick_kind(const ClusterInventory *own, Rendered *rendered, const char *kind,
                      Manifests *picked)
{
    EACH (manifest, rendered_of_kind(rendered, kind))
        if (!map_get(&own->edited_namespaces, manifest->id.ns) ||
            !map_get(&own->edited, rendered_manifest(manifest)->key))
            PUSH(own->comparer->arena, picked, manifest);
}

static void pick_from_files(const ClusterInventory *own, SourceFiles holding, const char *kind,
                            Manifests *picked)
{
    Reader *reader = own->comparer->transition->state->reader;
    SourceFiles files = files_on(own, &(NamespaceFiles){.files = holding});
    source_files_prefetch(files, reader->selection->threads);
    EACH (file, files)
        pick_kind(own, source_file_render(file, &reader->renderer), kind, picked);
}

static int by_path(const void *a, const void *b)
{
    return strcmp((*(SourceFile *const *)a)->entry->path, (*(SourceFile *const *)b)->entry->path);
}

/* One file may hold thousands, which are asked for one by one. */
static const Map *namespace_objects_in(ClusterInventory *own, SourceFile *file)
{
    Arena *arena = own->comparer->arena;
    Map *by_name = map_get(&own->namespace_objects, file->entry->path);
    if (by_name)
        return by_name;
    by_name = map_ensure(arena, &own->namespace_objects, file->entry->path, sizeof(Map));
    Manifests all = {0};
    pick_from_files(own, (SourceFiles){&file, 1, 1}, "Namespace", &all);
    EACH (manifest, all) {
        Manifests *named = map_ensure(arena, by_name, manifest->id.name, sizeof(Manifests));
        PUSH(arena, named, manifest);
    }
    return by_name;
}

Manifests unchanged_namespace_objects(Inventory *inventory, const char *name)
{
    ClusterInventory *own = lock(inventory);
    Arena *arena = own->comparer->arena;
    PlainIndex *index = &own->comparer->transition->state->plain;
    Identity id = {.group_kind = "Namespace", .ns = "", .name = name};
    Manifests found = {0};
    if (name) {
        EACH (file, plain_index_holders(index, identity_key(arena, id))) {
            const Manifests *named = map_get(namespace_objects_in(own, file), name);
            EACH (manifest, named ? *named : (Manifests){0})
                PUSH(arena, &found, manifest);
        }
    } else {
        SourceFiles holding = plain_index_kind(index, arena, id.group_kind);
        SORT(arena, holding, by_path);
        pick_from_files(own, holding, id.group_kind, &found);
    }
    unlock(own);
    return found;
}

Manifests unchanged_of_kind(Inventory *inventory, const char *kind, Strings names)
{
    ClusterInventory *own = lock(inventory);
    State *state = own->comparer->transition->state;
    Manifests picked = {0};
    EACH (rendered, own->added)
        pick_kind(own, rendered, kind, &picked);
    WordSearches searches = {0};
    EACH (name, names.count <= MOST_FILTERED_NAMES ? names : (Strings){0})
        PUSH(own->comparer->arena, &searches,
             word_search_of(own->comparer->arena, (Bytes){name, strlen(name)}));
    SourceFiles holding = {0};
    EACH (file,
          own->all_new ? holding : plain_index_kind(&state->plain, own->comparer->arena, kind))
        if (!searches.count || source_file_may_name(file, &state->reader->renderer, searches))
            PUSH(own->comparer->arena, &holding, file);
    pick_from_files(own, holding, kind, &picked);
    unlock(own);
    return picked;
}

Strings unchanged_namespaces(Inventory *inventory)
{
    ClusterInventory *own = lock(inventory);
    Arena *arena = own->comparer->arena;
    Strings names = {0};
    EACH (entry, own->groups.entries)
        if (*entry.key)
            PUSH(arena, &names, entry.key);
    EACH (entry, own->comparer->transition->state->plain.namespaces.entries)
        if (*entry.key && !map_get(&own->groups, entry.key) && files_on(own, entry.value).count)
            PUSH(arena, &names, entry.key);
    SORT(arena, names, strings_compare);
    unlock(own);
    return names;
}
