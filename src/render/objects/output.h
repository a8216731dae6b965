/* Making an RenderOutput: from objects to manifests. */
#ifndef RENDER_OBJECTS_OUTPUT_H
#define RENDER_OBJECTS_OUTPUT_H

#include "kube/secrecy.h"
#include "render/objects/scopes.h"
#include "render/root.h"

/* What every Manifest in an RenderOutput is. */
typedef struct {
    Manifest manifest;
    const char *key;      /* of its identity */
    const char *file;     /* where it is written, as reports name it; "" for nowhere */
    uint64_t text_digest; /* 0 where it has no text of its own */
    DecodeCache decode_cache;
} RenderedManifest;

static inline const RenderedManifest *rendered_manifest(const Manifest *manifest)
{
    return (const RenderedManifest *)manifest;
}

typedef struct {
    RenderOutput output;
    Arena *arena;
    uint64_t serial;     /* no two of a run have the same */
    bool left_out_chart; /* for its mode; else it is the same as in ROOT_UPGRADE */
    Map reads;           /* of a root: the set of paths that it looked up; see render/job.h */
    Map namespaces, kinds, identities; /* filled when first asked for */
    Map generated_names;               /* how many objects have each generateName */
} Rendered;

/* What all renders of a run have in common. */
typedef struct {
    Scopes scopes;
    const char *default_ns;
    Mounts mounts;
    ContentCache *contents;
    Map custom_apis; /* the set of "group/version/Kind" that the files have objects of */
    struct HelmRunner *helm;
    uint64_t serials;
} Renderer;

/* Asks for the schema of "group/version/Kind", unless preadmit has it. */
void ask_for_schema(Arena *scratch, Renderer *renderer, const char *api);

Rendered *rendered_new(Arena *arena, Renderer *renderer, const char *path);
/* Gives Secret and SOPS values their flags, in `arena`. Empty where the object is skipped.
 * `patches` may be NULL. */
Node rendered_flag(Rendered *rendered, Arena *arena, Node object, PatchVerdicts *patches);
/* Adds what rendered_flag gave, which must live as long. `text_digest` is 0 where it has no text of
 * its own. NULL for an empty node. */
Manifest *rendered_add(Rendered *rendered, Node object, Scope scope, const char *default_ns,
                       unsigned apply, uint64_t text_digest);
/* Both make the output incomplete. */
Finding *rendered_fail(Rendered *rendered, RuleId rule, Location at, const char *format, ...)
    PRINTF_LIKE(4);
void rendered_skip(Rendered *rendered, const char *file, const char *reason);

/* From each namespace to its `Manifests *`. */
const Map *rendered_namespaces(Rendered *rendered);
/* Its manifests of a group kind. */
Manifests rendered_of_kind(Rendered *rendered, const char *kind);
/* The last of its manifests with this identity, or NULL. */
const Manifest *rendered_find(Rendered *rendered, const char *key);
/* Whether applying `after` in the place of `before` counts as an edit. */
bool manifest_is_edited(const Manifest *before, const Manifest *after);
const char *object_group_kind(Arena *arena, Node object);

#endif
