/* `validate.cel`: the body of a ValidatingAdmissionPolicy, as a rule. */
#include "doc/edit.h"
#include "systems/kubernetes/policy/params.h"
#include "systems/kyverno/cel/dialect.h"
#include "systems/kyverno/classic/rule.h"

const void *classic_prepare_cel(KyvernoPolicy *policy, const ClassicRule *rule)
{
    static const PolicyDialect dialect = {.release = CEL_EVERYTHING, .lenient = true};
    Arena *arena = policy->arena;
    Node cel = node_member(rule->body, "cel");
    Builder validations = builder_new(arena, NO_NODE);
    EACH_ITEM (entry, node_member(cel, "expressions"))
        builder_add(&validations,
                    node_set_default(arena, entry, "/message", node_member(rule->body, "message")));
    PolicyParts parts = policy_parts(cel);
    parts.conditions = node_member(rule->rule, "celPreconditions");
    parts.validations = builder_list(&validations);

    const PolicyBody *body = policy_compile(arena, &dialect, parts);
    bool is_copy = kyverno_find_rule(policy, PURPOSE_VALIDATE, node_text_at(rule->rule, "/name"));
    if (!is_copy)
        kyverno_add_cel_errors(policy, body);
    return body;
}

RuleResult classic_cel(Evaluation *evaluation, Node body)
{
    const Review *review = evaluation->review;
    Params params =
        params_find(review->req, node_get(body, "/cel/paramKind"), node_get(body, "/cel/paramRef"));
    Ruling ruling = params.ruling;
    for (size_t i = 0; i < params.each.count && ruling.kind == RULING_PASS; i++) {
        PolicyRun run = {.body = (PolicyBody *)evaluation->classic->prepared,
                         .req = review->req,
                         .object = review->object,
                         .params = params.each.items[i]};
        ruling = kyverno_decisive(policy_validate(&run));
        /* Whatever the policy's failurePolicy, an error is a violation. */
        if (ruling.kind == RULING_ERROR) {
            ruling.kind = RULING_FAIL;
            ruling.message =
                text_concat(evaluation->arena, "its expression fails: ", ruling.message, "");
        }
    }
    return kyverno_result_of(ruling);
}
