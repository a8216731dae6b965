#include "systems/kyverno/classic/autogen.h"

#include "doc/edit.h"
#include "generated/facts/kyverno.h"
#include "kube/pod_spec.h"

#define ANNOTATION "pod-policies.kyverno.io/autogen-controllers"

static bool names_pods(const ResourceFilter *filter)
{
    EACH (selector, filter->kinds)
        if (text_equal(selector.kind, "Pod"))
            return true;
    return false;
}

/* A pod's name, labels and annotations are not its controller's. */
static bool suits_controllers(const ResourceMatch *match)
{
    EACH_REF (filter, match->filters) {
        EACH_MEMBER (key, value, filter->resources)
            if (node_is_set(value) &&
                TEXT_IS_ONE_OF(key, "name", "names", "selector", "annotations"))
                return false;
        if (filter->kinds.count > 1 && names_pods(filter))
            return false;
    }
    return true;
}

static bool has_json_patch(Node mutate)
{
    EACH_ITEM (loop, node_member(mutate, "foreach"))
        if (node_has(loop, "/patchesJson6902"))
            return true;
    return node_has(mutate, "/patchesJson6902");
}

static bool names_plain_pods(const ResourceMatch *match)
{
    EACH_REF (filter, match->filters)
        if (node_contains(node_member(filter->resources, "kinds"), "Pod"))
            return true;
    return false;
}

Strings autogen_controllers(const KyvernoPolicy *policy)
{
    Strings kinds = {0};
    bool needed = false;
    EACH (rule, policy->rules) {
        const ClassicRule *classic = rule->compiled;
        if (rule->purpose == PURPOSE_GENERATE || has_json_patch(classic->body) ||
            !suits_controllers(&classic->match) || !suits_controllers(&classic->exclude))
            return kinds;
        needed |= names_plain_pods(&classic->match);
    }
    Node chosen = node_member(node_get(policy->object, "/metadata/annotations"), ANNOTATION);
    Strings names = text_split(policy->arena, node_text(chosen), ',');
    EACH_MEMBER (kind, version, node_member(facts_kyverno(), "autogen"))
        if (needed &&
            (!node_exists(chosen) || node_is(chosen, "all") || strings_contain(names, kind)))
            PUSH(policy->arena, &kinds, kind);
    return kinds;
}

typedef struct {
    Arena *arena;
    const char *template_path, *dotted_path;
    const char *prefix; /* what stands before `object` in an expression */
} Move;

static const char *move_text(const Move *move, const char *text)
{
    static const char *const roots[] = {"object", "oldObject"}, *const parts[] = {".spec",
                                                                                  ".metadata"};
    if (!strstr(text, "bject."))
        return text;
    for (size_t i = 0; i < COUNT_OF(roots); i++)
        for (size_t j = 0; j < COUNT_OF(parts); j++) {
            const char *root = text_concat(move->arena, move->prefix, roots[i], "");
            text = text_replace(move->arena, text, text_concat(move->arena, root, parts[j], ""),
                                text_concat(move->arena, root, move->dotted_path, parts[j]));
        }
    return text;
}

static Node move_expressions(const Move *move, Node node)
{
    if (node_is_string(node)) {
        const char *moved = move_text(move, node_text(node));
        return node_is(node, moved)
                   ? node
                   : node_placed(move->arena, node_from_text(move->arena, moved), node);
    }
    if (!node_count(node))
        return node;
    Builder moved = builder_new(move->arena, node);
    EACH_MEMBER (key, value, node)
        builder_put(&moved, move_text(move, key), move_expressions(move, value));
    EACH_ITEM (item, node)
        builder_add(&moved, move_expressions(move, item));
    return node_is_map(node) ? builder_map(&moved) : builder_list(&moved);
}

static Node wrap(const Move *move, Node root, const char *path)
{
    Node inner = node_get(root, path);
    if (!node_exists(inner))
        return root;
    return node_set(move->arena, root, path,
                    node_set(move->arena, node_empty_map(), move->template_path, inner));
}

static Node wrap_each(const Move *move, Node root, const char *list_path, const char *path)
{
    Node list = node_get(root, list_path);
    if (!node_is_list(list))
        return root;
    Builder wrapped = builder_new(move->arena, list);
    EACH_ITEM (item, list)
        builder_add(&wrapped, wrap(move, item, path));
    return node_set(move->arena, root, list_path, builder_list(&wrapped));
}

static Node move_rule(Arena *arena, Node rule, const char *template_path)
{
    Move move = {arena, template_path, text_replace(arena, template_path, "/", "."),
                 node_has(rule, "/validate/cel") ? "" : "request."};
    rule = move_expressions(&move, rule);
    rule = wrap(&move, rule, "/validate/pattern");
    rule = wrap(&move, rule, "/mutate/patchStrategicMerge");
    rule = wrap_each(&move, rule, "/validate/anyPattern", "");
    return wrap_each(&move, rule, "/mutate/foreach", "/patchStrategicMerge");
}

static ResourceMatch for_kinds(Arena *arena, const ResourceMatch *match, KindSelectors kinds)
{
    ResourceMatch moved = {.needs_all = match->needs_all};
    EACH (filter, match->filters) {
        if (names_pods(&filter))
            filter.kinds = kinds;
        PUSH(arena, &moved.filters, filter);
    }
    return moved;
}

/* True also of a match that names no kind. */
static bool is_about_pods(const ResourceMatch *match)
{
    bool names_kinds = false;
    EACH_REF (filter, match->filters) {
        if (names_pods(filter))
            return true;
        names_kinds |= filter->kinds.count > 0;
    }
    return !names_kinds;
}

AutogenCopies autogen_copies(Arena *arena, const ClassicRule *rule, Strings controllers)
{
    static const struct {
        const char *prefix, *like;
    } groups[] = {{"autogen-", "Deployment.apps"}, {"autogen-cronjob-", "CronJob.batch"}};
    AutogenCopies copies = {0};
    if (!is_about_pods(&rule->match) || !is_about_pods(&rule->exclude))
        return copies;
    for (size_t i = 0; i < COUNT_OF(groups); i++) {
        const char *path = pod_template_path(groups[i].like);
        KindSelectors kinds = {0};
        EACH (kind, controllers) {
            const char *version =
                node_text(node_member(node_member(facts_kyverno(), "autogen"), kind));
            if (text_equal(pod_template_path(group_kind_of(arena, version, kind)), path))
                PUSH(arena, &kinds, (KindSelector){api_group(arena, version), "*", kind, ""});
        }
        if (kinds.count)
            PUSH(arena, &copies,
                 (AutogenCopy){groups[i].prefix, move_rule(arena, rule->rule, path),
                               for_kinds(arena, &rule->match, kinds),
                               for_kinds(arena, &rule->exclude, kinds)});
    }
    return copies;
}
