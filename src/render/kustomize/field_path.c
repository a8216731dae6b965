#include "render/kustomize/field_path.h"

#include "base/regex.h"
#include "doc/json.h"
#include "doc/pointer.h"
#include "render/kustomize/scalars.h"

static bool is_item_test(const char *step)
{
    return *step == '[' && text_ends_with(step, "]") && strchr(step, '=');
}

static size_t step_length(const char *step, char delimiter)
{
    size_t length = 0;
    for (; step[length]; length++) {
        bool open = *step == '[' && length && step[length - 1] != ']';
        bool escaped = length && step[length - 1] == '\\';
        if (step[length] == delimiter && !open && !escaped)
            break;
    }
    return length;
}

Strings field_path_split(Arena *arena, const char *path, char delimiter)
{
    const char escaped[] = {'\\', delimiter, '\0'};
    Strings steps = {0};
    while (*path) {
        size_t length = step_length(path, delimiter);
        const char *step =
            text_replace(arena, text_slice(arena, path, length), escaped, escaped + 1);
        if (*step == '[' && text_ends_with(step, "]") && !is_item_test(step))
            step = text_slice(arena, step + 1, strlen(step) - 2);
        if (*step)
            PUSH(arena, &steps, step);
        path += length + (path[length] != '\0');
    }
    return steps;
}

/* The value in `item` that "[key=text]" tests; with no key, the item itself. */
static Node tested_value(Node item, const char *step)
{
    size_t length = strcspn(step + 1, "=");
    EACH_MEMBER (key, value, item)
        if (strncmp(key, step + 1, length) == 0 && !key[length])
            return value;
    return length ? NO_NODE : item;
}

static Bytes tested_text(const char *step)
{
    const char *text = strchr(step, '=') + 1;
    return (Bytes){text, strlen(text) - 1};
}

static Node first_passing(Node list, const char *step)
{
    Bytes wanted = tested_text(step);
    EACH_ITEM (item, list) {
        const char *text = node_spelling(tested_value(item, step));
        if (strncmp(text, wanted.data, wanted.length) == 0 && !text[wanted.length])
            return item;
    }
    return NO_NODE;
}

Node field_path_get(Node object, Strings steps)
{
    EACH (step, steps) {
        if (!node_is_list(object))
            object = node_member(object, step);
        else if (is_item_test(step))
            object = first_passing(object, step);
        else
            object = node_at(object,
                             text_equal(step, "-") ? node_count(object) - 1 : pointer_index(step));
    }
    return object;
}

typedef struct {
    Build *build;
    Strings steps;
    Node place;
    const FieldEditor *editor;
} PathWalk;

static Node walk_from(const PathWalk *walk, Node value, size_t at);

static bool passes(const PathWalk *walk, Node item, const char *step, Regex **regex)
{
    Arena *arena = walk->build->arena;
    Node tested = tested_value(item, step);
    const char *pattern = text_slice(arena, tested_text(step).data, tested_text(step).length);
    if (!node_is_scalar(tested))
        return false;
    if (!strpbrk(pattern, "\\^$|?*+()[]{}."))
        return strstr(node_spelling(tested), pattern);
    Error error = {.arena = arena};
    if (!*regex && !(*regex = regex_compile(arena, pattern, &error)))
        build_fail(walk->build, RULE_KUSTOMIZE_INVALID, walk->place,
                   "%s is no regular expression: %s", pattern, error.message);
    return *regex && regex_test(*regex, node_bytes(tested)) == REGEX_HIT;
}

static Node item_that_passes(const PathWalk *walk, const char *step)
{
    Arena *arena = walk->build->arena;
    Node text = node_placed(arena, node_from_bytes(arena, tested_text(step)), walk->place);
    const char *key = text_slice(arena, step + 1, strcspn(step + 1, "="));
    text = scalar_unquoted(arena, text);
    return *key ? node_put(arena, NO_NODE, key, text) : text;
}

static Node walk_items(const PathWalk *walk, Node list, size_t at)
{
    const char *step = walk->steps.items[at];
    Editor edited = editor_new(walk->build->arena, list);
    Regex *regex = NULL;
    bool found = false;
    EACH_ITEM (item, list) {
        if (is_item_test(step) && !passes(walk, item, step, &regex))
            continue;
        item = walk_from(walk, item, at + 1);
        if (node_exists(item))
            editor_set(&edited, item_at.index, item);
        found = found || node_exists(item);
    }
    if (found)
        return editor_finish(&edited);
    if (!walk->editor->creates || !is_item_test(step))
        return NO_NODE;
    Node added = walk_from(walk, item_that_passes(walk, step), at + 1);
    return node_exists(added) ? node_append(walk->build->arena, list, added) : NO_NODE;
}

static Node walk_index(const PathWalk *walk, Node list, size_t at, size_t index)
{
    if (index >= node_count(list) + walk->editor->creates)
        return NO_NODE;
    Node item = walk_from(walk, node_at(list, index), at + 1);
    if (!node_exists(item))
        return NO_NODE;
    return index < node_count(list) ? node_put_at(walk->build->arena, list, index, item)
                                    : node_append(walk->build->arena, list, item);
}

/* kustomize keeps the comments and layout of YAML in a string, which the tree does not hold. */
static Node walk_into_string(const PathWalk *walk, Node string, size_t at)
{
    Arena *arena = walk->build->arena;
    const char *text = node_text(string);
    Node inner = json_read(arena, text);
    if (node_type(inner) < NODE_LIST) {
        if (node_count(read_yaml(arena, text)))
            build_skip(walk->build, walk->place, "a replacement edits YAML within a string");
        return NO_NODE;
    }
    inner = walk_from(walk, inner, at);
    if (!node_exists(inner) || !build_afford(walk->build, walk->place, inner))
        return NO_NODE;
    bool indented = strchr(text, '\n') && strstr(text, "  ");
    unsigned flags = WRITE_AS_GO | WRITE_SECRETS | (indented ? WRITE_INDENTED : 0);
    return scalar_like(arena, string, json_write(arena, inner, flags));
}

static Node walk_from(const PathWalk *walk, Node value, size_t at)
{
    if (!node_exists(value) && !walk->editor->creates)
        return NO_NODE;
    if (at == walk->steps.count)
        return walk->editor->edit(walk->build, walk->editor->context, value);
    if (node_is_scalar(value))
        return walk_into_string(walk, value, at);
    const char *step = walk->steps.items[at];
    size_t index = pointer_index(step);
    if (index != POINTER_MISS || is_item_test(step) || text_equal(step, "*")) {
        if (node_is_map(value))
            return NO_NODE;
        return index == POINTER_MISS ? walk_items(walk, value, at)
                                     : walk_index(walk, value, at, index);
    }
    Node child = node_is_list(value) ? NO_NODE : walk_from(walk, node_member(value, step), at + 1);
    return node_exists(child) ? node_put(walk->build->arena, value, step, child) : NO_NODE;
}

Node field_path_edit(Build *build, Node object, Strings steps, Node place,
                     const FieldEditor *editor)
{
    if (steps.count <= READ_MAX_DEPTH)
        return walk_from(&(PathWalk){build, steps, place, editor}, object, 0);
    build_skip(build, place, "a field path has over %d steps", READ_MAX_DEPTH);
    return NO_NODE;
}
