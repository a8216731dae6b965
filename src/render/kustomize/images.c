#include "render/kustomize/matches.h"
#include "render/kustomize/scalars.h"
#include "render/kustomize/target.h"
#include "render/kustomize/transformers.h"

#define TAG_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.{}-"

typedef struct {
    Pattern name;
    size_t length; /* of what it matches, unless it is a regular expression */
    Node entry;
    bool matched;
} ImageRule;

typedef struct {
    VECTOR(ImageRule *) all;
    Map *names_met; /* the set of the names of images, for a suggestion */
} ImageRules;

/* Where the parts of "name:tag@digest" end. */
typedef struct {
    size_t name, tag, digest;
} ImageEnds;

static ImageEnds image_ends(const char *image)
{
    const char *slash = strchr(image, '/');
    size_t start = slash ? (size_t)(slash - image) : 0;
    return (ImageEnds){start + strcspn(image + start, ":@"), start + strcspn(image + start, "@"),
                       strlen(image)};
}

/* The rule's name may take in the tag and the digest too. What it leaves must be well formed. */
static bool rule_matches(const ImageRule *rule, const char *image, ImageEnds ends)
{
    if (!rule->name.regex && rule->length != ends.name && rule->length != ends.tag &&
        rule->length != ends.digest)
        return false;
    if (pattern_matches(rule->name, (Bytes){image, ends.digest}))
        return true;
    if (image[ends.tag] && !text_starts_with(image + ends.tag, "@sha256:"))
        return false;
    bool plain_tag = ends.name == ends.tag ||
                     ends.name + 1 + strspn(image + ends.name + 1, TAG_CHARACTERS) == ends.tag;
    return pattern_matches(rule->name, (Bytes){image, ends.tag}) ||
           (plain_tag && pattern_matches(rule->name, (Bytes){image, ends.name}));
}

static Node apply_rule(Arena *arena, Node entry, Node image)
{
    const char *old = node_text(image);
    ImageEnds ends = image_ends(old);
    const char *name = text_slice(arena, old, ends.name);
    const char *tag = text_slice(arena, old + ends.name, ends.tag - ends.name);
    const char *digest = old + ends.tag;
    Node new_name = node_member(entry, "newName"), new_tag = node_member(entry, "newTag");
    Node new_digest = node_member(entry, "digest"), suffix = node_member(entry, "tagSuffix");
    Node place = image;
    if (*node_text(new_name)) {
        name = node_text(new_name);
        place = new_name;
    }
    if (*node_text(new_tag) || *node_text(new_digest)) {
        tag = *node_text(new_tag) ? text_concat(arena, ":", node_text(new_tag), "") : "";
        digest = *node_text(new_digest) ? text_concat(arena, "@", node_text(new_digest), "") : "";
        place = *tag ? new_tag : new_digest;
    } else if (*node_text(suffix)) {
        tag = text_concat(arena, *tag ? tag : ":", node_text(suffix), "");
        digest = "";
        place = suffix;
    }
    return scalar_like(arena, place, text_concat(arena, name, tag, digest));
}

static Node set_image(Build *build, const void *context, Node image)
{
    const ImageRules *rules = context;
    ImageEnds ends = image_ends(node_text(image));
    if (ends.name && !node_has_flag(image, VALUE_SECRET))
        map_add(build->arena, rules->names_met,
                text_slice(build->arena, node_text(image), ends.name));
    EACH (rule, rules->all) {
        if (node_is_string(image) && rule_matches(rule, node_text(image), ends)) {
            rule->matched = true;
            image = apply_rule(build->arena, rule->entry, image);
            ends = image_ends(node_text(image));
        }
    }
    return image;
}

static bool is_container_list(const char *key)
{
    return text_equal(key, "containers") || text_equal(key, "initContainers");
}

/* Containers are found wherever they are, in objects of any kind. */
static Node set_container_images(Build *build, const ImageRules *rules, Node node, bool containers)
{
    Editor edited = editor_new(build->arena, node);
    EACH_ITEM (item, node) {
        item = set_container_images(build, rules, item, false);
        Node image = node_member(item, "image");
        if (containers && node_exists(image))
            item = node_put(build->arena, item, "image", set_image(build, rules, image));
        editor_set(&edited, item_at.index, item);
    }
    EACH_MEMBER (key, value, node)
        if (node_count(value))
            editor_set(&edited, value_at.index,
                       set_container_images(build, rules, value, is_container_list(key)));
    return editor_finish(&edited);
}

static bool names_container_image(const FieldSpec *spec)
{
    return text_ends_with(spec->path, "ontainers[]/image") ||
           text_ends_with(spec->path, "ontainers/image");
}

void transform_images(Build *build, Resources *resources, Node images, FieldSpecs specs)
{
    /* kustomize edits a container that a field spec names a second time. Only a suffix shows it. */
    Map names_met = {0};
    ImageRules rules = {.names_met = &names_met}, suffix_rules = rules;
    EACH_ITEM (entry, images) {
        Node name = node_member(entry, "name");
        if (!*node_text(name))
            continue;
        ImageRule *rule = NEW(build->arena, ImageRule);
        *rule = (ImageRule){pattern_new(build, name, node_text(name)), strlen(node_text(name)),
                            entry, false};
        PUSH(build->arena, &rules.all, rule);
        if (node_has(entry, "/tagSuffix"))
            PUSH(build->arena, &suffix_rules.all, rule);
    }
    if (!node_count(images))
        return;
    EACH_RESOURCE (resource, resources) {
        if (text_equal(resource->id.gvk.kind, "CustomResourceDefinition"))
            continue;
        Node object = set_container_images(build, &rules, resource->object, false);
        EACH_REF (spec, specs) {
            FieldEditor editor = {set_image, names_container_image(spec) ? &suffix_rules : &rules,
                                  false};
            if (gvk_matches(resource->id.gvk, spec->gvk))
                object = field_spec_edit(build, object, spec, &editor);
        }
        resource->object = object;
    }
    Strings names = {0};
    EACH (name, names_met.entries)
        PUSH(build->arena, &names, name.key);
    EACH (rule, rules.all)
        matches_note_image(build, rule->entry, rule->matched, names);
}
