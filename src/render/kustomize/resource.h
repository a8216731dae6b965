/* The objects of a build. Each remembers the names that it had, since patches and references may
 * use any of them. */
#ifndef RENDER_KUSTOMIZE_RESOURCE_H
#define RENDER_KUSTOMIZE_RESOURCE_H

#include "base/map.h"
#include "doc/node.h"
#include "doc/read.h"

/* As a pattern, an empty part matches anything. */
typedef struct {
    const char *group, *version, *kind;
} Gvk;

typedef struct ResourceId {
    Gvk gvk;
    const char *ns; /* the effective one: "default" where none is written, or NO_NAMESPACE */
    const char *name;
    const struct ResourceId *earlier;
} ResourceId;

#define NO_NAMESPACE "_non_namespaceable_"

/* A shared list, latest first. */
typedef struct TextList {
    const char *text;
    const struct TextList *earlier;
} TextList;

typedef struct {
    Node object; /* empty once a patch has deleted it */
    ResourceId id;
    const TextList *prefixes, *suffixes;
    const TextList *vars;     /* the names of those that take their value from it */
    const char *file;         /* that it is written in, or generated from */
    const char *plugin;       /* the name of the built-in generator that made it, or NULL */
    const char *rewritten_by; /* the name of a hole that may change it, or NULL */
    bool generated, needs_hash;
    bool lacks_data;                   /* a source of its generator is a hole */
    const Document *with_repeated_key; /* fails the build, unless the resource is deleted */
} Resource;

typedef VECTOR(size_t) Positions;

/* A zeroed set is empty. */
typedef struct {
    VECTOR(Resource) all;
    Map by_name; /* "name" and "ns/name", present and past, to Positions; filled on demand */
    size_t indexed;
} Resources;

/* Declares `Resource *item` for each that is not deleted. */
#define EACH_RESOURCE(item, resources) \
    EACH_REF (item, (resources)->all) \
        if (node_exists(item->object))

/* From a map with `group`, `version` and `kind`, or with `apiVersion` and `kind`. */
Gvk gvk_of(Arena *arena, Node map);
bool gvk_equal(Gvk a, Gvk b);
bool gvk_matches(Gvk gvk, Gvk pattern);
/* Whether its group is none of Kubernetes' own. */
bool gvk_is_custom(Gvk gvk);

ResourceId resource_id_of(Arena *arena, Node object);
const ResourceId *resource_original_id(const Resource *resource);
/* "Deployment shop/web" */
const char *resource_id_text(Arena *arena, ResourceId id);
/* Keeps the present id as a past one, ahead of a change that references must follow. */
void resource_remember_id(Arena *arena, Resource *resource);
const TextList *text_list_add(Arena *arena, const TextList *earlier, const char *text);

/* Gives `resource`, one of `resources`, a new object, whose id may differ. */
void resources_update(Arena *arena, Resources *resources, Resource *resource, Node object);
/* In order, those that have or had this name and, unless it is NULL, this namespace. There may be
 * others among them, deleted ones too. */
Positions resources_named(Arena *arena, Resources *resources, const char *ns, const char *name);
/* Those that have or had this id. */
Positions resources_known_as(Arena *arena, Resources *resources, ResourceId id);
/* One other than `except` whose present id this is, or NULL. */
const Resource *resources_find(Arena *arena, Resources *resources, ResourceId id,
                               const Resource *except);

#endif
