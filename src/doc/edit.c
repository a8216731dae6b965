#include "doc/edit.h"

#include "base/map.h"
#include "doc/pointer.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

Node node_null(void)
{
    static const Value null = {.text = "", .type = NODE_NULL};
    return node_of(&null);
}

Node node_empty_map(void)
{
    static const Value map = {.type = NODE_MAP};
    return node_of(&map);
}

Node node_empty_list(void)
{
    static const Value list = {.type = NODE_LIST};
    return node_of(&list);
}

Node node_from_bool(bool value)
{
    static const Value yes = {.text = "true", .length = 4, .type = NODE_BOOL};
    static const Value no = {.text = "false", .length = 5, .type = NODE_BOOL};
    return node_of(value ? &yes : &no);
}

static Node scalar(Arena *arena, NodeType type, const char *text, size_t length)
{
    Value value = {.text = text, .length = (uint32_t)length, .type = (uint8_t)type};
    return node_of(arena_copy(arena, &value, sizeof(value)));
}

Node node_from_int(Arena *arena, int64_t value)
{
    const char *text = text_from_int(arena, value);
    return scalar(arena, NODE_INT, text, strlen(text));
}

Node node_from_float(Arena *arena, double value)
{
    if (value == trunc(value) && fabs(value) < 0x1p63)
        return node_from_int(arena, (int64_t)value);
    char text[32];
    for (int digits = 15; digits <= 17; digits++) {
        snprintf(text, sizeof(text), "%.*g", digits, value);
        if (strtod(text, NULL) == value)
            break;
    }
    return scalar(arena, NODE_FLOAT, text_copy(arena, text), strlen(text));
}

Node node_from_bytes(Arena *arena, Bytes bytes)
{
    return scalar(arena, NODE_STRING, text_slice(arena, bytes.data, bytes.length), bytes.length);
}

Node node_from_text(Arena *arena, const char *text)
{
    return node_from_bytes(arena, (Bytes){text, strlen(text)});
}

Node node_from_items(Arena *arena, Nodes items)
{
    Builder list = builder_new(arena, NO_NODE);
    EACH (item, items)
        builder_add(&list, item);
    return builder_list(&list);
}

Node node_from_strings(Arena *arena, Strings strings)
{
    Builder list = builder_new(arena, NO_NODE);
    EACH (text, strings)
        builder_add(&list, node_from_text(arena, text));
    return builder_list(&list);
}

/* A value of `type` at the position of `place`, for the caller to fill. */
static Value *value_at(Arena *arena, Node place, NodeType type, size_t length)
{
    Value *value = place.value ? arena_copy(arena, place.value, sizeof(Value)) : NEW(arena, Value);
    value->type = (uint8_t)type;
    value->length = (uint32_t)length;
    value->flags = 0;
    return value;
}

/* `parent` with `dropped` children at `index` replaced by `added`, unless that has no value. */
static Node splice(Arena *arena, Node parent, NodeType type, size_t index, size_t dropped,
                   Member added)
{
    size_t count = node_type(parent) == type ? parent.value->length : 0;
    size_t resume = index + (added.value != NULL), tail = count - index - dropped;
    size_t size = type == NODE_MAP ? sizeof(Member) : sizeof(Value *);
    char *children = arena_array(arena, resume + tail, size);
    if (count) {
        const char *old = type == NODE_MAP ? (const char *)parent.value->members
                                           : (const char *)parent.value->items;
        memcpy(children, old, index * size);
        memcpy(children + resume * size, old + (index + dropped) * size, tail * size);
    }
    if (added.value)
        memcpy(children + index * size, type == NODE_MAP ? (void *)&added : &added.value, size);

    Value *value = value_at(arena, parent, type, resume + tail);
    if (type == NODE_MAP)
        value->members = (void *)children;
    else
        value->items = (void *)children;
    return node_child(parent, value);
}

Node node_merge(Arena *arena, Node under, Node over)
{
    if (!node_is_map(under) || !node_is_map(over))
        return node_exists(over) ? over : under;
    Editor merged = editor_new(arena, over);
    EACH_MEMBER (key, value, over)
        if (node_is_map(value))
            editor_set(&merged, value_at.index, node_merge(arena, node_member(under, key), value));
    return node_put_all(arena, under, editor_finish(&merged));
}

Node node_put_at(Arena *arena, Node parent, size_t index, Node value)
{
    if (index >= node_count(parent) || node_at(parent, index).value == value.value)
        return parent;
    const char *key = node_is_map(parent) ? parent.value->members[index].key : NULL;
    return splice(arena, parent, node_type(parent), index, 1, (Member){key, value.value});
}

void node_overwrite_at(Node parent, size_t index, Node value)
{
    if (node_is_map(parent))
        ((Member *)parent.value->members)[index].value = value.value;
    else
        ((const Value **)parent.value->items)[index] = value.value;
}

