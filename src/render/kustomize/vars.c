#include "render/kustomize/vars.h"

#include "base/buffer.h"
#include "doc/pointer.h"
#include "render/kustomize/field_path.h"
#include "render/kustomize/holes.h"
#include "render/kustomize/scalars.h"

void vars_add(Build *build, Map *vars, Node declaration)
{
    Node name = node_member(declaration, "name");
    void **slot = map_slot(build->arena, vars, node_text(name));
    if (*slot)
        finding_relate(build_fail(build, RULE_KUSTOMIZE_DUPLICATE, name,
                                  "it would declare the var %s twice", node_text(name)),
                       node_of(*slot), "the other declaration is here");
    map_put(build->arena, vars, node_text(name), declaration.value);
}

static bool is_known_as(const Resource *resource, Gvk gvk, const char *ns, const char *name)
{
    for (const ResourceId *id = &resource->id; id; id = id->earlier)
        if (gvk_equal(id->gvk, gvk) && text_equal(id->name, name) &&
            (!*ns || text_equal(id->ns, ns)))
            return node_exists(resource->object);
    return false;
}

Node vars_bind(Build *build, Resources *resources, Node declaration)
{
    Node reference = node_member(declaration, "objref");
    Gvk gvk = gvk_of(build->arena, reference);
    const char *name = node_text_at(reference, "/name");
    size_t found = 0;
    EACH (position, resources_named(build->arena, resources, NULL, name)) {
        Resource *resource = &resources->all.items[position];
        if (!is_known_as(resource, gvk, node_text_at(reference, "/namespace"), name))
            continue;
        resource->vars =
            text_list_add(build->arena, resource->vars, node_text_at(declaration, "/name"));
        if (++found > 1)
            build_fail(build, RULE_KUSTOMIZE_AMBIGUOUS_REFERENCE, reference,
                       "more than one %s is named %s", gvk.kind, name);
    }
    if (!found && holes_may_hold_objects(build))
        return node_with_flag(build->arena, declaration, VALUE_UNKNOWN);
    return declaration;
}

/* Here an index may also follow its key: ports[0]. */
static Strings steps_of(Arena *arena, const char *path)
{
    Strings steps = {0};
    EACH (step, field_path_split(arena, path, '.')) {
        const char *bracket = strrchr(step, '[');
        const char *index = bracket && text_ends_with(step, "]")
                                ? text_slice(arena, bracket + 1, strlen(bracket) - 2)
                                : "";
        if (pointer_index(index) != POINTER_MISS) {
            PUSH(arena, &steps, text_slice(arena, step, (size_t)(bracket - step)));
            step = index;
        }
        PUSH(arena, &steps, step);
    }
    return steps;
}

static Node unknown_value(Arena *arena, Node declaration)
{
    const char *use = text_concat(arena, "$(", node_text_at(declaration, "/name"), ")");
    return node_with_flag(arena, scalar_like(arena, declaration, use), VALUE_UNKNOWN);
}

static Node value_of(Build *build, Node declaration, const Resource *resource)
{
    const char *name = node_text_at(declaration, "/name");
    if (node_has_flag(declaration, VALUE_UNKNOWN))
        return unknown_value(build->arena, declaration);
    if (!resource) {
        build_fail(build, RULE_KUSTOMIZE_NO_TARGET, node_member(declaration, "objref"),
                   "no resource has the apiVersion, kind and name that the var %s gives", name);
        return NO_NODE;
    }
    Node written = node_get(declaration, "/fieldref/fieldPath");
    const char *path = *node_text(written) ? node_text(written) : "metadata.name";
    Node value = field_path_get(resource->object, steps_of(build->arena, path));
    if (!node_exists(value) && resource->rewritten_by)
        return unknown_value(build->arena, declaration);
    if (!node_exists(value))
        build_fail(build, RULE_KUSTOMIZE_REPLACEMENT, written, "%s has no %s for the var %s",
                   resource_id_text(build->arena, resource->id), path, name);
    bool secret =
        text_equal(resource->id.gvk.kind, "Secret") && !text_starts_with(path, "metadata");
    return secret ? node_flagged(build->arena, value, VALUE_SECRET) : value;
}

static Node expand_string(Build *build, const Map *values, Node string)
{
    const char *text = node_text(string), *last_close = strrchr(text, ')');
    if (!node_is_string(string) || !strchr(text, '$'))
        return string;
    Buffer out = buffer_new(build->arena);
    unsigned flags = 0;
    for (const char *at = text; *at && build_goes_on(build);) {
        if (!text_starts_with(at, "$(") || !last_close || last_close < at) {
            buffer_add_char(&out, *at);
            at += text_starts_with(at, "$$") ? 2 : 1;
            continue;
        }
        size_t length = strcspn(at, ")") + 1;
        Node value = node_of(map_get(values, text_slice(build->arena, at + 2, length - 3)));
        if (node_is_scalar(value) && at == text && !at[length])
            return build_afford(build, string, value) ? value : string;
        Bytes added = node_is_scalar(value) ? node_bytes(value) : (Bytes){at, length};
        flags |= node_exists(value) ? value.value->flags & (VALUE_SECRET | VALUE_UNKNOWN) : 0;
        build_spend(build, string, 2 * added.length);
        buffer_add_bytes(&out, added.data, added.length);
        at += length;
    }
    return node_flagged(build->arena, scalar_like(build->arena, string, out.text), flags);
}

static Node expand_field(Build *build, const void *values, Node field)
{
    Editor expanded = editor_new(build->arena, expand_string(build, values, field));
    for (size_t i = 0; i < node_count(field); i++)
        editor_set(&expanded, i, expand_string(build, values, node_at(field, i)));
    return editor_finish(&expanded);
}

void vars_expand(Build *build, Resources *resources, const Map *vars, FieldSpecs specs)
{
    Map holders = {0}, values = {0};
    EACH_RESOURCE (resource, resources)
        for (const TextList *var = resource->vars; var; var = var->earlier)
            map_put(build->arena, &holders, var->text, resource);
    EACH (var, vars->entries)
        map_put(build->arena, &values, var.key,
                value_of(build, node_of(var.value), map_get(&holders, var.key)).value);
    FieldEditor editor = {expand_field, &values, false};
    EACH_RESOURCE (resource, resources)
        resources_update(build->arena, resources, resource,
                         field_specs_edit(build, resource, specs, &editor));
}

static Node flag_uses(Build *build, const void *context, Node field)
{
    if (strstr(node_text(field), "$("))
        return node_with_flag(build->arena, field, VALUE_UNKNOWN);
    Editor flagged = editor_new(build->arena, field);
    for (size_t i = 0; i < node_count(field); i++)
        editor_set(&flagged, i, flag_uses(build, context, node_at(field, i)));
    return editor_finish(&flagged);
}

void vars_flag_undeclared(Build *build, Resources *resources, FieldSpecs specs)
{
    /* In these fields $(NAME) is as likely Kubernetes' own syntax, and is valid as it stands. */
    FieldSpecs doubtful = {0};
    EACH (spec, specs)
        if (!TEXT_IS_ONE_OF(path_name(spec.path), "args", "command", "value"))
            PUSH(build->arena, &doubtful, spec);
    FieldEditor editor = {flag_uses, NULL, false};
    EACH_RESOURCE (resource, resources)
        resource->object = field_specs_edit(build, resource, doubtful, &editor);
}
