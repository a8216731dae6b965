#include "render/objects/scopes.h"

typedef struct {
    Scope scope;
    bool asked;
} Known;

static Known *known(Scopes *scopes, const char *group_kind)
{
    Known *found = map_get(&scopes->kinds, group_kind);
    if (!found) {
        found = NEW(scopes->arena, Known);
        map_put(scopes->arena, &scopes->kinds, text_copy(scopes->arena, group_kind), found);
    }
    return found;
}

void scopes_learn(Scopes *scopes, Node object)
{
    if (!node_is(node_get(object, "/kind"), "CustomResourceDefinition") ||
        !node_has(object, "/spec/scope"))
        return;
    Arena *scratch = arena_new();
    Known *kind = known(scopes, text_concat(scratch, node_text_at(object, "/spec/names/kind"), ".",
                                            node_text_at(object, "/spec/group")));
    Scope scope =
        node_is(node_get(object, "/spec/scope"), "Cluster") ? SCOPE_CLUSTER : SCOPE_NAMESPACED;
    scopes->revised |= kind->asked && kind->scope != scope;
    kind->scope = scope;
    arena_free(scratch);
}

void scopes_expect(Scopes *scopes, const Entry *file)
{
    PUSH(scopes->arena, &scopes->unread, file);
}

void scopes_settle(Scopes *scopes)
{
    EACH (file, scopes->unread) {
        EACH (document, entry_documents(file)) {
            scopes_learn(scopes, document.root);
            EACH_ITEM (item, node_get(document.root, "/items"))
                scopes_learn(scopes, item);
        }
    }
    scopes->unread.count = 0;
}

Scope scopes_get(Scopes *scopes, const char *group_kind)
{
    Scope built_in = kind_scope(group_kind);
    if (built_in != SCOPE_UNKNOWN)
        return built_in;
    scopes_settle(scopes);
    Known *kind = known(scopes, group_kind);
    kind->asked = true;
    return kind->scope;
}
