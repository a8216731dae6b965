#include "render/kustomize/ksops.h"

#include "base/sha256.h"
#include "render/kustomize/files.h"
#include "render/kustomize/generators.h"
#include "render/kustomize/holes.h"
#include "render/kustomize/objects.h"
#include "render/kustomize/scalars.h"
#include "render/kustomize/shape.h"
#include "render/objects/documents.h"
#include "render/objects/encryption.h"

bool is_ksops(Arena *arena, Node plugin)
{
    const char *function =
        node_text_at(plugin, "/metadata/annotations/config.kubernetes.io~1function");
    const char *program = node_text_at(read_yaml(arena, function), "/exec/path");
    return text_equal(path_name(path_clean(arena, program)), "ksops") ||
           (node_is(node_member(plugin, "kind"), "ksops") &&
            text_starts_with(node_text_at(plugin, "/apiVersion"), "viaduct.ai/"));
}

static void refuse_plain_file(Build *build, Node name)
{
    finding_fix(build_fail(build, RULE_KUSTOMIZE_GENERATOR, name,
                           "ksops cannot decrypt %s, which SOPS has not encrypted",
                           node_text(name)),
                "Encrypt the file with sops, or list it under `resources`.");
}

static void add_objects_of(Build *build, Resources *resources, Node name)
{
    const Entry *file = files_find_file(build, name, HOLE_OBJECTS);
    Nodes documents = {0};
    if (!file || !files_parse(build, file, HOLE_OBJECTS, &documents))
        return;
    if (!documents.count || !sops_has_encrypted(documents.items[0]))
        refuse_plain_file(build, name);
    EACH_REF (document, documents)
        *document = sops_without_decrypting(build->arena, *document);
    EACH (object, objects_of(build, documents)) {
        if (sops_hides_identity(object))
            holes_add_encrypted(build, HOLE_OBJECTS, file, SOPS_HIDES_IDENTITY);
        else if (generator_options_are_unknown(object))
            holes_add_encrypted(build, HOLE_OBJECTS, file,
                                "SOPS has encrypted the annotations that tell kustomize its name "
                                "and behavior");
        else
            generator_add_output(build, resources, object, file->path);
    }
}

/* A Secret under `secretFrom`, while its files are read. */
typedef struct {
    Build *build;
    Node object;
    bool complete;
} Secret;

/* The stand-in for a value differs whenever its encrypted text does. */
static void put_value(Secret *secret, const char *field, const char *key, Bytes encrypted, Node at)
{
    Arena *arena = secret->build->arena;
    Node value =
        scalar_like(arena, at, text_concat(arena, "ENC[", sha256_hex(arena, encrypted), "]"));
    value = node_flagged(arena, value, VALUE_UNKNOWN | VALUE_SECRET);
    Node values = node_put(arena, node_member(secret->object, field), key, value);
    secret->object = node_put(arena, secret->object, field, values);
    build_spend(secret->build, at, node_count(values) * sizeof(Member));
}

static const Entry *read_source(Secret *secret, Node name, Bytes *bytes)
{
    const Entry *file = files_read(secret->build, name, HOLE_OBJECTS, bytes);
    secret->complete = secret->complete && file;
    if (file && !strstr(bytes->data, "sops"))
        refuse_plain_file(secret->build, name);
    return file;
}

/* `source` is PATH or KEY=PATH. */
static void add_file(Secret *secret, const char *field, Node source)
{
    Arena *arena = secret->build->arena;
    const char *text = node_text(source), *equals = strchr(text, '=');
    const char *key = equals ? text_slice(arena, text, (size_t)(equals - text)) : path_name(text);
    Bytes bytes;
    if (read_source(secret, scalar_like(arena, source, equals ? equals + 1 : text), &bytes))
        put_value(secret, field, key, bytes, source);
}

/* SOPS stores its own data in a dotenv file under keys that start with sops_. */
static void add_env_file(Secret *secret, Node name)
{
    Arena *arena = secret->build->arena;
    Bytes bytes;
    const Entry *file = read_source(secret, name, &bytes);
    if (!file)
        return;
    if (is_manifest_name(file->name)) {
        EACH_MEMBER (key, value, sops_without_decrypting(arena, read_yaml(arena, bytes.data)))
            put_value(secret, "stringData", key, node_bytes(value), name);
        return;
    }
    EACH (line, text_split(arena, bytes.data, '\n')) {
        const char *equals = strchr(line, '=');
        if (equals && *line != '#' && !text_starts_with(line, "sops_") &&
            build_goes_on(secret->build))
            put_value(secret, "stringData", text_slice(arena, line, (size_t)(equals - line)),
                      (Bytes){equals, strlen(equals)}, name);
    }
}

static void add_secret(Build *build, Resources *resources, const Resource *plugin, Node entry)
{
    Arena *arena = build->arena;
    Builder head = builder_new(arena, entry);
    builder_put(&head, "apiVersion", node_from_text(arena, "v1"));
    builder_put(&head, "kind", node_from_text(arena, "Secret"));
    builder_put(&head, "metadata", node_member(entry, "metadata"));
    builder_put(&head, "type", node_member(entry, "type"));
    Secret secret = {build, builder_map(&head), .complete = true};
    EACH_ITEM (source, node_member(entry, "files"))
        add_file(&secret, "stringData", source);
    EACH_ITEM (source, node_member(entry, "binaryFiles"))
        add_file(&secret, "data", source);
    EACH_ITEM (name, node_member(entry, "envs"))
        add_env_file(&secret, name);
    if (!object_is_named(build, secret.object) || !secret.complete ||
        !generator_add_output(build, resources, secret.object, plugin->file))
        holes_depend_on_named(build, entry, "");
}

void ksops_generate(Build *build, Resources *resources, const Resource *plugin)
{
    Node settings = shape_adopt(build, plugin->object, "ksops");
    if (!node_has(settings, "/files") && !node_has(settings, "/secretFrom"))
        build_fail(build, RULE_KUSTOMIZE_GENERATOR, settings,
                   "ksops needs `files` or `secretFrom`");
    EACH_ITEM (name, node_member(settings, "files"))
        add_objects_of(build, resources, name);
    EACH_ITEM (entry, node_member(settings, "secretFrom"))
        add_secret(build, resources, plugin, entry);
}
