#include "render/kustomize/generators.h"

#include "base/base64.h"
#include "base/utf8.h"
#include "doc/json.h"
#include "render/kustomize/files.h"
#include "render/kustomize/holes.h"
#include "render/kustomize/scalars.h"

#define BEHAVIOR "/metadata/annotations/kustomize.config.k8s.io~1behavior"
#define NEEDS_HASH "/metadata/annotations/kustomize.config.k8s.io~1needs-hash"

enum { BASE64_LINE_LENGTH = 70 };

typedef struct {
    Build *build;
    Node name;
    bool is_secret;
    Map keys;
    Builder data, binary_data;
} Content;

static Bytes folded_base64(Arena *arena, Bytes bytes)
{
    const char *encoded = base64_encode(arena, bytes);
    size_t length = strlen(encoded);
    if (length < BASE64_LINE_LENGTH)
        return (Bytes){encoded, length};
    Buffer folded = buffer_new(arena);
    for (size_t at = 0; at < length; at += BASE64_LINE_LENGTH) {
        size_t left = length - at;
        buffer_add_bytes(&folded, encoded + at,
                         left < BASE64_LINE_LENGTH ? left : BASE64_LINE_LENGTH);
        buffer_add_char(&folded, '\n');
    }
    return (Bytes){folded.text, folded.length};
}

static void add_pair(Content *content, const char *key, Bytes bytes, Node source)
{
    Arena *arena = content->build->arena;
    /* A Secret's key is not quoted: it may be the second line of a value. */
    if (!map_add(arena, &content->keys, key)) {
        build_fail(content->build, RULE_KUSTOMIZE_GENERATOR, source, "%s is given the key %s twice",
                   node_text(content->name), content->is_secret ? HIDDEN_SECRET : key);
        return;
    }
    bool is_binary = !content->is_secret && !utf8_is_valid(bytes);
    if (content->is_secret || is_binary)
        bytes = folded_base64(arena, bytes);
    Node value = node_placed(arena, node_from_bytes(arena, bytes), source);
    if (content->is_secret)
        value = node_flagged(arena, value, VALUE_SECRET);
    builder_put(is_binary ? &content->binary_data : &content->data, key, value);
}

static void add_env_file(Content *content, Node name)
{
    Arena *arena = content->build->arena;
    Bytes bytes;
    const Entry *file = files_read(content->build, name, HOLE_EDIT, &bytes);
    if (!file)
        return;
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    size_t start = text_starts_with(bytes.data, byte_order_mark) ? strlen(byte_order_mark) : 0;
    EACH (line, text_split(arena, bytes.data + start, '\n')) {
        const char *key = line + strspn(line, " \t\r\v\f");
        size_t length = strlen(key) - text_ends_with(key, "\r"), key_length = strcspn(key, "=\r");
        if (!key_length || *key == '#')
            continue;
        size_t skipped = key_length + (key_length < length);
        Value place = {.origin = &file->origin,
                       .line = (uint32_t)line_at.index + 1,
                       .column = (uint16_t)(key - line + 1),
                       .width = (uint16_t)key_length};
        add_pair(content, text_slice(arena, key, key_length),
                 (Bytes){key + skipped, length - skipped}, node_of(&place));
    }
}

static void add_literal(Content *content, Node literal)
{
    const char *text = node_text(literal), *equals = strchr(text, '=');
    if (!equals || equals == text) {
        build_fail(content->build, RULE_KUSTOMIZE_GENERATOR, literal,
                   "a literal of %s is not of the form KEY=VALUE", node_text(content->name));
        return;
    }
    Bytes value = {equals + 1, strlen(equals + 1)};
    if (value.length >= 2 && strchr("\"'", *value.data) &&
        value.data[value.length - 1] == *value.data)
        value = (Bytes){value.data + 1, value.length - 2};
    add_pair(content, text_slice(content->build->arena, text, (size_t)(equals - text)), value,
             literal);
}

