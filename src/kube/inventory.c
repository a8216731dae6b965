#include "kube/inventory.h"

/* An inventory's functions find their state through its address, so a copy passes the call on. */
typedef struct {
    Inventory inventory;
    Inventory *original;
} InventoryCopy;

static Manifests copy_unchanged(Inventory *inventory, const char *ns)
{
    Inventory *original = ((InventoryCopy *)inventory)->original;
    return original->unchanged(original, ns);
}

static Manifests copy_unchanged_namespace_objects(Inventory *inventory, const char *name)
{
    Inventory *original = ((InventoryCopy *)inventory)->original;
    return original->unchanged_namespace_objects(original, name);
}

static Manifests copy_unchanged_of_kind(Inventory *inventory, const char *kind, Strings names)
{
    Inventory *original = ((InventoryCopy *)inventory)->original;
    return original->unchanged_of_kind(original, kind, names);
}

static Strings copy_namespaces(Inventory *inventory)
{
    Inventory *original = ((InventoryCopy *)inventory)->original;
    return original->namespaces(original);
}

static Node copy_schema_elsewhere(Inventory *inventory, Identity id)
{
    Inventory *original = ((InventoryCopy *)inventory)->original;
    return original->schema_elsewhere(original, id);
}

Inventory *inventory_copy(Arena *arena, Inventory *original)
{
    InventoryCopy *copy = NEW(arena, InventoryCopy);
    *copy = (InventoryCopy){*original, original};
    copy->inventory.unchanged = copy_unchanged;
    copy->inventory.unchanged_namespace_objects = copy_unchanged_namespace_objects;
    copy->inventory.unchanged_of_kind = copy_unchanged_of_kind;
    copy->inventory.namespaces = copy_namespaces;
    copy->inventory.schema_elsewhere = copy_schema_elsewhere;
    copy->inventory.parse_siblings = NULL;
    copy->inventory.edits.items =
        arena_copy(arena, original->edits.items, original->edits.count * sizeof(ManifestEdit));
    return &copy->inventory;
}
