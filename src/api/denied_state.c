#include "api/denied_state.h"

#include "base/map.h"
#include "doc/edit.h"

typedef struct {
    bool denied;              /* the object's latest change was denied */
    Arena *arena;             /* holds `manifest` */
    const Manifest *manifest; /* NULL where the object was never created */
} LastAdmitted;

struct DeniedState {
    Arena *arena;
    Map objects; /* LastAdmitted, by cluster and identity */
    size_t denied;
};

DeniedState *denied_state_new(Arena *arena)
{
    DeniedState *denied_state = NEW(arena, DeniedState);
    denied_state->arena = arena;
    return denied_state;
}

static const char *key_of_edit(Arena *arena, const Inventory *inventory, ManifestEdit edit)
{
    return identity_key_in(arena, inventory->cluster, (edit.after ? edit.after : edit.before)->id);
}

static LastAdmitted *find_denied(const DeniedState *denied_state, const char *key)
{
    LastAdmitted *admitted = map_get(&denied_state->objects, key);
    return admitted && admitted->denied ? admitted : NULL;
}

Inventory *denied_state_inventory(const DeniedState *denied_state, Arena *arena,
                                  Inventory *inventory)
{
    Inventory *copy = NULL;
    for (size_t i = 0; denied_state->denied && i < inventory->edits.count; i++) {
        ManifestEdit edit = inventory->edits.items[i];
        const LastAdmitted *admitted =
            find_denied(denied_state, key_of_edit(arena, inventory, edit));
        if (!admitted)
            continue;
        copy = copy ? copy : inventory_copy(arena, inventory);
        if (edit.after)
            copy->edits.items[i].before = admitted->manifest;
    }
    return copy;
}

/* The keys of the denied changes, from the one at index `first` on. */
static Map denials_of(const Inventory *inventory, const Prediction *prediction, size_t first)
{
    Map denials = {0};
    for (size_t i = first; i < prediction->changes.count; i++) {
        const Change *change = prediction->changes.items[i];
        if (change->verdict == VERDICT_DENIED)
            map_put(prediction->arena, &denials,
                    identity_key_in(prediction->arena, inventory->cluster, change->object), change);
    }
    return denials;
}

/* Takes the predictions for that copy and for `inventory` itself, and forgets the objects that are
 * now admitted. Returns the inventory to report: an edit starts from the last admitted manifest
 * only where it is admitted from there, and denied from the parent commit. */
static Inventory *denied_state_resolve(DeniedState *denied_state, Arena *arena,
                                       Inventory *inventory, const Prediction *from_admitted,
                                       const Prediction *from_parent)
{
    Map denied_from_admitted = denials_of(inventory, from_admitted, 0);
    Map denied_from_parent = denials_of(inventory, from_parent, 0);
    Inventory *resolved = inventory_copy(arena, inventory);
    EACH_REF (edit, resolved->edits) {
        const char *key = key_of_edit(arena, inventory, *edit);
        LastAdmitted *admitted = find_denied(denied_state, key);
        if (!admitted || map_get(&denied_from_admitted, key))
            continue;
        if (map_get(&denied_from_parent, key))
            edit->before = admitted->manifest;
        admitted->denied = false;
        denied_state->denied--;
    }
    return resolved;
}

static void remember(DeniedState *denied_state, const char *key, const Manifest *manifest)
{
    LastAdmitted *admitted = map_get(&denied_state->objects, key);
    if (!admitted) {
        admitted = NEW(denied_state->arena, LastAdmitted);
        admitted->arena = arena_child(denied_state->arena);
        map_put(denied_state->arena, &denied_state->objects, text_copy(denied_state->arena, key),
                admitted);
    }
    if (admitted->denied)
        return;
    arena_reset(admitted->arena);
    Manifest *copy = manifest ? arena_copy(admitted->arena, manifest, sizeof *manifest) : NULL;
    if (copy) {
        copy->id = identity_copy(admitted->arena, manifest->id);
        copy->object = node_detached(admitted->arena, manifest->object);
        copy->added_metadata = node_detached(admitted->arena, manifest->added_metadata);
        copy->rewritten_by = NULL;
        copy->siblings = NULL;
        copy->decode_cache = NULL; /* the cache is freed with the parsed file */
    }
    admitted->manifest = copy;
    admitted->denied = true;
    denied_state->denied++;
}

/* Keeps the old manifest of each denied change of `prediction`, from index `first` on. */
static void denied_state_record(DeniedState *denied_state, const Inventory *inventory,
                                const Prediction *prediction, size_t first)
{
    Map denials = denials_of(inventory, prediction, first);
    for (size_t i = 0; denials.entries.count && i < inventory->edits.count; i++) {
        ManifestEdit edit = inventory->edits.items[i];
        const char *key = key_of_edit(prediction->arena, inventory, edit);
        if (edit.after && map_get(&denials, key))
            remember(denied_state, key, edit.before);
    }
}

void denied_state_predict(DeniedState *denied_state, const ApiRun *run, Inventory *inventory,
                          const Commit *commit, Report *report)
{
    Arena *arena = report->prediction.arena;
    Inventory *rebased = denied_state_inventory(denied_state, arena, inventory);
    if (rebased) {
        Report from_admitted = {.prediction.arena = arena, .files = report->files};
        run_predict(run, rebased, commit, &from_admitted);
        Report from_parent = {.prediction.arena = arena, .files = report->files};
        run_predict(run, inventory, commit, &from_parent);
        inventory = denied_state_resolve(denied_state, arena, inventory, &from_admitted.prediction,
                                         &from_parent.prediction);
    }
    size_t first = report->prediction.changes.count;
    run_predict(run, inventory, commit, report);
    denied_state_record(denied_state, inventory, &report->prediction, first);
}