static void add_file(Content *content, Node source)
{
    Arena *arena = content->build->arena;
    Strings parts = text_split(arena, node_text(source), '=');
    const char *path = parts.items[parts.count - 1];
    Bytes bytes;
    const char *key = parts.count == 2 ? parts.items[0] : path_name(path);
    if (parts.count > 2 || !*parts.items[0] || !*path)
        build_fail(content->build, RULE_KUSTOMIZE_GENERATOR, source,
                   "a file must be named as PATH or KEY=PATH");
    else if (files_read(content->build, scalar_like(arena, source, path), HOLE_EDIT, &bytes))
        add_pair(content, key, bytes, source);
    else if (map_add(arena, &content->keys, key))
        builder_put(&content->data, key, scalar_unknown(arena, source));
}

static Node if_filled(Node map)
{
    return node_count(map) ? map : NO_NODE;
}

/* The members of both, with those of `over` winning; empty where there are none. */
static Node united(Arena *arena, Node under, Node over, const char *path)
{
    Node both = node_put_all(arena, node_get(under, path), node_get(over, path));
    return if_filled(scalars_as_strings(arena, both));
}

static Node metadata_of(Arena *arena, Node generator, Node shared_options)
{
    Node options = node_member(generator, "options"), ns = node_member(generator, "namespace");
    Builder metadata = builder_new(arena, generator);
    builder_put(&metadata, "name", node_member(generator, "name"));
    builder_put(&metadata, "namespace", *node_text(ns) ? ns : NO_NODE);
    builder_put(&metadata, "labels", united(arena, shared_options, options, "/labels"));
    builder_put(&metadata, "annotations", united(arena, shared_options, options, "/annotations"));
    return builder_map(&metadata);
}

/* The option, from wherever it is true; else empty. */
static Node option_set(Node generator, Node shared_options, const char *name)
{
    Node own = node_member(node_member(generator, "options"), name);
    Node shared = node_member(shared_options, name);
    return node_is_true(own) ? own : node_is_true(shared) ? shared : NO_NODE;
}

static Node object_of(Build *build, const char *kind, Node generator, Node shared_options)
{
    Arena *arena = build->arena;
    Content content = {.build = build,
                       .name = node_member(generator, "name"),
                       .is_secret = text_equal(kind, "Secret"),
                       .data = builder_new(arena, generator),
                       .binary_data = builder_new(arena, generator)};
    EACH_ITEM (name, node_member(generator, "envs"))
        add_env_file(&content, name);
    if (*node_text_at(generator, "/env"))
        add_env_file(&content, node_member(generator, "env"));
    EACH_ITEM (literal, node_member(generator, "literals"))
        add_literal(&content, literal);
    EACH_ITEM (source, node_member(generator, "files"))
        add_file(&content, source);

    Node data = builder_map(&content.data), type = node_member(generator, "type");
    Builder object = builder_new(arena, generator);
    builder_put(&object, "apiVersion", node_from_text(arena, "v1"));
    builder_put(&object, "kind", node_from_text(arena, kind));
    builder_put(&object, "metadata", metadata_of(arena, generator, shared_options));
    if (content.is_secret)
        builder_put(&object, "type", *node_text(type) ? type : node_from_text(arena, "Opaque"));
    builder_put(&object, "data", content.is_secret ? data : if_filled(data));
    builder_put(&object, "binaryData", if_filled(builder_map(&content.binary_data)));
    builder_put(&object, "immutable", option_set(generator, shared_options, "immutable"));
    return builder_map(&object);
}

static Node succeed(Arena *arena, Node old, Node object, bool keeps_data)
{
    static const char *const kept[] = {"/metadata/name", "/metadata/namespace"};
    static const char *const maps[] = {"/metadata/labels", "/metadata/annotations", "/data",
                                       "/binaryData"};
    for (size_t i = 0; i < COUNT_OF(kept); i++)
        object = node_set(arena, object, kept[i], node_get(old, kept[i]));
    for (size_t i = 0; i < COUNT_OF(maps); i++)
        if (keeps_data || text_starts_with(maps[i], "/metadata"))
            object = node_set(arena, object, maps[i], united(arena, old, object, maps[i]));
    return object;
}