void node_splice_in_place(Arena *arena, Node list, size_t *capacity, size_t index, Node item)
{
    Value *value = (Value *)list.value;
    value->items = vector_reserve(arena, (void *)value->items, capacity,
                                  value->length + (size_t)node_exists(item), sizeof(Value *));
    const Value **at = (const Value **)value->items + index;
    if (item.value) {
        memmove(at + 1, at, (value->length++ - index) * sizeof(Value *));
        *at = item.value;
    } else {
        memmove(at, at + 1, (--value->length - index) * sizeof(Value *));
    }
}

static Node add_member(Arena *arena, Node map, const char *key, Node value)
{
    size_t count = node_is_map(map) ? node_count(map) : 0;
    return splice(arena, map, NODE_MAP, count, 0, (Member){key, value.value});
}

Node node_put(Arena *arena, Node map, const char *key, Node value)
{
    EACH_MEMBER (held, old, map)
        if (text_equal(held, key))
            return node_put_at(arena, map, old_at.index, value);
    return node_exists(value) ? add_member(arena, map, text_copy(arena, key), value) : map;
}

static Node put_few(Arena *arena, Node map, Node members)
{
    Builder result = {.arena = arena, .place = map};
    RESERVE(arena, &result.members, node_count(map) + node_count(members));
    EACH_MEMBER (key, value, map)
        builder_put(&result, key, value);
    EACH_MEMBER (key, value, members) {
        size_t at = 0;
        while (at < node_count(map) && !text_equal(result.members.items[at].key, key))
            at++;
        if (at < node_count(map))
            result.members.items[at].value = value.value;
        else
            builder_put(&result, key, value);
    }
    return builder_map(&result);
}

Node node_put_all(Arena *arena, Node map, Node members)
{
    enum { MOST_COMPARISONS = 128 };
    if (!node_count(members))
        return map;
    if (!node_is_map(map))
        return members;
    if (node_count(map) * node_count(members) <= MOST_COMPARISONS)
        return put_few(arena, map, members);
    Map all = {0};
    EACH_MEMBER (key, value, map)
        map_put(arena, &all, key, value.value);
    EACH_MEMBER (key, value, members)
        map_put(arena, &all, key, value.value);
    Builder result = builder_new(arena, map);
    EACH (entry, all.entries)
        builder_put(&result, entry.key, node_of(entry.value));
    return builder_map(&result);
}

Node node_insert(Arena *arena, Node list, size_t index, Node item)
{
    size_t count = node_is_list(list) ? node_count(list) : 0;
    return splice(arena, list, NODE_LIST, index < count ? index : count, 0,
                  (Member){NULL, item.value});
}

Node node_append(Arena *arena, Node list, Node item)
{
    return node_insert(arena, list, SIZE_MAX, item);
}

Node node_set(Arena *arena, Node root, const char *path, Node value)
{
    if (*path != '/')
        return value;
    size_t index;
    const char *rest = pointer_step(root, path, &index);
    Node child = node_set(arena, node_at(root, index), rest, value);
    if (index < node_count(root))
        return node_put_at(arena, root, index, child);
    if (!node_exists(child))
        return root;
    if (pointer_match(path + 1, "-") ? !node_is_map(root) : index != POINTER_MISS)
        return node_append(arena, root, child);
    return add_member(arena, root, pointer_first_key(arena, path), child);
}

Node node_set_text(Arena *arena, Node root, const char *path, const char *text)
{
    return node_set(arena, root, path, node_from_text(arena, text));
}

Node node_set_default(Arena *arena, Node root, const char *path, Node value)
{
    return node_has(root, path) ? root : node_set(arena, root, path, value);
}

Node node_remove(Arena *arena, Node root, const char *path)
{
    return node_set(arena, root, path, NO_NODE);
}

Node node_placed(Arena *arena, Node node, Node place)
{
    if (!node.value || !place.nearest)
        return node;
    Value *value = value_at(arena, node_of(place.nearest), node_type(node), node.value->length);
    value->text = node.value->text;
    value->flags = node.value->flags;
    return node_of(value);
}

typedef struct {
    Arena *arena;
    const Arena *from_arena; /* if set, only what lives there is copied */
    bool unplace, own_texts;
    unsigned flag;
} Copying;

static bool text_dies(const Copying *how, const char *text)
{
    return how->own_texts || (how->from_arena && arena_owns(how->from_arena, text));
}

static const Value *copy_value(const Copying *how, const Value *from)
{
    if (!from || (how->from_arena && !arena_owns(how->from_arena, from)))
        return from;
    Value *copy = arena_copy(how->arena, from, sizeof(Value));
    if (how->unplace)
        copy->origin = NULL;
    if (from->type == NODE_MAP) {
        Member *members = NEW_ARRAY(how->arena, Member, from->length);
        EACH_MEMBER (key, child, node_of(from))
            members[child_at.index] =
                (Member){text_dies(how, key) ? text_copy(how->arena, key) : key,
                         copy_value(how, child.value)};
        copy->members = members;
    } else if (from->type == NODE_LIST) {
        const Value **items = NEW_ARRAY(how->arena, const Value *, from->length);
        EACH_ITEM (child, node_of(from))
            items[child_at.index] = copy_value(how, child.value);
        copy->items = items;
    } else {
        size_t spelling =
            from->flags & VALUE_SPELLED ? strlen(node_spelling(node_of(from))) + 1 : 0;
        if (text_dies(how, from->text))
            copy->text = text_slice(how->arena, from->text, from->length + spelling);
        copy->flags |= (uint8_t)how->flag;
    }
    return copy;
}

