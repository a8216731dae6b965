#include "render/kustomize/shape.h"

#include "generated/facts/kustomize.h"
#include "render/kustomize/scalars.h"

#include <strings.h>

typedef struct {
    Build *build;
    bool strict;
} Fitting;

static Node fit(const Fitting *how, Node value, Node shape, const char *field);

static void refuse_field(Build *build, Node value, Node shape, const char *key)
{
    Finding *finding = build_fail(build, RULE_KUSTOMIZE_INVALID, value, "%s is no field here", key);
    finding->location = node_key_location(value, key);
    Strings known = {0};
    EACH_MEMBER (name, inner, shape)
        PUSH(build->arena, &known, name);
    const char *closest = text_closest(key, known);
    if (closest)
        finding_fix(finding, "Write %s.", closest);
    else
        finding_fix(finding, "Remove it, or use one of %s.", text_join(build->arena, known, ", "));
}

static const char *field_named(Node shape, const char *key)
{
    if (node_exists(node_member(shape, key)))
        return key;
    EACH_MEMBER (name, inner, shape)
        if (strcasecmp(name, key) == 0)
            return name;
    return NULL;
}

static Node fit_map(const Fitting *how, Node map, Node shape)
{
    Node every = node_member(shape, "*");
    Editor fitted = editor_new(how->build->arena, map);
    EACH_MEMBER (key, value, map) {
        const char *name = node_exists(every) ? key : field_named(shape, key);
        if (name) {
            Node inner = node_exists(every) ? every : node_member(shape, name);
            editor_rename(&fitted, value_at.index, name);
            editor_set(&fitted, value_at.index, fit(how, value, inner, name));
        } else if (how->strict) {
            refuse_field(how->build, value, shape, key);
        }
    }
    return editor_finish(&fitted);
}

static NodeType type_of(Node shape)
{
    if (!node_is_string(shape))
        return node_type(shape);
    return node_is(shape, "text") ? NODE_STRING : node_is(shape, "flag") ? NODE_BOOL : NODE_INT;
}

static Node refuse_type(Build *build, Node value, NodeType wanted, const char *field)
{
    Finding *finding = build_fail(build, RULE_KUSTOMIZE_INVALID, value, "%s takes %s here, not %s",
                                  field, node_type_name(node_of(&(Value){.type = (uint8_t)wanted})),
                                  node_type_name(value));
    if (wanted == NODE_STRING && node_is_scalar(value)) {
        finding_fix(finding, "Quote the value.");
        finding_replace(finding, value,
                        text_concat(build->arena, "\"", node_spelling(value), "\""));
    } else if (node_is_string(value) && text_equal(field, "patches")) {
        finding_fix(finding, "Make it an item with `path:` for a file, or `patch:` for a text.");
    }
    return node_null();
}

static Node fit(const Fitting *how, Node value, Node shape, const char *field)
{
    if (!node_is_set(value) || node_is(shape, "any"))
        return value;
    NodeType wanted = type_of(shape);
    if (wanted == NODE_STRING && !how->strict && node_is_scalar(value))
        return scalar_as_string(how->build->arena, value);
    if (node_type(value) != wanted)
        return refuse_type(how->build, value, wanted, field);
    if (wanted == NODE_MAP)
        return fit_map(how, value, shape);
    Editor fitted = editor_new(how->build->arena, value);
    EACH_ITEM (item, value)
        editor_set(&fitted, item_at.index, fit(how, item, node_at(shape, 0), field));
    return editor_finish(&fitted);
}

Node shape_conform(Build *build, Node document, const char *shape_name)
{
    Node shape = node_member(facts_kustomize(), shape_name);
    return fit(&(Fitting){build, true}, document, shape, "the file");
}

Node shape_adopt(Build *build, Node document, const char *shape_name)
{
    Node shape = node_member(facts_kustomize(), shape_name);
    return fit(&(Fitting){build, false}, document, shape, "the file");
}
