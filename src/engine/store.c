/* Objects by namespace, kind and name. The old state reads a namespace when it is first asked
 * for, and settles an object when it is first looked at. The new state copies from the old one
 * just as late. */
#include "engine/run.h"

/* The objects of one kind in one namespace. */
typedef struct {
    Map entries;
    size_t mirrored; /* how many of the old state's entries have a twin here */
    Objects all, stored;
    bool stored_is_current;
} Shelf;

typedef struct {
    const char *ns;
    Map shelves; /* by kind */
} Space;

typedef struct {
    Manifests old, live;
} Given;

void store_open(Run *run)
{
    EACH (edit, run->inventory->edits) {
        const Manifest *any = edit.after ? edit.after : edit.before;
        Given *given = map_ensure(run->arena, &run->given, any->id.ns, sizeof(Given));
        if (edit.before)
            PUSH(run->arena, &given->old, edit.before);
    }
    EACH (live, run->inventory->live) {
        Given *given = map_ensure(run->arena, &run->given, live->id.ns, sizeof(Given));
        PUSH(run->arena, &given->live, live);
    }
}

static Entry *shelve(Arena *arena, Map *space, Identity id)
{
    Shelf *shelf = map_ensure(arena, space, id.group_kind, sizeof(Shelf));
    Entry *entry = map_ensure(arena, &shelf->entries, id.name, sizeof(Entry));
    if (!entry->object.id.kind) {
        entry->object.id = id;
        shelf->stored_is_current = false;
    }
    return entry;
}

static Object *shelve_old(Arena *arena, Map *space, const Manifest *manifest)
{
    Entry *entry = shelve(arena, space, manifest->id);
    entry->decode_cache = manifest->decode_cache;
    entry->object.old_manifest = manifest->object;
    return &entry->object;
}

static void read_old_space(Cluster *before, Map *space, const char *ns)
{
    Run *run = before->run;
    EACH (manifest, run->inventory->unchanged(run->inventory, ns))
        shelve_old(run->arena, space, manifest)->manifest = manifest->object;
    const Given *given = map_get(&run->given, ns);
    if (given) {
        EACH (manifest, given->old)
            shelve_old(run->arena, space, manifest);
        EACH (live, given->live)
            shelve(run->arena, space, live->id)->object.live = live->object;
    }
    EACH (queue, run->queues)
        if (queue.controller->settle)
            queue.controller->settle(before, ns);
}

static Map *space_of(Cluster *cluster, const char *ns)
{
    MapEntry *recent = &cluster->recent[*ns != '\0'];
    if (recent->key && text_equal(recent->key, ns))
        return recent->value;
    Space *space = map_get(&cluster->spaces, ns);
    if (space) {
        *recent = (MapEntry){space->ns, &space->shelves};
        return &space->shelves;
    }
    Arena *arena = cluster->run->arena;
    space = NEW(arena, Space);
    space->ns = text_copy(arena, ns);
    map_put(arena, &cluster->spaces, space->ns, space);
    if (cluster_is_old(cluster))
        read_old_space(cluster, &space->shelves, space->ns);
    return &space->shelves;
}

static Shelf *shelf_of(Cluster *cluster, const char *kind, const char *ns)
{
    return map_get(space_of(cluster, ns), kind);
}

static Entry *held_entry(Cluster *cluster, const char *kind, const char *ns, const char *name)
{
    const Shelf *shelf = shelf_of(cluster, kind, ns);
    return shelf ? map_get(&shelf->entries, name) : NULL;
}

static Entry *twin_of(Cluster *cluster, const Entry *old)
{
    Identity id = old->object.id;
    Entry *entry = held_entry(cluster, id.group_kind, id.ns, id.name);
    if (!entry) {
        entry = shelve(cluster->run->arena, space_of(cluster, id.ns), id);
        entry->object.old_manifest = old->object.old_manifest;
        entry->object.manifest = old->object.manifest;
        entry->object.live = old->object.live;
    }
    return entry;
}

static Entry *known_entry(Cluster *cluster, const char *kind, const char *ns, const char *name)
{
    Entry *entry = held_entry(cluster, kind, ns, name);
    if (entry || cluster_is_old(cluster))
        return entry;
    const Entry *old = held_entry(cluster->before, kind, ns, name);
    return old ? twin_of(cluster, old) : NULL;
}

void store_write(Cluster *cluster, Entry *entry, Node stored)
{
    Identity id = entry->object.id;
    if (node_exists(stored) != node_exists(entry->object.stored))
        shelf_of(cluster, id.group_kind, id.ns)->stored_is_current = false;
    entry->removed = !node_exists(stored) && (entry->removed || node_exists(entry->object.stored));
    entry->object.stored = stored;
    if (cluster_is_old(cluster))
        entry->object.before = stored;
    memory_forget_caches(entry);
}

static void decode_old(Cluster *before, Entry *entry)
{
    Object *object = &entry->object;
    if (entry->progress != UNREAD)
        return;
    entry->progress = SETTLED;
    if (!node_exists(object->live) && !node_exists(object->old_manifest))
        return;
    bool readable;
    Node decoded = settle_decoded(before, object, &readable);
    /* An old manifest that the server could not read never got there; its fix is a creation. */
    if (readable || node_exists(object->manifest) || node_exists(object->live))
        store_write(before, entry, decoded);
    if (readable && !node_exists(object->live))
        entry->progress = DECODED;
}

