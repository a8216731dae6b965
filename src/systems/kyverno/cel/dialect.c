#include "systems/kyverno/cel/dialect.h"

PolicyBody *kyverno_cel_body(Arena *arena, const char *ns, PolicyParts parts)
{
    static const CelFunction *const tables[][4] = {
        {kyverno_resource_functions, kyverno_text_functions, kyverno_cluster_generator},
        {kyverno_resource_functions, kyverno_text_functions, kyverno_namespace_generator}};
    PolicyDialect dialect = {.release = CEL_EVERYTHING,
                             .lenient = true,
                             .functions = tables[*ns != '\0'],
                             .guest = "exceptions"};
    return policy_compile(arena, &dialect, parts);
}

void kyverno_add_cel_errors(KyvernoPolicy *policy, const PolicyBody *body)
{
    EACH (fault, body->faults)
        kyverno_add_error(policy, fault.at, "an expression %s", fault.message);
}

RuleResult kyverno_result_of(Ruling ruling)
{
    static const ResultStatus statuses[] = {[RULING_PASS] = RESULT_PASS,
                                            [RULING_SKIP] = RESULT_SKIP,
                                            [RULING_FAIL] = RESULT_FAIL,
                                            [RULING_ERROR] = RESULT_ERROR,
                                            [RULING_UNKNOWN] = RESULT_UNKNOWN};
    return (RuleResult){.status = statuses[ruling.kind],
                        .message = ruling.message,
                        .at = ruling.at,
                        .clause = ruling.clause};
}

Ruling kyverno_decisive(Rulings rulings)
{
    EACH (ruling, rulings)
        if (ruling.kind != RULING_UNKNOWN)
            return ruling;
    return rulings.count ? rulings.items[0] : (Ruling){.kind = RULING_PASS};
}
