#include "kube/secrecy.h"

#include "doc/edit.h"
#include "doc/pointer.h"
#include "doc/read.h"
#include "generated/facts/secret_sources.h"
#include "kube/kind.h"

#define LAST_APPLIED "/metadata/annotations/kubectl.kubernetes.io~1last-applied-configuration"

typedef Node Flagger(Arena *arena, Node node);

bool node_holds_secret(Node node)
{
    for (size_t i = 0; i < node_count(node); i++)
        if (node_holds_secret(node_at(node, i)))
            return true;
    return node_has_flag(node, VALUE_SECRET);
}

static bool is_all_secret(Node node)
{
    for (size_t i = 0; i < node_count(node); i++)
        if (!is_all_secret(node_at(node, i)))
            return false;
    return node_type(node) >= NODE_LIST || node_has_flag(node, VALUE_SECRET);
}

/* Rules overlap, and each copy is a deep one. */
static Node flag_all(Arena *arena, Node node)
{
    return is_all_secret(node) ? node : node_flagged(arena, node, VALUE_SECRET);
}

static Node flag_children(Arena *arena, Node node, Flagger *flag)
{
    Editor editor = editor_new(arena, node);
    for (size_t i = 0; i < node_count(node); i++)
        editor_set(&editor, i, flag(arena, node_at(node, i)));
    return editor_finish(&editor);
}

/* A value that starts with a brace is read as a map, whose keys are then secret too. */
static Node flag_with_keys(Arena *arena, Node node)
{
    Value *copy = arena_copy(arena, flag_all(arena, node).value, sizeof(Value));
    copy->flags |= VALUE_SECRET;
    return node_child(node, copy);
}

static Node flag_data(Arena *arena, Node data)
{
    return node_is_map(data) ? flag_children(arena, data, flag_with_keys) : flag_all(arena, data);
}

/* What `flag_each` does with each value that it finds. */
typedef struct {
    Flagger *flag; /* NULL: it is an entry of `patches` */
    PatchVerdicts *known;
} Flagging;

static Node flag_patch_entry(Arena *arena, PatchVerdicts *known, Node entry);

static Node flag_each(Arena *arena, Node node, const char *path, Flagging how)
{
    const char *star = strstr(path, "/*");
    path = star ? text_slice(arena, path, (size_t)(star - path)) : path;
    Node found = node_get(node, path);
    if (!node_is_set(found) || (star && !node_is_list(found)))
        return node;
    if (!star)
        return node_set(arena, node, path,
                        how.flag ? how.flag(arena, found)
                                 : flag_patch_entry(arena, how.known, found));
    Editor items = editor_new(arena, found);
    EACH_ITEM (item, found)
        editor_set(&items, item_at.index, flag_each(arena, item, star + strlen("/*"), how));
    return node_set(arena, node, path, editor_finish(&items));
}

static Node flag_at(Arena *arena, Node node, const char *path, Flagger *flag)
{
    return flag_each(arena, node, path, (Flagging){.flag = flag});
}

static Node paths_of(const char *section, const char *kind_name)
{
    return node_member(node_member(facts_secret_sources(), section), kind_name);
}

bool secrecy_kind_may_hold_secrets(const char *kind_name)
{
    return text_equal(kind_name, "Secret") || text_ends_with(kind_name, "List") ||
           node_exists(paths_of("values", kind_name));
}

/* A target's kind is a regular expression, so only the name of a known kind says enough. */
static bool is_public_target(const char *kind_name)
{
    Kinds kinds = kind_all();
    for (size_t i = 0; i < kinds.count; i++)
        if (text_equal(kinds.items[i].name, kind_name))
            return !secrecy_kind_may_hold_secrets(kind_name);
    return false;
}

bool secrecy_patch_is_public(Arena *arena, Node text, const char *target_kind)
{
    if (is_public_target(target_kind))
        return true;
    EACH (document, read_documents(arena, NULL, node_bytes(text)))
        if (document.problem ||
            node_holds_secret(secrecy_flag_document(arena, document.root, target_kind)))
            return false;
    return node_is_string(text);
}

static bool is_known_public(Arena *arena, PatchVerdicts *known, Node text, const char *target_kind)
{
    if (!known || !node_is_string(text) || strlen(node_text(text)) != node_bytes(text).length)
        return secrecy_patch_is_public(arena, text, target_kind);
    Map *of_kind = *map_slot_copied(known->arena, &known->by_target_kind, target_kind);
    if (!of_kind)
        map_put(known->arena, &known->by_target_kind, target_kind,
                of_kind = NEW(known->arena, Map));
    void **slot = map_slot_copied(known->arena, of_kind, node_text(text));
    if (!*slot) {
        Arena *scratch = arena_new();
        bool is_public = secrecy_patch_is_public(scratch, text, target_kind);
        arena_free(scratch);
        *slot = arena_copy(known->arena, &is_public, sizeof(is_public));
    }
    return *(const bool *)*slot;
}

static Node flag_patch_entry(Arena *arena, PatchVerdicts *known, Node entry)
{
    Node text = node_member(entry, "patch");
    if (!node_exists(text))
        return flag_all(arena, entry);
    return is_known_public(arena, known, text, node_text_at(entry, "/target/kind"))
               ? entry
               : node_put(arena, entry, "patch", flag_all(arena, text));
}

