#include "render/objects/scopes.h"

#include "kube/identity.h"
#include <ctype.h>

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

Strings kinds_mentioned(Arena *arena, const char *text)
{
    Strings kinds = {0};
    while ((text = strstr(text, "kind"))) {
        text += strlen("kind");
        text += strspn(text, "\"' ");
        if (*text != ':')
            continue;
        text += strspn(text, ":\"' \t\r\n");
        size_t length = 0;
        while (isalnum((unsigned char)text[length]))
            length++;
        if (!length && *text != '{')
            return (Strings){0}; /* an alias, say, which only parsing resolves */
        PUSH(arena, &kinds, text_slice(arena, text, length));
    }
    return kinds;
}

void scopes_expect(Scopes *scopes, CrdFile file)
{
    PUSH(scopes->arena, &scopes->unread, file);
}

static void learn_file(Scopes *scopes, const Entry *file)
{
    EACH (document, entry_documents(file)) {
        scopes_learn(scopes, document.root);
        EACH_ITEM (item, node_get(document.root, "/items"))
            scopes_learn(scopes, item);
    }
}

void scopes_settle(Scopes *scopes)
{
    EACH (unread, scopes->unread)
        learn_file(scopes, unread.file);
    scopes->unread.count = 0;
}

Scope scopes_get(Scopes *scopes, const char *group_kind)
{
    Scope built_in = kind_scope(group_kind);
    if (built_in != SCOPE_UNKNOWN)
        return built_in;
    Known *kind = known(scopes, group_kind);
    if (!kind->asked) {
        const char *name = kind_without_group(scopes->arena, group_kind);
        EACH (unread, scopes->unread)
            if (!unread.kinds.count || strings_contain(unread.kinds, name))
                learn_file(scopes, unread.file);
        kind->asked = true;
    }
    return kind->scope;
}