Node node_unplaced(Arena *arena, Node node)
{
    return node_of(copy_value(&(Copying){.arena = arena, .unplace = true}, node.value));
}

Node node_detached(Arena *arena, Node node)
{
    Copying how = {.arena = arena, .unplace = true, .own_texts = true};
    return node_of(copy_value(&how, node.value));
}

Node node_flagged(Arena *arena, Node node, unsigned flag)
{
    return node_child(node, copy_value(&(Copying){.arena = arena, .flag = flag}, node.value));
}

Node node_with_flag(Arena *arena, Node node, unsigned flag)
{
    if (!node.value)
        return node;
    Value *copy = arena_copy(arena, node.value, sizeof(Value));
    copy->flags |= (uint8_t)flag;
    return node_child(node, copy);
}

Node node_rescue(Arena *arena, const Arena *from_arena, Node node)
{
    Copying how = {.arena = arena, .from_arena = from_arena};
    const Value *value = copy_value(&how, node.value);
    if (node.nearest == node.value)
        return node_of(value);
    return (Node){value, copy_value(&how, node.nearest)};
}

Builder builder_new(Arena *arena, Node place)
{
    Builder builder = {.arena = arena, .place = place};
    builder.members.capacity = node_count(place);
    builder.members.items = NEW_ARRAY(arena, Member, builder.members.capacity);
    return builder;
}

void builder_put(Builder *builder, const char *key, Node value)
{
    if (node_exists(value))
        PUSH(builder->arena, &builder->members, (Member){key, value.value});
}

void builder_add(Builder *builder, Node item)
{
    builder_put(builder, NULL, item);
}

Node builder_map(Builder *builder)
{
    Value *map = value_at(builder->arena, builder->place, NODE_MAP, builder->members.count);
    map->members = builder->members.items;
    return node_child(builder->place, map);
}

Node builder_list(Builder *builder)
{
    const Value **items = NEW_ARRAY(builder->arena, const Value *, builder->members.count);
    EACH (member, builder->members)
        items[member_at.index] = member.value;
    Value *list = value_at(builder->arena, builder->place, NODE_LIST, builder->members.count);
    list->items = items;
    return node_child(builder->place, list);
}

/* Room for a few defaults, so that adding them seldom moves the members. */
enum { SPARE_MEMBERS = 6 };

static Member *editor_children(Editor *editor)
{
    Builder *copy = &editor->copy;
    if (editor->changed)
        return copy->members.items;
    Node from = editor->from;
    *copy = (Builder){.arena = editor->arena, .place = from};
    copy->members.count = node_count(from);
    copy->members.capacity = node_count(from) + (node_is_list(from) ? 0 : SPARE_MEMBERS);
    copy->members.items = NEW_ARRAY(editor->arena, Member, copy->members.capacity);
    for (size_t i = 0; i < node_count(from); i++)
        copy->members.items[i] =
            node_is_list(from) ? (Member){NULL, from.value->items[i]} : from.value->members[i];
    editor->changed = true;
    return copy->members.items;
}

void editor_set(Editor *editor, size_t index, Node child)
{
    if (node_at(editor->from, index).value != child.value)
        editor_children(editor)[index].value = child.value;
}

void editor_rename(Editor *editor, size_t index, const char *key)
{
    if (editor->from.value->members[index].key != key)
        editor_children(editor)[index].key = key;
}

void editor_add(Editor *editor, const char *key, Node value)
{
    if (!node_exists(value))
        return;
    editor_children(editor);
    builder_put(&editor->copy, key, value);
}

static Node finish_with_flag(Editor *editor, unsigned flag)
{
    if (!editor->changed)
        return editor->from;
    Builder *copy = &editor->copy;
    size_t kept = 0;
    for (size_t i = 0; i < copy->members.count; i++)
        if (copy->members.items[i].value)
            copy->members.items[kept++] = copy->members.items[i];
    copy->members.count = kept;
    Node result = node_is_list(editor->from) ? builder_list(copy) : builder_map(copy);
    if (node_has_flag(editor->from, VALUE_SECRET))
        flag |= VALUE_SECRET;
    ((Value *)result.value)->flags = (uint8_t)flag; /* the value is not shared yet */
    return result;
}

Node editor_finish(Editor *editor)
{
    return finish_with_flag(editor, 0);
}

Node editor_finish_decoded(Editor *editor)
{
    return finish_with_flag(editor, VALUE_DECODED);
}
