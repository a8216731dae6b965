#include "systems/kyverno/classic/errors.h"

#include "base/buffer.h"
#include "doc/read.h"
#include "systems/kyverno/classic/anchor.h"
#include "systems/kyverno/classic/operators.h"
#include "systems/kyverno/classic/rule.h"
#include "systems/kyverno/classic/substitute.h"

#define KEYS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define STAND_IN "variable"

static void check_one_of(KyvernoPolicy *policy, Node map, const char *const *keys, bool required)
{
    Strings names = {0};
    size_t present = 0;
    for (; *keys; keys++) {
        PUSH(policy->arena, &names, *keys);
        present += node_is_set(node_member(map, *keys));
    }
    if (present > 1 || (required && !present))
        kyverno_add_error(policy, map, "%s one of %s may be set here",
                          required ? "exactly" : "only", text_join(policy->arena, names, ", "));
}

static void check_choice(KyvernoPolicy *policy, Node map, const char *key,
                         const char *const *choices)
{
    Node value = node_member(map, key);
    if (node_is_set(value) && !text_in(node_text(value), choices))
        kyverno_add_error(policy, value, "%s must be %s or %s", key, choices[0], choices[1]);
}

/* With a word in the place of each variable. */
static const char *without_variables(Arena *arena, const char *text)
{
    Buffer out = buffer_new(arena);
    for (Bytes variable; (variable = variable_find(text)).data;
         text = variable.data + variable.length)
        buffer_format(&out, "%.*s" STAND_IN, (int)(variable.data - text), text);
    buffer_add(&out, text);
    return out.text;
}

static void check_constant(KyvernoPolicy *policy, Node node)
{
    if (variable_find(node_text(node)).data)
        kyverno_add_error(policy, node, "match and exclude cannot hold variables");
    for (size_t i = 0; i < node_count(node); i++)
        check_constant(policy, node_at(node, i));
}

static void check_match(KyvernoPolicy *policy, Node written, const ResourceMatch *match,
                        bool needs_kinds)
{
    if (!!node_count(node_member(written, "any")) + !!node_count(node_member(written, "all")) +
            !!node_count(node_member(written, "resources")) >
        1)
        kyverno_add_error(policy, written, "only one of any, all, resources may be set here");
    if (needs_kinds && !match->filters.count)
        kyverno_add_error(policy, written, "a rule needs a match that names kinds");
    check_constant(policy, written);
    EACH_REF (filter, match->filters) {
        if (needs_kinds && !filter->kinds.count)
            kyverno_add_error(policy, filter->written, "each part of a match must name kinds");
        if (classic_scans_in_background(policy) && filter->names_users)
            kyverno_add_error(
                policy, filter->written,
                "subjects and roles need the requester, so spec.background must be false");
        if (*policy->id.ns && node_count(node_member(filter->resources, "namespaces")))
            kyverno_add_error(policy, node_member(filter->resources, "namespaces"),
                              "a Policy sees only its own namespace, and cannot name any");
    }
}

static void check_conditions(KyvernoPolicy *policy, Node conditions)
{
    EACH_MEMBER (quantifier, list, conditions)
        if (node_is_list(list))
            check_conditions(policy, list);
    EACH_ITEM (condition, conditions) {
        Node name = node_member(condition, "operator");
        if (!node_has(condition, "/key") || !node_has(condition, "/value") || !node_is_set(name)) {
            kyverno_add_error(policy, condition,
                              "a condition needs a key, an operator and a value");
        } else if (!condition_operator(node_text(name))) {
            const char *meant =
                text_closest(node_text(name), condition_operator_names(policy->arena));
            kyverno_add_error(policy, name, "there is no operator %s%s%s", node_text(name),
                              meant ? ", but there is " : "", meant ? meant : "");
        }
    }
}

static void check_context(KyvernoPolicy *policy, Node entries)
{
    EACH_ITEM (entry, entries) {
        const char *name = node_text_at(entry, "/name");
        if (TEXT_IS_ONE_OF(name, "", "request", "images", "element", "elementIndex",
                           "serviceAccountName", "serviceAccountNamespace"))
            kyverno_add_error(policy, node_member(entry, "name"),
                              "a context entry needs a name that no predefined variable has");
        check_one_of(policy, entry,
                     KEYS("variable", "configMap", "apiCall", "imageRegistry", "globalReference"),
                     true);
    }
}

