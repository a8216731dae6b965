#include "api/denied_state.h"

#include "base/map.h"
#include "doc/edit.h"

typedef struct {
    bool denied;              /* the repository is ahead of the cluster */
    Arena *arena;             /* holds `manifest` */
    const Manifest *manifest; /* what stands; NULL where the object was never created */
} Stood;

struct DeniedState {
    Arena *arena;
    Map objects; /* Stood, by cluster and identity */
    size_t denied;
};

DeniedState *denied_state_new(Arena *arena)
{
    DeniedState *denied_state = NEW(arena, DeniedState);
    denied_state->arena = arena;
    return denied_state;
}

static const char *key_of(Arena *arena, const Inventory *inventory, Identity id)
{
    return text_concat(arena, inventory->cluster, "\n", identity_key(arena, id));
}

static const char *key_of_edit(Arena *arena, const Inventory *inventory, ManifestEdit edit)
{
    return key_of(arena, inventory, (edit.after ? edit.after : edit.before)->id);
}

static Stood *find_denied(const DeniedState *denied_state, const char *key)
{
    Stood *stood = map_get(&denied_state->objects, key);
    return stood && stood->denied ? stood : NULL;
}

/* An inventory's functions find their state through its address, so a copy passes the call on. */
typedef struct {
    Inventory inventory;
    Inventory *original;
} Variant;

static Manifests variant_unchanged(Inventory *inventory, const char *ns)
{
    Inventory *original = ((Variant *)inventory)->original;
    return original->unchanged(original, ns);
}

static Manifests variant_unchanged_of_kind(Inventory *inventory, const char *kind, Strings names)
{
    Inventory *original = ((Variant *)inventory)->original;
    return original->unchanged_of_kind(original, kind, names);
}

static Strings variant_namespaces(Inventory *inventory)
{
    Inventory *original = ((Variant *)inventory)->original;
    return original->namespaces(original);
}

static Inventory *variant_of(Arena *arena, Inventory *original)
{
    Variant *variant = NEW(arena, Variant);
    *variant = (Variant){*original, original};
    variant->inventory.unchanged = variant_unchanged;
    variant->inventory.unchanged_of_kind = variant_unchanged_of_kind;
    variant->inventory.namespaces = variant_namespaces;
    variant->inventory.edits.items =
        arena_copy(arena, original->edits.items, original->edits.count * sizeof(ManifestEdit));
    return &variant->inventory;
}

Inventory *denied_state_inventory(const DeniedState *denied_state, Arena *arena,
                                  Inventory *inventory)
{
    Inventory *variant = NULL;
    for (size_t i = 0; denied_state->denied && i < inventory->edits.count; i++) {
        ManifestEdit edit = inventory->edits.items[i];
        const Stood *stood = find_denied(denied_state, key_of_edit(arena, inventory, edit));
        if (!stood)
            continue;
        variant = variant ? variant : variant_of(arena, inventory);
        if (edit.after)
            variant->edits.items[i].before = stood->manifest;
    }
    return variant;
}

/* The keys of the denied changes, from the one at index `first` on. */
static Map denials_of(const Inventory *inventory, const Prediction *prediction, size_t first)
{
    Map denials = {0};
    for (size_t i = first; i < prediction->changes.count; i++) {
        const Change *change = prediction->changes.items[i];
        if (change->verdict == VERDICT_DENIED)
            map_put(prediction->arena, &denials,
                    key_of(prediction->arena, inventory, change->object), change);
    }
    return denials;
}

Inventory *denied_state_resolve(DeniedState *denied_state, Arena *arena, Inventory *inventory,
                                const Prediction *as_it_stood, const Prediction *plain)
{
    Map really = denials_of(inventory, as_it_stood, 0), seemingly = denials_of(inventory, plain, 0);
    Inventory *resolved = variant_of(arena, inventory);
    EACH_REF (edit, resolved->edits) {
        const char *key = key_of_edit(arena, inventory, *edit);
        Stood *stood = find_denied(denied_state, key);
        if (!stood || map_get(&really, key))
            continue;
        if (map_get(&seemingly, key))
            edit->before = stood->manifest;
        stood->denied = false;
        denied_state->denied--;
    }
    return resolved;
}

static void remember(DeniedState *denied_state, const char *key, const Manifest *manifest)
{
    Stood *stood = map_get(&denied_state->objects, key);
    if (!stood) {
        stood = NEW(denied_state->arena, Stood);
        stood->arena = arena_child(denied_state->arena);
        map_put(denied_state->arena, &denied_state->objects, text_copy(denied_state->arena, key),
                stood);
    }
    if (stood->denied)
        return;
    arena_reset(stood->arena);
    Manifest *copy = manifest ? arena_copy(stood->arena, manifest, sizeof *manifest) : NULL;
    if (copy) {
        copy->id = identity_copy(stood->arena, manifest->id);
        copy->object = node_detached(stood->arena, manifest->object);
        copy->decode_cache = NULL; /* it dies with the file */
    }
    stood->manifest = copy;
    stood->denied = true;
    denied_state->denied++;
}

void denied_state_record(DeniedState *denied_state, const Inventory *inventory,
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
