/* Sprig's functions for lists and dictionaries. */
#include "expr/gotemplate/function.h"

/* A list or map can hold nil, but not "no value". */
static Node storable(Node value)
{
    return node_exists(value) ? value : node_null();
}

static Node list(const TemplateCall *call)
{
    Builder items = builder_new(call->arena, NO_NODE);
    for (size_t i = 0; i < call->count; i++)
        builder_add(&items, storable(call->args[i]));
    return builder_list(&items);
}

static Node first_or_last(const TemplateCall *call)
{
    return node_at(call->args[0], call_is(call, "first") ? 0 : node_count(call->args[0]) - 1);
}

static Node sublist(const TemplateCall *call, size_t start, size_t end)
{
    Builder items = builder_new(call->arena, NO_NODE);
    for (size_t i = start; i < end; i++)
        builder_add(&items, node_at(call->args[0], i));
    return builder_list(&items);
}

static Node rest_or_initial(const TemplateCall *call)
{
    size_t count = node_count(call->args[0]);
    return call_is(call, "rest") ? sublist(call, 1, count) : sublist(call, 0, count - (count > 0));
}

static Node slice(const TemplateCall *call)
{
    int64_t count = (int64_t)node_count(call->args[0]);
    int64_t start = call->count > 1 ? node_int(call->args[1], -1) : 0;
    int64_t end = call->count > 2 ? node_int(call->args[2], -1) : count;
    if (!count)
        return NO_NODE;
    if (start < 0 || start > end || end > count)
        return gotemplate_reject(call, "gets bounds outside the list");
    return sublist(call, (size_t)start, (size_t)end);
}

static Node append_or_prepend(const TemplateCall *call)
{
    size_t position = call_is(call, "prepend") ? 0 : node_count(call->args[0]);
    return node_insert(call->arena, call->args[0], position, storable(call->args[1]));
}

static Node concat(const TemplateCall *call)
{
    Builder items = builder_new(call->arena, NO_NODE);
    for (size_t i = 0; i < call->count; i++)
        EACH_ITEM (item, call->args[i])
            builder_add(&items, item);
    return builder_list(&items);
}

static Node reverse(const TemplateCall *call)
{
    Builder items = builder_new(call->arena, NO_NODE);
    for (size_t i = node_count(call->args[0]); i-- > 0;)
        builder_add(&items, node_at(call->args[0], i));
    return builder_list(&items);
}

static bool is_among(const TemplateCall *call, Node value, const Node *others, size_t count)
{
    for (size_t i = 0; i < count && gotemplate_use(call->state, value, true); i++)
        if (node_equal(value, others[i]))
            return true;
    return false;
}

/* uniq, compact and without. */
static Node filter(const TemplateCall *call)
{
    Nodes kept = {0};
    EACH_ITEM (item, call->args[0]) {
        bool goes = call_is(call, "uniq") ? is_among(call, item, kept.items, kept.count)
                    : call_is(call, "compact")
                        ? !gotemplate_is_true(item)
                        : is_among(call, item, call->args + 1, call->count - 1);
        if (!goes)
            PUSH(call->arena, &kept, item);
    }
    return node_from_items(call->arena, kept);
}

static Node has(const TemplateCall *call)
{
    if (node_is_set(call->args[1]) && !node_is_list(call->args[1]))
        return gotemplate_reject(call, "wants a list");
    EACH_ITEM (item, call->args[1])
        if (node_equal(item, call->args[0]))
            return node_from_bool(true);
    return node_from_bool(false);
}

/* toStrings and sortAlpha. */
static Node strings(const TemplateCall *call)
{
    Strings texts = {0};
    EACH_ITEM (item, call->args[0])
        if (node_is_set(item))
            PUSH(call->arena, &texts, call_printed(call, item));
    if (call_is(call, "sortAlpha"))
        SORT(call->arena, texts, strings_compare);
    return node_from_strings(call->arena, texts);
}

static Node until(const TemplateCall *call)
{
    int64_t end = node_int(call->args[0], 0);
    Builder items = builder_new(call->arena, NO_NODE);
    for (int64_t i = 0; i != end && gotemplate_charge(call->state->run, 4); i += end < 0 ? -1 : 1)
        builder_add(&items, node_from_int(call->arena, i));
    return builder_list(&items);
}

/* `map`, as a value of its own that `set` may change. */
static Node owned(const TemplateCall *call, Node map)
{
    return node_with_flag(call->arena, node_is_map(map) ? map : node_empty_map(), 0);
}

static Node with_member(const TemplateCall *call, Node map, const char *key, Node value)
{
    if (!gotemplate_charge(call->state->run, 1 + node_count(map)))
        return map;
    return node_put(call->arena, map, key, value);
}

static Node dict(const TemplateCall *call)
{
    Node map = NO_NODE;
    for (size_t i = 0; i < call->count; i += 2) {
        Node value = i + 1 < call->count ? call->args[i + 1] : node_from_text(call->arena, "");
        map = with_member(call, map, call_printed(call, call->args[i]), storable(value));
    }
    return owned(call, map);
}

static Node get(const TemplateCall *call)
{
    Node value = node_member(call->args[0], call_text(call, 1));
    return node_exists(value) ? value : node_from_text(call->arena, "");
}

static Node has_key(const TemplateCall *call)
{
    return node_from_bool(node_exists(node_member(call->args[0], call_text(call, 1))));
}