/* False where the object that it merges with, or replaces, may be in a hole. */
static bool absorb(Build *build, Resources *resources, Resource made, Node behavior)
{
    Arena *arena = build->arena;
    bool merges = node_is(behavior, "merge"), succeeds = merges || node_is(behavior, "replace");
    Positions found = resources_known_as(arena, resources, made.id);
    if (!found.count && !succeeds) {
        PUSH(arena, &resources->all, made);
    } else if (found.count == 1 && succeeds) {
        Resource *old = &resources->all.items[found.items[0]];
        old->object = succeed(arena, old->object, made.object, merges);
        old->needs_hash = old->needs_hash && made.needs_hash;
        old->generated = old->generated || !merges;
        old->file = merges ? old->file : made.file;
        old->rewritten_by = made.rewritten_by ? made.rewritten_by : old->rewritten_by;
        old->lacks_data = made.lacks_data || (merges && old->lacks_data);
    } else if (!found.count && holes_may_hold_objects(build)) {
        holes_depend_on(build, made.file);
        return false;
    } else if (succeeds) {
        build_fail(build, RULE_KUSTOMIZE_NO_TARGET, behavior, "there is %s %s to %s",
                   found.count ? "more than one" : "no", resource_id_text(arena, made.id),
                   node_text(behavior));
    } else {
        Finding *finding =
            build_fail(build, RULE_KUSTOMIZE_DUPLICATE, node_get(made.object, "/metadata/name"),
                       "it already holds %s", resource_id_text(arena, made.id));
        finding_relate(finding, resources->all.items[found.items[0]].object, "that one is here");
        finding_fix(finding, "Add `behavior: merge` or `behavior: replace`, or rename it.");
    }
    return true;
}

void generate(Build *build, Resources *resources, const char *kind, Node generator,
              Node shared_options, const Resource *plugin)
{
    if (!*node_text_at(generator, "/name"))
        build_fail(build, RULE_KUSTOMIZE_GENERATOR, generator, "the generator has no name");
    size_t holes_before = build->notes->holes.count;
    Node object = object_of(build, kind, generator, shared_options);
    Resource made = {
        .object = object,
        .id = resource_id_of(build->arena, object),
        .file = plugin ? plugin->file : build->frame->file->path,
        .plugin = plugin ? plugin->id.name : NULL,
        .generated = true,
        .needs_hash = !node_exists(option_set(generator, shared_options, "disableNameSuffixHash")),
        .lacks_data = build->notes->holes.count > holes_before,
    };
    if (made.lacks_data)
        holes_may_rewrite(build, &made);
    if (build_goes_on(build) && !absorb(build, resources, made, node_member(generator, "behavior")))
        holes_depend_on_named(build, generator, "");
}

bool generator_options_are_unknown(Node object)
{
    return node_has_flag(node_get(object, BEHAVIOR), VALUE_UNKNOWN) ||
           node_has_flag(node_get(object, NEEDS_HASH), VALUE_UNKNOWN);
}

bool generator_add_output(Build *build, Resources *resources, Node object, const char *file)
{
    Arena *arena = build->arena;
    Node needs_hash = node_get(object, NEEDS_HASH);
    const char *answer = node_spelling(needs_hash);
    Resource made = {
        .object = node_remove(arena, node_remove(arena, object, BEHAVIOR), NEEDS_HASH),
        .id = resource_id_of(arena, object),
        .file = file,
        .needs_hash = TEXT_IS_ONE_OF(answer, "1", "t", "T", "true", "True", "TRUE"),
    };
    if (node_exists(needs_hash) && !made.needs_hash &&
        !TEXT_IS_ONE_OF(answer, "0", "f", "F", "false", "False", "FALSE"))
        build_fail(build, RULE_KUSTOMIZE_GENERATOR, needs_hash, "needs-hash must be true or false");
    return build_goes_on(build) && absorb(build, resources, made, node_get(object, BEHAVIOR));
}
