#include "render/objects/template.h"

#include "base/buffer.h"
#include "doc/edit.h"
#include "doc/json.h"
#include "generated/catalogue/input.h"

#define NAME_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"

typedef struct {
    Arena *arena;
    Map parameters; /* to their Value */
    size_t grown;   /* bytes that parameters and labels have put in */
} Expansion;

bool is_openshift_template(Node object)
{
    return node_is(node_member(object, "kind"), "Template") &&
           TEXT_IS_ONE_OF(node_text_at(object, "/apiVersion"), "template.openshift.io/v1", "v1");
}

/* The parameter that `text` starts by naming between `open` and `close`; `end` is what follows. */
static Node reference(Expansion *expansion, const char *text, const char *open, const char *close,
                      const char **end)
{
    if (!text_starts_with(text, open))
        return NO_NODE;
    const char *name = text + strlen(open);
    size_t length = strspn(name, NAME_CHARACTERS);
    if (!text_starts_with(name + length, close))
        return NO_NODE;
    *end = name + length + strlen(close);
    return node_of(map_get(&expansion->parameters, text_slice(expansion->arena, name, length)));
}

/* NULL where only the user of the Template can say. */
static const char *value_of(Expansion *expansion, Node parameter)
{
    Bytes value = node_bytes(node_member(parameter, "value"));
    bool given_later =
        node_has(parameter, "/generate") || node_is_true(node_member(parameter, "required"));
    expansion->grown += value.length;
    return (!value.length && given_later) || expansion->grown > READ_MAX_BYTES ? NULL : value.data;
}

static const char *expand_text(Expansion *expansion, const char *text, bool *unknown)
{
    Buffer out = buffer_new(expansion->arena);
    for (const char *end = text; *text; text = end) {
        Node parameter = reference(expansion, text, "${", "}", &end);
        const char *value = node_exists(parameter) ? value_of(expansion, parameter) : NULL;
        *unknown |= node_exists(parameter) && !value;
        if (value) {
            buffer_add(&out, value);
        } else {
            buffer_add_char(&out, *text);
            end = text + 1;
        }
    }
    return out.text;
}

static Node expand_string(Expansion *expansion, Node string)
{
    Arena *arena = expansion->arena;
    const char *end = "", *text;
    Node typed = reference(expansion, node_text(string), "${{", "}}", &end), result = NO_NODE;
    bool unknown = false;
    if (node_exists(typed) && !*end) {
        text = value_of(expansion, typed);
        if (!text)
            return node_flagged(arena, string, VALUE_UNKNOWN);
        result = json_read(arena, text);
        /* The text of a list can hold a value in every second byte. */
        expansion->grown += node_count(result) ? strlen(text) / 2 * sizeof(Value) : 0;
    } else {
        text = expand_text(expansion, node_text(string), &unknown);
    }
    result = node_placed(arena, node_exists(result) ? result : node_from_text(arena, text), string);
    return unknown ? node_flagged(arena, result, VALUE_UNKNOWN) : result;
}

static Node expand(Expansion *expansion, Node node)
{
    if (node_is_string(node) && strstr(node_text(node), "${"))
        return expand_string(expansion, node);
    if (!node_count(node))
        return node;
    Builder builder = builder_new(expansion->arena, node);
    EACH_ITEM (item, node)
        builder_add(&builder, expand(expansion, item));
    Map keys = {0};
    EACH_MEMBER (written, value, node) {
        bool unknown = false;
        const char *key =
            strstr(written, "${") ? expand_text(expansion, written, &unknown) : written;
        if (!unknown && map_add(expansion->arena, &keys, key))
            builder_put(&builder, key, expand(expansion, value));
    }
    return node_is_list(node) ? builder_list(&builder) : builder_map(&builder);
}

static Node process(Expansion *expansion, Node object, Node labels)
{
    Arena *arena = expansion->arena;
    /* A fixed namespace is dropped: a Template lands wherever it is processed. */
    if (!strstr(node_text_at(object, "/metadata/namespace"), "${"))
        object = node_remove(arena, object, "/metadata/namespace");
    object = expand(expansion, object);
    Node own = node_get(object, "/metadata/labels");
    EACH_MEMBER (key, value, labels) {
        /* Each label copies the map. */
        expansion->grown +=
            node_count(own) * sizeof(Member) + strlen(key) + node_bytes(value).length;
        if (expansion->grown > READ_MAX_BYTES)
            break;
        own = node_put(arena, own, key, value);
    }
    return node_count(labels) ? node_set(arena, object, "/metadata/labels", own) : object;
}

Nodes template_objects(Rendered *faults, Node template)
{
    Expansion expansion = {.arena = faults->arena};
    EACH_ITEM (parameter, node_member(template, "parameters"))
        map_put(faults->arena, &expansion.parameters, node_text_at(parameter, "/name"),
                parameter.value);
    Node labels = expand(&expansion, node_member(template, "labels"));
    Nodes objects = {0};
    EACH_ITEM (object, node_member(template, "objects")) {
        if (node_has(object, "/apiVersion") && node_has(object, "/kind"))
            PUSH(faults->arena, &objects, process(&expansion, object, labels));
        else
            rendered_fail(faults, RULE_INPUT_NOT_AN_OBJECT, node_location(object),
                          "this item of a Template cannot be applied: it lacks apiVersion or kind");
    }
    if (expansion.grown <= READ_MAX_BYTES)
        return objects;
    rendered_fail(
        faults, RULE_INPUT_OVER_LIMIT, node_location(template),
        "this Template is not rendered: its parameters and labels stand for more than %d MiB",
        READ_MAX_BYTES >> 20);
    return (Nodes){0};
}