/* `dig KEY... DEFAULT MAP` */
static Node dig(const TemplateCall *call)
{
    Node value = call->args[call->count - 1];
    for (size_t i = 0; i + 2 < call->count && !node_has_flag(value, VALUE_UNKNOWN); i++) {
        if (!node_is_map(value) || !node_is_string(call->args[i]))
            return gotemplate_reject(call, "wants string keys that lead through maps");
        value = node_member(value, call_text(call, i));
        if (!node_exists(value))
            return call->args[call->count - 2];
    }
    return value;
}

/* Go gives keys and values in no fixed order, so any is right. */
static Node keys_or_values(const TemplateCall *call)
{
    Builder items = builder_new(call->arena, NO_NODE);
    for (size_t i = 0; i < call->count; i++)
        EACH (key, gotemplate_sorted_keys(call->arena, call->args[i]))
            builder_add(&items, call_is(call, "keys") ? node_from_text(call->arena, key)
                                                      : node_member(call->args[i], key));
    return builder_list(&items);
}

static Node pick_or_omit(const TemplateCall *call)
{
    Builder kept = builder_new(call->arena, NO_NODE);
    EACH_MEMBER (key, value, call->args[0])
        if (is_among(call, node_from_text(call->arena, key), call->args + 1, call->count - 1) ==
            call_is(call, "pick"))
            builder_put(&kept, key, value);
    return owned(call, builder_map(&kept));
}

static Node pluck(const TemplateCall *call)
{
    Nodes found = {0};
    for (size_t i = 1; i < call->count; i++)
        if (node_exists(node_member(call->args[i], call_text(call, 0))))
            PUSH(call->arena, &found, node_member(call->args[i], call_text(call, 0)));
    return node_from_items(call->arena, found);
}

static Node deep_copy(const TemplateCall *call)
{
    return gotemplate_copy(call->arena, call->args[0]);
}

static Node deep_equal(const TemplateCall *call)
{
    return node_from_bool(node_equal(storable(call->args[0]), storable(call->args[1])));
}

/* Makes every holder of the first argument see `contents`, as Go's maps are references. This is
 * safe because a template that mutates renders a copy of its data, and functions make new maps. */
static Node overwrite(const TemplateCall *call, Node contents)
{
    Node map = call->args[0];
    if (!node_is_map(map))
        return contents;
    if (!arena_owns(call->arena, map.value))
        return gotemplate_decline(call, "on a shared map");
    *(Value *)map.value = *contents.value;
    return map;
}

static Node set_or_unset(const TemplateCall *call)
{
    if (!node_is_map(call->args[0]))
        return gotemplate_reject(call, "wants a map");
    Node value = call->count == 3 ? storable(call->args[2]) : NO_NODE;
    return overwrite(call, with_member(call, call->args[0], call_text(call, 1), value));
}

static Node merged(const TemplateCall *call, Node into, Node from)
{
    EACH_MEMBER (key, value, from) {
        Node present = node_member(into, key);
        if (node_is_map(present) && node_is_map(value))
            into = with_member(call, into, key, merged(call, present, value));
        else if (call_is(call, "mergeOverwrite") ||
                 (!gotemplate_is_true(present) && node_is_set(value)))
            into = with_member(call, into, key, value);
    }
    return into;
}

static Node merge(const TemplateCall *call)
{
    Node result = owned(call, call->args[0]);
    for (size_t i = 1; i < call->count; i++)
        result = merged(call, result, call->args[i]);
    return overwrite(call, result);
}

const TemplateFunction gotemplate_collection_functions[] = {
    {"list", "a*", list, CALL_SHALLOW},
    {"tuple", "a*", list, CALL_SHALLOW},
    {"first", "l", first_or_last, CALL_SHALLOW},
    {"last", "l", first_or_last, CALL_SHALLOW},
    {"rest", "l", rest_or_initial, 0},
    {"initial", "l", rest_or_initial, 0},
    {"slice", "la*", slice, 0},
    {"append", "la", append_or_prepend, 0},
    {"push", "la", append_or_prepend, 0},
    {"prepend", "la", append_or_prepend, 0},
    {"concat", "l*", concat, 0},
    {"reverse", "l", reverse, 0},
    {"uniq", "l", filter, 0},
    {"compact", "l", filter, 0},
    {"without", "la*", filter, 0},
    {"has", "aa", has, 0},
    {"toStrings", "l", strings, 0},
    {"sortAlpha", "l", strings, 0},
    {"until", "i", until, 0},
    {"dict", "a*", dict, 0},
    {"get", "ms", get, CALL_SHALLOW},
    {"hasKey", "ms", has_key, CALL_SHALLOW},
    {"dig", "aaaa*", dig, CALL_SHALLOW},
    {"keys", "m*", keys_or_values, 0},
    {"values", "m", keys_or_values, 0},
    {"pick", "ms*", pick_or_omit, 0},
    {"omit", "ms*", pick_or_omit, 0},
    {"pluck", "sm*", pluck, CALL_SHALLOW},
    {"deepCopy", "a", deep_copy, 0},
    {"deepEqual", "aa", deep_equal, 0},
    {"set", "msa", set_or_unset, CALL_MUTATES},
    {"unset", "ms", set_or_unset, CALL_MUTATES},
    {"merge", "mm*", merge, CALL_MUTATES},
    {"mergeOverwrite", "mm*", merge, CALL_MUTATES},
    {0},
};
