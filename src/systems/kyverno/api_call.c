#include "systems/kyverno/api_call.h"

#include "base/map.h"
#include "doc/edit.h"
#include "kube/kind.h"
#include "kube/selector.h"
#include "systems/kyverno/registry.h"

#define CRD "CustomResourceDefinition.apiextensions.k8s.io"
#define LABEL_SELECTOR "labelSelector="

ApiReply api_get(Request *req, const char *kind, const char *ns, const char *name)
{
    Node found = object_expected(cluster_recall(req->cluster, kind, ns, name));
    if (node_exists(found))
        return (ApiReply){.presence = PRESENT, .value = found};
    Identity id = {
        .kind = kind_without_group(req->arena, kind), .group_kind = kind, .ns = ns, .name = name};
    return (ApiReply){.presence = cluster_presence(req->cluster, kind, ns, name),
                      .subject = identity_text(req->arena, id)};
}

Strings api_namespaces(Cluster *cluster, const char *kind, const char *ns)
{
    static const char key;
    Arena *arena = cluster_arena(cluster);
    Map *known = cluster_state(cluster, &key, sizeof(Map));
    Strings *spaces = map_get(known, *ns ? ns : kind);
    if (!spaces) {
        spaces = NEW(arena, Strings);
        PUSH(arena, spaces, text_copy(arena, ns));
        if (!*ns && kind_scope(kind) != SCOPE_CLUSTER)
            EACH (holder, cluster_namespaces_with(cluster, kind))
                PUSH(arena, spaces, holder);
        map_put(arena, known, text_copy(arena, *ns ? ns : kind), spaces);
    }
    return *spaces;
}

ApiReply api_list(Request *req, const char *kind, const char *ns, Node selector)
{
    Builder items = builder_new(req->arena, NO_NODE);
    EACH (space, api_namespaces(req->cluster, kind, ns))
        EACH (object, cluster_recall_all(req->cluster, kind, space)) {
            Node found = object_expected(object);
            if (node_exists(found) &&
                selector_matches(selector, node_get(found, "/metadata/labels")))
                builder_add(&items, found);
        }
    ApiReply reply = {.presence = PRESENT};
    if (!cluster_settings(req->cluster)->complete) {
        const char *name = kind_without_group(req->arena, kind);
        cluster_assume(req->cluster,
                       "a policy that lists kind %s finds only those among the inputs", name);
        if (!items.members.count)
            reply.doubt =
                text_format(req->arena, "a list of kind %s, of which no input holds any", name);
    }
    reply.value = node_put(req->arena, node_empty_map(), "items", builder_list(&items));
    return reply;
}

const char *api_kind_of(Request *req, const char *group, const char *plural)
{
    Kinds known = kind_all();
    for (const Kind *kind = known.items; kind < known.items + known.count; kind++)
        if (text_equal(kind->plural, plural) &&
            text_equal(api_group(req->arena, kind->api_version), group))
            return kind->group_kind;
    Node definition =
        cluster_get(req->cluster, CRD, "", text_concat(req->arena, plural, ".", group));
    const char *name = node_text_at(definition, "/spec/names/kind");
    return *name ? text_concat(req->arena, name, ".", group) : NULL;
}

/* False for a query that holds more than a label selector, or one with escapes. */
static bool read_query(Arena *arena, const char *query, Node *selector)
{
    Error error = {.arena = arena};
    if (!*query)
        return true;
    if (text_starts_with(query + 1, LABEL_SELECTOR) && !strpbrk(query, "&%"))
        *selector = selector_parse(arena, query + 1 + strlen(LABEL_SELECTOR), &error);
    return node_exists(*selector);
}

ApiReply api_call(Request *req, const char *path)
{
    Arena *arena = req->arena;
    size_t length = strcspn(path, "?");
    Strings parts = {0};
    EACH (part, text_split(arena, text_slice(arena, path, length), '/'))
        if (*part)
            PUSH(arena, &parts, part);

    bool grouped = parts.count > 3 && text_equal(parts.items[0], "apis");
    bool core = parts.count > 2 && text_equal(parts.items[0], "api");
    size_t at = grouped ? 3 : 2;
    const char *ns = "", *kind = NULL;
    if (parts.count > at + 2 && text_equal(parts.items[at], "namespaces")) {
        ns = parts.items[at + 1];
        at += 2;
    }
    if ((grouped || core) && parts.count <= at + 2)
        kind = api_kind_of(req, grouped ? parts.items[1] : "", parts.items[at]);
    Node selector = NO_NODE;
    if (!kind || !read_query(arena, path + length, &selector))
        return (ApiReply){.presence = NOT_GIVEN,
                          .subject = text_concat(arena, "the answer to ", path, "")};
    return parts.count > at + 1 ? api_get(req, kind, ns, parts.items[at + 1])
                                : api_list(req, kind, ns, selector);
}
