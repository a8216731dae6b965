#include "base/sha256.h"
#include "doc/json.h"
#include "render/kustomize/scalars.h"
#include "render/kustomize/transformers.h"

enum { SUFFIX_LENGTH = 10 };
/* Starts a hash of content that is not all known. No true hash holds an x. */
#define STAND_IN_MARK "xxxx"

static Node or_empty_text(Arena *arena, Node value)
{
    return node_is_map(value) ? value : node_from_text(arena, node_spelling(value));
}

/* The name has a place in what is hashed, but kustomize leaves it empty. */
static const char *hashed_text(Arena *arena, Node object, bool is_secret)
{
    const char *extra = is_secret ? "stringData" : "binaryData";
    Builder content = builder_new(arena, NO_NODE);
    builder_put(&content, "kind", node_member(object, "kind"));
    builder_put(&content, "name", node_from_text(arena, ""));
    builder_put(&content, "data", or_empty_text(arena, node_member(object, "data")));
    if (is_secret)
        builder_put(&content, "type", or_empty_text(arena, node_member(object, "type")));
    if (node_is_map(node_member(object, extra)))
        builder_put(&content, extra, node_member(object, extra));
    return json_write(arena, builder_map(&content), WRITE_AS_GO | WRITE_SECRETS);
}

/* Vowels, and digits that look like them, are replaced so that no word can form. */
static const char *suffix_of(Arena *arena, const char *text)
{
    static const char avoided[] = "013ae", replacements[] = "ghkmt";
    char *suffix = sha256_hex(arena, (Bytes){text, strlen(text)});
    suffix[SUFFIX_LENGTH] = '\0';
    for (char *c = suffix; *c; c++)
        if (strchr(avoided, *c))
            *c = replacements[strchr(avoided, *c) - avoided];
    return suffix;
}

void transform_hashes(Build *build, Resources *resources)
{
    Arena *arena = build->arena;
    EACH_RESOURCE (resource, resources) {
        if (!resource->needs_hash)
            continue;
        Node object = resource->object, name = node_get(object, "/metadata/name");
        bool is_secret = text_equal(resource->id.gvk.kind, "Secret");
        if (!is_secret && !text_equal(resource->id.gvk.kind, "ConfigMap"))
            build_skip(build, name, "the name of a %s is to be hashed", resource->id.gvk.kind);
        if (!build_afford(build, name, object))
            return;
        const char *suffix = suffix_of(arena, hashed_text(arena, object, is_secret));
        if (resource->lacks_data || node_holds_flag(object, VALUE_UNKNOWN))
            suffix = text_concat(arena, STAND_IN_MARK, suffix + strlen(STAND_IN_MARK), "");
        name = scalar_like(arena, name, text_concat(arena, resource->id.name, "-", suffix));
        resource_remember_id(arena, resource);
        resources_update(arena, resources, resource,
                         node_set(arena, object, "/metadata/name", name));
    }
}
