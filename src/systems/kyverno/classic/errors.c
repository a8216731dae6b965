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
    Node own = node_member(mutate, "mutateExistingOnPolicyUpdate");
    Node shared = node_get(policy->object, "/spec/mutateExistingOnPolicyUpdate");
    if ((node_is_true(own) || node_is_true(shared)) && !node_count(node_member(mutate, "targets")))
        kyverno_add_error(policy, node_is_true(own) ? own : shared,
                          "mutateExistingOnPolicyUpdate needs mutate.targets in each mutate rule");
    check_json_patch(policy, node_member(mutate, "patchesJson6902"));
    check_loops(policy, mutate, forms);
}

static void check_rule(KyvernoPolicy *policy, const KyvernoRule *rule)
{
    const ClassicRule *classic = rule->compiled;
    check_one_of(policy, rule->written, KEYS("mutate", "validate", "generate", "verifyImages"),
                 false);
    classic_find_match_errors(policy, classic);
    check_context(policy, classic->context);
    check_conditions(policy, classic->preconditions);
    Node admission = node_get(policy->object, "/spec/admission");
    if (!node_has(rule->written, "/validate") && node_is_false(admission))
        kyverno_add_error(policy, admission,
                          "admission can be false only where every rule is a validate rule");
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

static void check_timeout(KyvernoPolicy *policy, Node seconds)
{
    enum { LONGEST = 30 };
    if (node_int(seconds, 1) < 1 || node_int(seconds, 1) > LONGEST)
        kyverno_add_error(policy, seconds, "a webhook's timeout must be 1 to %d seconds", LONGEST);
}

static void check_outdated_fields(KyvernoPolicy *policy, Node spec)
{
    static const struct {
        const char *key, *successor;
    } moved[] = {{"webhookTimeoutSeconds", "timeoutSeconds"}, {"failurePolicy", "failurePolicy"}};
    for (size_t i = 0; i < COUNT_OF(moved); i++)
        if (node_is_set(node_member(spec, moved[i].key)) &&
            node_is_set(node_member(node_member(spec, "webhookConfiguration"), moved[i].successor)))
            kyverno_add_error(policy, node_member(spec, moved[i].key),
                              "%s cannot stand beside webhookConfiguration.%s, which replaces it",
                              moved[i].key, moved[i].successor);
    Node existing = node_member(spec, "generateExistingOnPolicyUpdate");
    if (node_is_set(existing))
        kyverno_add_error(policy, existing,
                          "generateExistingOnPolicyUpdate is no longer taken; set generateExisting "
                          "in each generate rule");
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
    check_timeout(policy, node_member(spec, "webhookTimeoutSeconds"));
    check_timeout(policy, node_get(spec, "/webhookConfiguration/timeoutSeconds"));
    check_outdated_fields(policy, spec);
    EACH (rule, policy->rules) {
        if (!*rule->name || !map_add(policy->arena, &names, rule->name))
            kyverno_add_error(policy, node_member(rule->written, "name"),
                              "each rule needs a name of its own");
        check_rule(policy, rule);
    }
    classic_find_variable_errors(policy);
}