static Node flag_unlisted(Arena *arena, Node object, const char *path, Node public_fields)
{
    Node map = node_get(object, path);
    if (!node_is_map(map))
        return flag_at(arena, object, path, flag_all);
    Editor editor = editor_new(arena, map);
    EACH_MEMBER (key, value, map)
        if (!node_contains(public_fields, key))
            editor_set(&editor, value_at.index, flag_all(arena, value));
    return node_set(arena, object, path, editor_finish(&editor));
}

/* `data` is public only under the kind ConfigMap: any other may be a slip for Secret.
 * `spec.values` are those of a chart in many kinds besides HelmRelease. */
static Node flag_own_values(Arena *arena, Node object)
{
    const char *kind = node_text(node_member(object, "kind"));
    if (!text_equal(kind, "ConfigMap"))
        object = flag_at(arena, object, "/data", flag_data);
    object = flag_at(arena, object, "/stringData", flag_data);
    if (!secrecy_kind_may_hold_secrets(kind))
        return flag_at(arena, object, "/spec/values", flag_all);
    EACH_ITEM (path, paths_of("values", kind))
        object = flag_at(arena, object, node_text(path), flag_all);
    EACH_MEMBER (path, fields, paths_of("publicFields", kind))
        object = flag_unlisted(arena, object, path, fields);
    return flag_at(arena, object, LAST_APPLIED, flag_all);
}

Node secrecy_flag_object(Arena *arena, Node object, PatchVerdicts *known)
{
    object = flag_own_values(arena, object);
    EACH_ITEM (path, paths_of("patches", node_text(node_member(object, "kind"))))
        object = flag_each(arena, object, node_text(path), (Flagging){.known = known});
    return object;
}

/* An object inside another, such as the one that a policy generates. A reference has no data. */
static Node flag_nested(Arena *arena, Node node)
{
    if (!node_count(node))
        return node;
    bool is_secret = node_has(node, "/stringData") ||
                     (node_is(node_member(node, "kind"), "Secret") && node_has(node, "/data"));
    if (is_secret)
        return flag_with_keys(arena, node);
    if (node_has_flag(node, VALUE_SECRET))
        return node;
    node = flag_children(arena, node, flag_nested);
    return node_has(node, "/apiVersion") ? flag_own_values(arena, node) : node;
}

Node secrecy_flag_nested(Arena *arena, Node object)
{
    return flag_children(arena, object, flag_nested);
}

/* Whether one of two JSON pointers leads into the other. "*" in `pattern` fits any token. */
static bool paths_overlap(Arena *arena, const char *path, const char *pattern)
{
    Strings own = text_split(arena, path, '/'), other = text_split(arena, pattern, '/');
    for (size_t i = 0; i < own.count && i < other.count; i++)
        if (!text_equal(other.items[i], "*") && !text_equal(own.items[i], other.items[i]))
            return false;
    return true;
}

static bool is_public_path(Arena *arena, const char *path)
{
    if (*path != '/' || paths_overlap(arena, path, LAST_APPLIED))
        return false;
    static const char *const sections[] = {"values", "patches"};
    for (size_t i = 0; i < COUNT_OF(sections); i++)
        EACH_MEMBER (kind, patterns, node_member(facts_secret_sources(), sections[i]))
            EACH_ITEM (pattern, patterns)
                if (paths_overlap(arena, path, node_text(pattern)))
                    return false;
    const char *field = pointer_first_key(arena, path);
    return text_equal(field, "metadata") ||
           node_contains(node_member(facts_secret_sources(), "otherKindsFields"), field);
}

static Node flag_operation(Arena *arena, Node operation)
{
    if (is_public_path(arena, node_text_at(operation, "/path")))
        return flag_nested(arena, operation);
    Builder builder = builder_new(arena, operation);
    EACH_MEMBER (key, value, operation) {
        bool is_public = TEXT_IS_ONE_OF(key, "op", "path", "from") && node_is_scalar(value);
        builder_put(&builder, key, is_public ? value : flag_with_keys(arena, value));
    }
    return builder_map(&builder);
}

/* Two of the three are enough, since a finding often is that the third is missing. The values of
 * a chart may well have a `kind`, and a kubeconfig has no `metadata`. */
static bool is_identified(Node object)
{
    Node kind = node_member(object, "kind"), version = node_member(object, "apiVersion");
    if (!node_is_set(kind))
        return strchr(node_text(version), '/') != NULL;
    return node_is_string(kind) &&
           (node_has(object, "/metadata") || strchr(node_text(version), '/') ||
            kind_find(node_text(version), node_text(kind)) ||
            text_ends_with(node_text(kind), "List"));
}

static Node flag_item(Arena *arena, Node item)
{
    if (node_has(item, "/op") && !node_has(item, "/kind"))
        return flag_operation(arena, item);
    if (TEXT_IS_ONE_OF(node_text_at(item, "/kind"), "Secret", "SecretList") || !is_identified(item))
        return flag_with_keys(arena, item);
    item = flag_at(arena, flag_at(arena, item, "/items/*", flag_item), "/objects/*", flag_item);
    return flag_children(arena, secrecy_flag_object(arena, item, NULL), flag_nested);
}

Node secrecy_flag_document(Arena *arena, Node document, const char *target_kind)
{
    if (text_equal(target_kind, "Secret") && !node_is_list(document))
        return flag_with_keys(arena, document);
    return node_is_list(document) ? flag_children(arena, document, flag_item)
                                  : flag_item(arena, document);
}