static void check_json_patch(KyvernoPolicy *policy, Node text)
{
    Node operations = read_yaml(policy->arena, without_variables(policy->arena, node_text(text)));
    EACH_ITEM (operation, operations) {
        if (!TEXT_IS_ONE_OF(node_text_at(operation, "/op"), "add", "remove", "replace", "move",
                            "copy", "test"))
            kyverno_add_error(policy, text, "operation %zu of the JSON patch has no known op",
                              operation_at.index + 1);
        else if (*node_text_at(operation, "/path") != '/')
            kyverno_add_error(policy, text,
                              "the path of operation %zu of the JSON patch must start with \"/\"",
                              operation_at.index + 1);
    }
    if (*node_text(text) && !node_is_list(operations) && !strstr(node_text(text), "{{"))
        kyverno_add_error(policy, text, "patchesJson6902 is no list of operations");
}

static void check_pattern(KyvernoPolicy *policy, Node pattern)
{
    EACH_MEMBER (key, value, pattern) {
        if (anchor_of(key) == ANCHOR_ADDITION)
            kyverno_add_error(policy, value, "the anchor %s is for patches, not for patterns", key);
        if (anchor_of(key) == ANCHOR_EXISTENCE && (!node_is_list(value) || !node_count(value)))
            kyverno_add_error(policy, value, "the anchor %s needs a list of patterns", key);
    }
    for (size_t i = 0; i < node_count(pattern); i++)
        check_pattern(policy, node_at(pattern, i));
}

static void check_loops(KyvernoPolicy *policy, Node body, const char *const *forms)
{
    EACH_ITEM (loop, node_member(body, "foreach")) {
        if (!*node_text_at(loop, "/list"))
            kyverno_add_error(policy, loop, "an entry of foreach needs a list");
        check_one_of(policy, loop, forms, true);
        check_conditions(policy, node_member(loop, "preconditions"));
        check_conditions(policy, node_get(loop, "/deny/conditions"));
        check_loops(policy, loop, forms);
    }
}

static void check_validation(KyvernoPolicy *policy, Node validate)
{
    check_one_of(policy, validate,
                 KEYS("pattern", "anyPattern", "deny", "foreach", "podSecurity", "cel", "manifests",
                      "assert"),
                 true);
    check_choice(policy, validate, "failureAction", KEYS("Audit", "Enforce"));
    check_pattern(policy, node_member(validate, "pattern"));
    check_pattern(policy, node_member(validate, "anyPattern"));
    check_conditions(policy, node_get(validate, "/deny/conditions"));
    check_loops(policy, validate, KEYS("pattern", "anyPattern", "deny", "foreach"));
}

static void check_mutation(KyvernoPolicy *policy, Node mutate)
{
    const char *const *forms = KEYS("patchStrategicMerge", "patchesJson6902", "foreach");
    check_one_of(policy, mutate, forms, false);
    check_json_patch(policy, node_member(mutate, "patchesJson6902"));
    check_loops(policy, mutate, forms);
}

static void check_rule(KyvernoPolicy *policy, const KyvernoRule *rule)
{
    const ClassicRule *classic = rule->compiled;
    check_one_of(policy, rule->written, KEYS("mutate", "validate", "generate", "verifyImages"),
                 false);
    check_match(policy, node_member(rule->written, "match"), &classic->match, true);
    check_match(policy, node_member(rule->written, "exclude"), &classic->exclude, false);
    check_context(policy, classic->context);
    check_conditions(policy, classic->preconditions);
    if (rule->purpose == PURPOSE_GENERATE)
        classic_find_generate_errors(policy, classic->body);
    else if (rule->purpose != PURPOSE_VALIDATE)
        check_mutation(policy, classic->body);
    else if (node_is_map(classic->body))
        check_validation(policy, classic->body);
}

bool classic_scans_in_background(const KyvernoPolicy *policy)
{
    return !node_is_false(node_get(policy->object, "/spec/background"));
}

void classic_find_errors(KyvernoPolicy *policy)
{
    Node spec = node_member(policy->object, "spec");
    Map names = {0};
    check_choice(policy, spec, "validationFailureAction",
                 KEYS("Audit", "Enforce", "audit", "enforce"));
    check_choice(policy, spec, "failurePolicy", KEYS("Fail", "Ignore"));
    check_choice(policy, spec, "applyRules", KEYS("All", "One"));
    if (!classic_scans_in_background(policy) && node_is_false(node_member(spec, "admission")))
        kyverno_add_error(policy, node_member(spec, "admission"),
                          "admission and background cannot both be false");
    EACH (rule, policy->rules) {
        if (!*rule->name || !map_add(policy->arena, &names, rule->name))
            kyverno_add_error(policy, node_member(rule->written, "name"),
                              "each rule needs a name of its own");
        check_rule(policy, rule);
    }
    classic_find_variable_errors(policy);
}
