#include "render/kustomize/target.h"

#include "kube/selector.h"

static bool needs_regex(const char *text)
{
    return strpbrk(text, "\\^$|?*+()[]{}");
}

Pattern pattern_new(Build *build, Node place, const char *text)
{
    if (!needs_regex(text))
        return (Pattern){text, NULL};
    Error error = {.arena = build->arena};
    Regex *regex =
        regex_compile(build->arena, text_concat(build->arena, "^(?:", text, ")$"), &error);
    if (!regex)
        build_fail(build, RULE_KUSTOMIZE_INVALID, place, "%s is no regular expression: %s", text,
                   error.message);
    return (Pattern){text, regex};
}

bool pattern_matches(Pattern pattern, Bytes text)
{
    if (pattern.regex)
        return regex_test(pattern.regex, text) == REGEX_HIT;
    size_t i = 0;
    for (; pattern.text[i]; i++)
        if (i == text.length || (pattern.text[i] != text.data[i] && pattern.text[i] != '.'))
            return false;
    return i == 0 || i == text.length;
}

static bool matches(Pattern pattern, const char *text)
{
    return !*pattern.text || pattern_matches(pattern, (Bytes){text, strlen(text)});
}

static Pattern pattern_at(Build *build, Node selector, const char *key)
{
    Node text = node_member(selector, key);
    return pattern_new(build, text, node_text(text));
}

static Node selector_at(Build *build, Node selector, const char *key)
{
    Node text = node_member(selector, key);
    if (!*node_text(text))
        return NO_NODE;
    Error error = {.arena = build->arena};
    Node parsed = selector_parse(build->arena, node_text(text), &error);
    if (error.message)
        build_fail(build, RULE_KUSTOMIZE_INVALID, text, "the %s is bad: %s", key, error.message);
    return parsed;
}

Target target_new(Build *build, Node selector)
{
    Target target;
    target.group = pattern_at(build, selector, "group");
    target.version = pattern_at(build, selector, "version");
    target.kind = pattern_at(build, selector, "kind");
    target.name = pattern_at(build, selector, "name");
    target.ns = pattern_at(build, selector, "namespace");
    target.labels = selector_at(build, selector, "labelSelector");
    target.annotations = selector_at(build, selector, "annotationSelector");
    return target;
}

bool target_names_anything(const Target *target)
{
    return *target->group.text || *target->version.text || *target->kind.text ||
           *target->name.text || *target->ns.text;
}

static bool matches_kind(const Target *target, Gvk gvk)
{
    return matches(target->kind, gvk.kind) && matches(target->group, gvk.group) &&
           matches(target->version, gvk.version);
}

bool target_matches_an_id(const Target *target, const Resource *resource)
{
    for (const ResourceId *id = &resource->id; id; id = id->earlier)
        if (matches_kind(target, id->gvk) && matches(target->name, id->name) &&
            matches(target->ns, id->ns))
            return true;
    return false;
}

bool target_matches_metadata(const Target *target, const Resource *resource)
{
    Node metadata = node_member(resource->object, "metadata");
    return selector_matches(target->labels, node_member(metadata, "labels")) &&
           selector_matches(target->annotations, node_member(metadata, "annotations"));
}

static bool is_literal(Pattern pattern)
{
    return *pattern.text && !pattern.regex && !strchr(pattern.text, '.');
}

Positions target_candidates(Arena *arena, const Target *target, Resources *resources)
{
    Positions candidates = {0};
    if (is_literal(target->name)) {
        EACH (position, resources_named(arena, resources, NULL, target->name.text))
            if (node_exists(resources->all.items[position].object))
                PUSH(arena, &candidates, position);
        return candidates;
    }
    EACH_RESOURCE (resource, resources) {
        const ResourceId *id = &resource->id;
        while (id && !(matches(target->kind, id->gvk.kind) && matches(target->name, id->name)))
            id = id->earlier;
        if (id)
            PUSH(arena, &candidates, (size_t)(resource - resources->all.items));
    }
    return candidates;
}

Positions target_select(Build *build, Node selector, Resources *resources)
{
    Target target = target_new(build, selector);
    Positions selected = {0};
    EACH (position, target_candidates(build->arena, &target, resources)) {
        const Resource *resource = &resources->all.items[position];
        const ResourceId *now = &resource->id, *original = resource_original_id(resource);
        if (matches_kind(&target, now->gvk) &&
            (matches(target.name, now->name) || matches(target.name, original->name)) &&
            (matches(target.ns, now->ns) || matches(target.ns, original->ns)) &&
            target_matches_metadata(&target, resource))
            PUSH(build->arena, &selected, position);
    }
    return selected;
}

bool target_may_reach_hole(Node selector, bool matched)
{
    const char *kind = node_text_at(selector, "/kind"), *name = node_text_at(selector, "/name");
    return !matched || !*kind || !*name || needs_regex(kind) || needs_regex(name);
}
