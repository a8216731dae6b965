#include "render/objects/output.h"

#include "doc/edit.h"
#include "generated/facts/gitops_schemas.h"
#include "generated/facts/tool_groups.h"
#include "kube/secrecy.h"
#include "render/objects/encryption.h"

void ask_for_schema(Arena *scratch, Renderer *renderer, const char *api)
{
    const char *api_version = path_parent(scratch, api), *kind = path_name(api);
    if (!kind_versions(group_kind_of(scratch, api_version, kind)).count &&
        !node_exists(node_member(node_member(facts_gitops_schemas(), api_version), kind)) &&
        !node_contains(facts_tool_groups(), api_group(scratch, api_version)))
        mounts_ask(&renderer->mounts, remote_schema(scratch, api_version, kind));
}

Rendered *rendered_new(Arena *arena, Renderer *renderer, const char *path)
{
    Rendered *rendered = NEW(arena, Rendered);
    *rendered = (Rendered){
        .output.path = text_copy(arena, path), .arena = arena, .serial = ++renderer->serials};
    return rendered;
}

/* Objects that share a generateName are still separate objects. */
static const char *numbered_name(Rendered *rendered, Identity id)
{
    Arena *arena = rendered->arena;
    size_t *count =
        map_ensure(arena, &rendered->generated_names, identity_key(arena, id), sizeof(size_t));
    return ++*count > 1 ? text_format(arena, "%s%zu-", id.name, *count) : id.name;
}

static const char *file_of(Node object)
{
    const Origin *origin = node_location(object).origin;
    return origin ? origin->path : "";
}

Node rendered_flag(Rendered *rendered, Arena *arena, Node object, PatchVerdicts *patches)
{
    if (sops_has_encrypted(object)) {
        if (sops_hides_identity(object)) {
            rendered_skip(rendered, file_of(object), SOPS_HIDES_IDENTITY);
            return NO_NODE;
        }
        object = sops_without_decrypting(arena, object);
    }
    return secrecy_flag_object(arena, object, patches);
}

Manifest *rendered_add(Rendered *rendered, Node object, Scope scope, const char *default_ns,
                       unsigned apply, uint64_t text_digest)
{
    if (!node_exists(object))
        return NULL;
    Arena *arena = rendered->arena;
    Identity id = identity_of(arena, object);
    id.ns = scope_namespace(scope, id.ns, default_ns);
    if (*id.name && !node_has(object, "/metadata/name"))
        id.name = numbered_name(rendered, id);

    RenderedManifest *made = NEW(arena, RenderedManifest);
    *made = (RenderedManifest){.manifest = {.id = id,
                                            .object = object,
                                            .apply = apply,
                                            .decode_cache = &made->decode_cache,
                                            .siblings = &rendered->output.manifests},
                               .key = identity_key(arena, id),
                               .file = file_of(object),
                               .text_digest = text_digest,
                               .decode_cache = {.arena = arena}};
    PUSH(arena, &rendered->output.manifests, &made->manifest);
    return &made->manifest;
}

Finding *rendered_fail(Rendered *rendered, RuleId rule, Location at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Finding *finding = finding_vnew(rendered->arena, rule, at, format, arguments);
    va_end(arguments);
    PUSH(rendered->arena, &rendered->output.findings, finding);
    rendered->output.incomplete = true;
    return finding;
}

void rendered_skip(Rendered *rendered, const char *file, const char *reason)
{
    Arena *arena = rendered->arena;
    PUSH(arena, &rendered->output.skipped,
         (Skipped){text_copy(arena, path_shown(file)), text_copy(arena, reason)});
    rendered->output.incomplete = true;
}

const Map *rendered_namespaces(Rendered *rendered)
{
    if (rendered->namespaces.entries.count)
        return &rendered->namespaces;
    EACH (manifest, rendered->output.manifests) {
        Manifests *group =
            map_ensure(rendered->arena, &rendered->namespaces, manifest->id.ns, sizeof(Manifests));
        PUSH(rendered->arena, group, manifest);
    }
    return &rendered->namespaces;
}

Manifests rendered_of_kind(Rendered *rendered, const char *kind)
{
    EACH (manifest, rendered->kinds.entries.count ? (Manifests){0} : rendered->output.manifests) {
        Manifests *group = map_ensure(rendered->arena, &rendered->kinds, manifest->id.group_kind,
                                      sizeof(Manifests));
        PUSH(rendered->arena, group, manifest);
    }
    const Manifests *group = map_get(&rendered->kinds, kind);
    return group ? *group : (Manifests){0};
}

const Manifest *rendered_find(Rendered *rendered, const char *key)
{
    if (!rendered->identities.entries.count)
        EACH (manifest, rendered->output.manifests)
            map_put(rendered->arena, &rendered->identities, rendered_manifest(manifest)->key,
                    manifest);
    return map_get(&rendered->identities, key);
}

bool manifest_is_edited(const Manifest *before, const Manifest *after)
{
    uint64_t old = rendered_manifest(before)->text_digest,
             new = rendered_manifest(after)->text_digest;
    return old && new ? old != new : !node_equal(before->object, after->object);
}

const char *object_group_kind(Arena *arena, Node object)
{
    return group_kind_of(arena, node_text_at(object, "/apiVersion"), node_text_at(object, "/kind"));
}
