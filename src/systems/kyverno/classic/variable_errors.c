/* Variables and expressions that Kyverno refuses in a policy. */
#include "systems/kyverno/classic/errors.h"
#include "systems/kyverno/classic/rule.h"
#include "systems/kyverno/classic/substitute.h"

#define TARGET "target."

typedef struct {
    KyvernoPolicy *policy;
    Expressions *expressions;
    Strings roots; /* of the rule's own making */
    bool lacks_requester;
} Inspection;

static bool compiles(const Inspection *inspection, Node at, const char *text)
{
    Error error = {.arena = inspection->policy->arena};
    if (!expressions_compile(inspection->expressions, text, &error))
        kyverno_add_error(inspection->policy, at, "%s is no JMESPath: %s",
                          variable_show(error.arena, text), error.message);
    return !error.message;
}

static bool needs_requester(const char *expression)
{
    static const char *const roots[] = {"request.userInfo", "request.roles", "request.clusterRoles",
                                        "serviceAccountName"};
    for (size_t i = 0; i < COUNT_OF(roots); i++) {
        const char *found = strstr(expression, roots[i]);
        if (found && (found == expression || found[-1] == ' ' || found[-1] == '('))
            return true;
    }
    return false;
}

/* Kyverno's test is as loose as this: a known word or a call anywhere in the text, or the name of a
 * context entry at its start. */
static bool names_a_variable(const Inspection *inspection, const char *expression)
{
    static const char *const words[] = {"request", "element", "image", "serviceAccountName",
                                        "@",       "("};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (strstr(expression, words[i]))
            return true;
    EACH (root, inspection->roots)
        if (text_equal(root, TARGET) ? strstr(expression, root) != NULL
                                     : text_starts_with(expression, root))
            return true;
    return false;
}

static const char *objection(const Inspection *inspection, const char *expression, bool in_loop)
{
    if (!in_loop && (text_starts_with(expression, "element.") ||
                     TEXT_IS_ONE_OF(expression, "element", "elementIndex")))
        return "stands outside any foreach";
    if (inspection->lacks_requester && needs_requester(expression))
        return "needs the requester, so spec.background must be false";
    if (!names_a_variable(inspection, expression))
        return "names no variable that this rule has (\\{{ keeps braces as text)";
    return NULL;
}

static void check_text(const Inspection *inspection, Node at, const char *text, bool in_loop)
{
    Arena *arena = inspection->policy->arena;
    for (Bytes variable; (variable = variable_find(text)).data;
         text = variable.data + variable.length) {
        const char *expression = variable_expression(arena, variable);
        const char *why = compiles(inspection, at, expression)
                              ? objection(inspection, expression, in_loop)
                              : NULL;
        if (why)
            kyverno_add_error(inspection->policy, at, "%s %s", variable_show(arena, expression),
                              why);
    }
}

static void check_variables(const Inspection *inspection, Node node, bool in_loop)
{
    if (node_is_string(node))
        check_text(inspection, node, node_text(node), in_loop);
    EACH_MEMBER (key, value, node) {
        check_text(inspection, value, key, in_loop);
        check_variables(inspection, value, in_loop || text_equal(key, "foreach"));
    }
    EACH_ITEM (item, node)
        check_variables(inspection, item, in_loop);
}

/* Takes the names of the context entries of a rule, loop or target, and checks their paths. */
static void read_context(Inspection *inspection, Node holder)
{
    EACH_ITEM (entry, node_member(holder, "context")) {
        PUSH(inspection->policy->arena, &inspection->roots, node_text_at(entry, "/name"));
        EACH_MEMBER (key, source, entry) {
            Node path = node_member(source, "jmesPath");
            if (*node_text(path) && !strstr(node_text(path), "{{"))
                compiles(inspection, path, node_text(path));
        }
    }
    EACH_ITEM (loop, node_member(holder, "foreach"))
        read_context(inspection, loop);
    EACH_ITEM (target, node_member(holder, "targets")) {
        PUSH(inspection->policy->arena, &inspection->roots, TARGET);
        read_context(inspection, target);
    }
}

/* What finds the targets is read before there is one. */
static void check_before_targets(const Inspection *inspection, Node rule)
{
    check_variables(inspection, node_member(rule, "context"), false);
    check_variables(inspection, node_member(rule, "preconditions"), false);
    EACH_ITEM (target, node_get(rule, "/mutate/targets"))
        EACH_MEMBER (key, value, target)
            if (TEXT_IS_ONE_OF(key, "apiVersion", "kind", "namespace", "name"))
                check_variables(inspection, value, false);
}

void classic_find_variable_errors(KyvernoPolicy *policy)
{
    bool lacks_requester = classic_scans_in_background(policy) &&
                           !kyverno_find_rule(policy, PURPOSE_MUTATE_EXISTING, NULL);
    EACH (rule, policy->rules) {
        const ClassicRule *classic = rule->compiled;
        Inspection inspection = {.policy = policy,
                                 .expressions = classic->expressions,
                                 .lacks_requester = lacks_requester};
        read_context(&inspection, rule->written);
        size_t faults = policy->faults.count;
        if (rule->purpose == PURPOSE_MUTATE_EXISTING)
            check_before_targets(&inspection, rule->written);
        if (policy->faults.count > faults)
            continue;
        read_context(&inspection, classic->body);
        /* The variables of an attestation come from the registry. */
        if (!node_has(rule->written, "/verifyImages"))
            check_variables(&inspection, rule->written, false);
    }
}
