#include "render/kustomize/resource.h"

#include "generated/facts/kustomize.h"
#include "kube/identity.h"

Gvk gvk_of(Arena *arena, Node map)
{
    const char *api_version = node_text(node_member(map, "apiVersion"));
    const char *kind = node_text(node_member(map, "kind"));
    if (*api_version)
        return (Gvk){api_group(arena, api_version), api_version_only(api_version), kind};
    return (Gvk){node_text_at(map, "/group"), node_text_at(map, "/version"), kind};
}

bool gvk_equal(Gvk a, Gvk b)
{
    return text_equal(a.kind, b.kind) && text_equal(a.group, b.group) &&
           text_equal(a.version, b.version);
}

bool gvk_matches(Gvk gvk, Gvk pattern)
{
    return (!*pattern.kind || text_equal(gvk.kind, pattern.kind)) &&
           (!*pattern.group || text_equal(gvk.group, pattern.group)) &&
           (!*pattern.version || text_equal(gvk.version, pattern.version));
}

bool gvk_is_custom(Gvk gvk)
{
    return strchr(gvk.group, '.') && !text_ends_with(gvk.group, ".k8s.io");
}

ResourceId resource_id_of(Arena *arena, Node object)
{
    Node metadata = node_member(object, "metadata");
    ResourceId id = {.gvk = gvk_of(arena, object),
                     .ns = node_spelling(node_member(metadata, "namespace")),
                     .name = node_spelling(node_member(metadata, "name"))};
    Node versions = node_member(node_member(facts_kustomize(), "clusterScoped"), id.gvk.kind);
    if (node_contains(versions, node_text(node_member(object, "apiVersion"))))
        id.ns = NO_NAMESPACE;
    else if (!*id.ns)
        id.ns = "default";
    return id;
}

const ResourceId *resource_original_id(const Resource *resource)
{
    const ResourceId *id = &resource->id;
    while (id->earlier)
        id = id->earlier;
    return id;
}

const char *resource_id_text(Arena *arena, ResourceId id)
{
    if (TEXT_IS_ONE_OF(id.ns, NO_NAMESPACE, "default"))
        return text_concat(arena, id.gvk.kind, " ", id.name);
    return text_format(arena, "%s %s/%s", id.gvk.kind, id.ns, id.name);
}

static bool ids_equal(const ResourceId *a, const ResourceId *b)
{
    return text_equal(a->name, b->name) && gvk_equal(a->gvk, b->gvk) && text_equal(a->ns, b->ns);
}

void resource_remember_id(Arena *arena, Resource *resource)
{
    if (!resource->id.earlier || !ids_equal(&resource->id, resource->id.earlier))
        resource->id.earlier = arena_copy(arena, &resource->id, sizeof(ResourceId));
}

const TextList *text_list_add(Arena *arena, const TextList *earlier, const char *text)
{
    return arena_copy(arena, &(TextList){text, earlier}, sizeof(TextList));
}

static void index_under(Arena *arena, Resources *resources, const char *key, size_t position)
{
    void **slot = map_slot(arena, &resources->by_name, key);
    Positions *positions = *slot ? *slot : (*slot = NEW(arena, Positions));
    size_t at = positions->count;
    while (at && positions->items[at - 1] > position)
        at--;
    if (at && positions->items[at - 1] == position)
        return;
    PUSH(arena, positions, position);
    memmove(positions->items + at + 1, positions->items + at,
            (positions->count - 1 - at) * sizeof(size_t));
    positions->items[at] = position;
}

static void index_id(Arena *arena, Resources *resources, const ResourceId *id, size_t position)
{
    index_under(arena, resources, id->name, position);
    index_under(arena, resources, text_concat(arena, id->ns, "/", id->name), position);
}

void resources_update(Arena *arena, Resources *resources, Resource *resource, Node object)
{
    if (object.value == resource->object.value)
        return;
    resource->object = object;
    if (!node_exists(object))
        return;
    ResourceId id = resource_id_of(arena, object);
    id.earlier = resource->id.earlier;
    size_t position = (size_t)(resource - resources->all.items);
    if (position < resources->indexed && !ids_equal(&id, &resource->id))
        index_id(arena, resources, &id, position);
    resource->id = id;
}

Positions resources_named(Arena *arena, Resources *resources, const char *ns, const char *name)
{
    for (; resources->indexed < resources->all.count; resources->indexed++) {
        const ResourceId *id = &resources->all.items[resources->indexed].id;
        for (; id; id = id->earlier)
            index_id(arena, resources, id, resources->indexed);
    }
    const Positions *positions =
        map_get(&resources->by_name, ns ? text_concat(arena, ns, "/", name) : name);
    return positions ? *positions : (Positions){0};
}

/* Most builds are small, and are searched more quickly than they are indexed. */
static Positions candidates_for(Arena *arena, Resources *resources, ResourceId id)
{
    enum { MOST_SEARCHED = 64 };
    if (resources->all.count > MOST_SEARCHED)
        return resources_named(arena, resources, id.ns, id.name);
    Positions found = {0};
    EACH_REF (resource, resources->all) {
        const ResourceId *known = &resource->id;
        while (known && !text_equal(known->name, id.name))
            known = known->earlier;
        if (known)
            PUSH(arena, &found, (size_t)(resource - resources->all.items));
    }
    return found;
}

Positions resources_known_as(Arena *arena, Resources *resources, ResourceId id)
{
    Positions found = {0};
    EACH (position, candidates_for(arena, resources, id)) {
        const Resource *resource = &resources->all.items[position];
        const ResourceId *known = &resource->id;
        while (known && !ids_equal(known, &id))
            known = known->earlier;
        if (known && node_exists(resource->object))
            PUSH(arena, &found, position);
    }
    return found;
}

const Resource *resources_find(Arena *arena, Resources *resources, ResourceId id,
                               const Resource *except)
{
    EACH (position, candidates_for(arena, resources, id)) {
        const Resource *resource = &resources->all.items[position];
        if (resource != except && node_exists(resource->object) && ids_equal(&resource->id, &id))
            return resource;
    }
    return NULL;
}