/* Stages look objects up while they mutate one, so the decoded form stands in until then. */
static void settle(Cluster *cluster, Entry *entry)
{
    Object *object = &entry->object;
    if (entry->progress == SETTLED)
        return;
    if (cluster_is_old(cluster)) {
        decode_old(cluster, entry);
        if (entry->progress == DECODED) {
            entry->progress = SETTLED;
            store_write(cluster, entry, settle_mutated(cluster, object));
        }
        return;
    }
    object->before =
        cluster_get(cluster->before, object->id.group_kind, object->id.ns, object->id.name);
    entry->progress = SETTLED;
    store_write(cluster, entry, object->before);
}

Entry *store_place(Cluster *cluster, Identity id)
{
    Entry *entry = known_entry(cluster, id.group_kind, id.ns, id.name);
    return entry ? entry : shelve(cluster->run->arena, space_of(cluster, id.ns), id);
}

Entry *store_entry(Cluster *cluster, Identity id)
{
    Entry *entry = store_place(cluster, id);
    settle(cluster, entry);
    return entry;
}

Object *cluster_recall(Cluster *cluster, const char *kind, const char *ns, const char *name)
{
    Entry *entry = known_entry(cluster, kind, ns, name);
    if (!entry)
        return NULL;
    settle(cluster, entry);
    return &entry->object;
}

Object *cluster_find(Cluster *cluster, const char *kind, const char *ns, const char *name)
{
    Object *object = cluster_recall(cluster, kind, ns, name);
    return object && node_exists(object->stored) ? object : NULL;
}

Node cluster_get(Cluster *cluster, const char *kind, const char *ns, const char *name)
{
    const Object *object = cluster_recall(cluster, kind, ns, name);
    return object ? object->stored : NO_NODE;
}

Presence cluster_presence(Cluster *cluster, const char *kind, const char *ns, const char *name)
{
    const Object *object = cluster_recall(cluster, kind, ns, name);
    if (object && node_exists(object->stored))
        return PRESENT;
    bool removed = object && entry_of(object)->removed;
    return removed || cluster->run->settings->complete ? MISSING : NOT_GIVEN;
}

static int by_name(const void *a, const void *b)
{
    return strcmp((*(Object *const *)a)->id.name, (*(Object *const *)b)->id.name);
}

static Shelf *full_shelf(Cluster *cluster, const char *kind, const char *ns)
{
    const Shelf *old = cluster_is_old(cluster) ? NULL : shelf_of(cluster->before, kind, ns);
    Shelf *shelf = shelf_of(cluster, kind, ns);
    if (!old || (shelf && shelf->mirrored == old->entries.entries.count))
        return shelf;
    /* As a whole first, or each of its objects would settle inside the one before it. */
    EACH (object, cluster_recall_all(cluster->before, kind, ns))
        twin_of(cluster, entry_of(object));
    shelf = shelf_of(cluster, kind, ns);
    shelf->mirrored = old->entries.entries.count;
    return shelf;
}

static Objects settled_objects(Cluster *cluster, Shelf *shelf)
{
    Arena *arena = cluster->run->arena;
    if (shelf->all.count == shelf->entries.entries.count)
        return shelf->all;
    Objects all = {0};
    EACH (held, shelf->entries.entries)
        PUSH(arena, &all, (Object *)held.value);
    SORT(arena, all, by_name);
    if (cluster_is_old(cluster))
        EACH (object, all)
            decode_old(cluster, entry_of(object));
    shelf->all = all;
    EACH (object, all)
        settle(cluster, entry_of(object));
    return all;
}

Objects cluster_recall_all(Cluster *cluster, const char *kind, const char *ns)
{
    Shelf *shelf = full_shelf(cluster, kind, ns);
    return shelf ? settled_objects(cluster, shelf) : (Objects){0};
}

Objects cluster_list(Cluster *cluster, const char *kind, const char *ns)
{
    Shelf *shelf = full_shelf(cluster, kind, ns);
    if (!shelf)
        return (Objects){0};
    if (!shelf->stored_is_current) {
        Objects stored = {0};
        EACH (object, settled_objects(cluster, shelf))
            if (node_exists(object->stored))
                PUSH(cluster->run->arena, &stored, object);
        shelf->stored = stored;
        shelf->stored_is_current = true;
    }
    return shelf->stored;
}

Strings cluster_kinds(Cluster *cluster, const char *ns)
{
    Arena *arena = cluster->run->arena;
    const Map *old = space_of(cluster->before, ns);
    Strings kinds = {0};
    EACH (shelf, old->entries)
        PUSH(arena, &kinds, shelf.key);
    EACH (shelf, space_of(cluster, ns)->entries)
        if (!map_get(old, shelf.key))
            PUSH(arena, &kinds, shelf.key);
    SORT(arena, kinds, strings_compare);
    return kinds;
}

Node object_expected(const Object *object)
{
    if (!object)
        return NO_NODE;
    bool unsent =
        !node_exists(object->stored) && !node_exists(object->old_manifest) && !object->change;
    return unsent ? object->manifest : object->stored;
}
