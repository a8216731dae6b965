#include "render/kustomize/secrecy.h"

#include "doc/edit.h"
#include "doc/read.h"
#include "generated/facts/kustomize.h"
#include "kube/secrecy.h"

/* How far the values below a field are trusted. */
typedef enum {
    TRUST_ALL,    /* no Secret is made from here */
    TRUST_PARSED, /* a string may be an inline patch or plugin, and is judged by what it holds */
    TRUST_SHAPE,  /* the same, and a value that does not fit the shape may be a misplaced secret */
} Trust;

typedef struct {
    Arena *arena;
    Trust trust;
    bool makes_secret;       /* its `literals` are a Secret's */
    bool is_inline;          /* the document was itself a string */
    const char *target_kind; /* of the nearest patch */
} Context;

static Node flag_value(Context context, Node value, Node shape);

static Node shape_named(const char *name)
{
    return node_member(facts_kustomize(), name);
}

static bool is_builtin_plugin(Node document)
{
    return node_is(node_member(document, "apiVersion"), "builtin");
}

bool is_kustomize_document(Node document)
{
    const char *version = node_text_at(document, "/apiVersion");
    return is_builtin_plugin(document) || text_starts_with(version, "kustomize.config.k8s.io/") ||
           (!*version &&
            TEXT_IS_ONE_OF(node_text_at(document, "/kind"), "Kustomization", "Component"));
}

static Node flag_plugin(Arena *arena, Node plugin, bool is_inline)
{
    bool makes_secret = !node_is(node_member(plugin, "kind"), "ConfigMapGenerator");
    Node shape = shape_named("builtin"), text = node_get(shape, "/type");
    shape = node_put(arena, node_put(arena, shape, "kind", text), "apiVersion", text);
    return flag_value((Context){arena, TRUST_SHAPE, makes_secret, is_inline, ""}, plugin, shape);
}

static bool is_public_text(Context context, Node text)
{
    if (context.trust == TRUST_ALL || !strpbrk(node_text(text), "\n{"))
        return true;
    Documents documents = read_documents(context.arena, NULL, node_bytes(text));
    if (context.is_inline || documents.count != 1 || !is_builtin_plugin(documents.items[0].root))
        return secrecy_patch_is_public(context.arena, text, context.target_kind);
    return !node_holds_secret(flag_plugin(context.arena, documents.items[0].root, true));
}

static Trust trust_below(const char *key, Node shape)
{
    if (TEXT_IS_ONE_OF(key, "secretGenerator", "replacements"))
        return TRUST_SHAPE;
    bool may_be_inline = text_starts_with(key, "patch") ||
                         TEXT_IS_ONE_OF(key, "generators", "transformers", "validators");
    return may_be_inline || !node_exists(shape) ? TRUST_PARSED : TRUST_ALL;
}

static Node flag_member(Context context, const char *key, Node value, Node shape)
{
    bool is_secret = text_equal(key, "sourceValue") ||
                     (context.makes_secret && text_equal(key, "literals")) ||
                     (TEXT_IS_ONE_OF(key, "patch", "jsonOp") &&
                      !secrecy_patch_is_public(context.arena, value, context.target_kind));
    if (is_secret)
        return node_flagged(context.arena, value, VALUE_SECRET);
    Trust own = trust_below(key, shape);
    context.trust = own > context.trust ? own : context.trust;
    context.makes_secret |= text_equal(key, "secretGenerator");
    return flag_value(context, value, shape);
}

/* `shape` is one of rules/facts/kustomize.yaml, or empty for an unknown field. */
static Node flag_value(Context context, Node value, Node shape)
{
    bool is_container = node_is_list(value) || node_is_map(value);
    bool fits = is_container ? node_type(value) == node_type(shape)
                             : node_is_string(shape) && !node_is(shape, "any");
    if (!fits && (is_container || context.trust == TRUST_SHAPE))
        return node_flagged(context.arena, value, VALUE_SECRET);
    if (!is_container)
        return is_public_text(context, value) ? value
                                              : node_flagged(context.arena, value, VALUE_SECRET);
    if (node_has(value, "/target"))
        context.target_kind = node_text_at(value, "/target/kind");
    Node every = node_member(shape, "*");
    Builder builder = builder_new(context.arena, value);
    EACH_ITEM (item, value)
        builder_add(&builder, flag_value(context, item, node_at(shape, 0)));
    EACH_MEMBER (key, member, value)
        builder_put(&builder, key,
                    node_exists(every)
                        ? flag_value(context, member, every)
                        : flag_member(context, key, member, node_member(shape, key)));
    return node_is_list(value) ? builder_list(&builder) : builder_map(&builder);
}

static bool is_replacement(Node node)
{
    return node_is_list(node_member(node, "targets")) && !node_has(node, "/kind");
}

static bool is_configuration(Node document)
{
    EACH_MEMBER (key, value, document)
        if (!node_exists(node_member(shape_named("configuration"), key)) || !node_is_list(value))
            return false;
    return node_is_map(document);
}

Node kustomize_flag_secrets(Arena *arena, Node document, bool in_kustomization)
{
    Context strict = {.arena = arena, .trust = TRUST_SHAPE, .target_kind = ""};
    Node replacements = node_member(shape_named("kustomization"), "replacements");
    if (is_builtin_plugin(document))
        return flag_plugin(arena, document, false);
    /* Flux's Kustomization objects are often kept under the same file name, and have a `spec`. */
    if (is_kustomize_document(document) ||
        (in_kustomization && node_is_map(document) && !node_has(document, "/spec")))
        return flag_value((Context){.arena = arena, .target_kind = ""}, document,
                          shape_named("kustomization"));
    if (is_replacement(document))
        return flag_value(strict, document, node_at(replacements, 0));
    if (node_is_list(document) && is_replacement(node_at(document, 0)))
        return flag_value(strict, document, replacements);
    if (is_configuration(document))
        return flag_value(strict, document, shape_named("configuration"));
    return secrecy_flag_document(arena, document, "");
}
