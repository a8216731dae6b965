#include "kube/identity.h"

const char *api_version_only(const char *api_version)
{
    const char *slash = strchr(api_version, '/');
    return slash ? slash + 1 : api_version;
}

const char *api_group(Arena *arena, const char *api_version)
{
    const char *slash = strchr(api_version, '/');
    return slash ? text_slice(arena, api_version, (size_t)(slash - api_version)) : "";
}

const char *group_kind_of(Arena *arena, const char *api_version, const char *kind)
{
    const char *slash = strchr(api_version, '/');
    if (!slash || slash == api_version)
        return kind;
    char *joined = text_concat(arena, kind, ".", api_version);
    joined[strlen(kind) + 1 + (size_t)(slash - api_version)] = '\0';
    return joined;
}

Identity identity_of(Arena *arena, Node object)
{
    Node metadata = node_member(object, "metadata");
    Identity id = {.api_version = node_text(node_member(object, "apiVersion")),
                   .kind = node_text(node_member(object, "kind")),
                   .ns = node_text(node_member(metadata, "namespace")),
                   .name = node_text(node_member(metadata, "name"))};
    id.group_kind = group_kind_of(arena, id.api_version, id.kind);
    if (!*id.name)
        id.name = node_text_at(metadata, "/generateName");
    return id;
}

Identity identity_copy(Arena *arena, Identity id)
{
    if (!id.kind)
        return id;
    return (Identity){text_copy(arena, id.api_version), text_copy(arena, id.kind),
                      text_copy(arena, id.group_kind), text_copy(arena, id.ns),
                      text_copy(arena, id.name)};
}

int identity_compare(Identity a, Identity b)
{
    if (!a.kind || !b.kind)
        return (a.kind != NULL) - (b.kind != NULL);
    int order = strcmp(a.ns, b.ns);
    order = order ? order : strcmp(a.name, b.name);
    return order ? order : strcmp(a.group_kind, b.group_kind);
}

bool identity_equal(Identity a, Identity b)
{
    return identity_compare(a, b) == 0;
}

const char *identity_key(Arena *arena, Identity id)
{
    char *key = arena_bytes(arena, strlen(id.group_kind) + strlen(id.ns) + strlen(id.name) + 3);
    char *end = stpcpy(stpcpy(key, id.group_kind), "\n");
    stpcpy(stpcpy(stpcpy(end, id.ns), "\n"), id.name);
    return key;
}

Identity identity_of_key(Arena *arena, const char *key, const char *ns)
{
    return (Identity){.api_version = "",
                      .kind = "",
                      .group_kind = text_slice(arena, key, strcspn(key, "\n")),
                      .ns = ns,
                      .name = strrchr(key, '\n') + 1};
}

bool identity_key_has_kind(const char *key, const char *kind)
{
    return *key == *kind && text_starts_with(key, kind) && key[strlen(kind)] == '\n';
}

const char *identity_text(Arena *arena, Identity id)
{
    if (!*id.name)
        return text_format(arena, "%s without a name", id.kind);
    return text_format(arena, "%s %s%s%s", id.kind, id.ns, *id.ns ? "/" : "", id.name);
}

const char *identity_key_in(Arena *arena, const char *scope, Identity id)
{
    return text_concat(arena, scope, "\n", id.kind ? identity_key(arena, id) : "");
}

const char *kind_without_group(Arena *arena, const char *group_kind)
{
    return text_slice(arena, group_kind, strcspn(group_kind, "."));
}
