#include "systems/kyverno/cel/policies.h"

#include "doc/json.h"
#include "systems/kubernetes/admission/match.h"
#include "systems/kyverno/cel/autogen.h"
#include "systems/kyverno/cel/exceptions.h"
#include "systems/kyverno/cel/targets.h"

typedef RuleResult Work(PolicyRun *run, const KyvernoRule *rule);

/* A policy, or one of its autogen copies. */
typedef struct {
    Node constraints;
    PolicyParts parts;
    PolicyBody *body; /* of a copy, NULL until a controller meets it */
    Work *work;
    PolicyBody *for_targets; /* where the mutations are for other objects than the trigger */
    bool reads_exceptions;   /* so an exception may give it work that it has not otherwise */
    Node misnamed;           /* of a copy: the mutation that autogen breaks, if one */
    const char *unmodelled;  /* what keeps it from being run, or NULL */
} Variant;

static Node spec_of(const KyvernoPolicy *policy)
{
    return node_member(policy->object, "spec");
}

static bool ignores_failures(const KyvernoPolicy *policy)
{
    return node_is(node_member(spec_of(policy), "failurePolicy"), "Ignore");
}

/* Under Ignore an error in a condition is passed over, but not one in a validation. */
static RuleResult validate(PolicyRun *run, const KyvernoRule *rule)
{
    Ruling ruling = kyverno_decisive(policy_validate(run));
    if (ruling.kind == RULING_ERROR && ignores_failures(rule->policy) &&
        policy_match(run).kind == RULING_ERROR)
        ruling.kind = RULING_SKIP;
    return kyverno_result_of(ruling);
}

static RuleResult mutate(PolicyRun *run, const KyvernoRule *rule)
{
    Node before = run->object, misnamed = ((const Variant *)rule->compiled)->misnamed;
    if (node_exists(misnamed) && policy_match(run).kind == RULING_PASS)
        return (RuleResult){.status = RESULT_ERROR,
                            .message =
                                "autogen moves its mutation into the pod template, where the type "
                                "Object.metadata is refused; turn autogen off with "
                                "spec.autogen.podControllers.controllers: []",
                            .clause = misnamed};
    run->replaces_atomic =
        node_is_true(node_get(spec_of(rule->policy), "/evaluation/useServerSideApply"));
    RuleResult result = kyverno_result_of(policy_mutate(run));
    if (result.status == RESULT_PASS && run->object.value != before.value)
        result.mutated = run->object;
    return result;
}

static RuleResult mutate_stored(PolicyRun *run, const KyvernoRule *rule)
{
    RuleResult result = mutate(run, rule);
    if (node_exists(result.mutated) && run->req->operation != ON_DELETE)
        PUSH(run->req->arena, &result.downstreams, (Downstream){.object = result.mutated});
    return result;
}

/* `request` stays the trigger's, and `object` is each target in turn. */
static RuleResult mutate_targets(PolicyRun *run, const KyvernoRule *rule)
{
    RuleResult result = kyverno_result_of(policy_match(run));
    if (result.status != RESULT_PASS)
        return result;
    Request req = *run->req;
    req.operation = req.operation == ON_DELETE ? ON_UPDATE : req.operation;
    req.old = NO_NODE;
    Node constraints = node_member(spec_of(rule->policy), "targetMatchConstraints");
    EACH (target, targets_find(&req, constraints, rule->policy->id.ns)) {
        PolicyRun own = {.body = ((const Variant *)rule->compiled)->for_targets,
                         .req = &req,
                         .object = target->stored,
                         .guest = run->guest,
                         .host = run->host};
        RuleResult one = mutate(&own, rule);
        if (one.status > RESULT_PASS)
            return one;
        if (node_exists(one.mutated))
            PUSH(req.arena, &result.downstreams, (Downstream){.object = one.mutated});
    }
    return result;
}

static RuleResult generate(PolicyRun *run, const KyvernoRule *rule)
{
    (void)rule;
    Host *host = run->host;
    host->generates = true;
    RuleResult result = kyverno_result_of(policy_act(run));
    if (result.status == RESULT_PASS)
        result.downstreams = host->downstreams;
    return result;
}

static RuleResult run_variant(const KyvernoRule *rule, const Review *review, Exemption exemption)
{
    const Variant *variant = rule->compiled;
    PolicyRun run = {.body = variant->body,
                     .req = review->req,
                     .object = review->object,
                     .guest = exemption_value(review->req->arena, exemption),
                     .host = &(Host){.confined_to = rule->policy->id.ns}};
    if (!variant->unmodelled)
        return variant->work(&run, rule);
    bool matches = policy_match(&run).kind != RULING_SKIP;
    return (RuleResult){.status = matches ? RESULT_UNKNOWN : RESULT_SKIP,
                        .message = variant->unmodelled};
}

static RuleResult apply(const KyvernoRule *rule, Review *review)
{
    Variant *variant = (Variant *)rule->compiled;
    if (!match_resources(review->req, review->object, variant->constraints))
        return (RuleResult){.status = RESULT_SKIP};
    if (!variant->body)
        variant->body = kyverno_cel_body(rule->policy->arena, rule->policy->id.ns, variant->parts);
    RuleResult result = run_variant(rule, review, (Exemption){0});
    if (!kyverno_has_consequence(&result) && !variant->reads_exceptions)
        return result;
    Exemption exemption = exemption_find(rule->policy, review);
    if (exemption.everything)
        return (RuleResult){.status = RESULT_SKIP};
    return exemption.images.count || exemption.values.count ? run_variant(rule, review, exemption)
                                                            : result;
}

static bool concerns(const KyvernoRule *rule, Arena *arena, const char *kind)
{
    (void)arena;
    Node constraints = ((const Variant *)rule->compiled)->constraints;
    return node_count(node_member(constraints, "resourceRules")) &&
           match_may_take_kind(constraints, kind);
}

static Variant *variant_of(Arena *arena, Node spec, Variant model)
{
    model.constraints = node_member(spec, "matchConstraints");
    model.parts = policy_parts(spec);
    model.parts.actions = node_member(spec, "generate");
    if (model.unmodelled || model.for_targets)
        model.parts =
            (PolicyParts){.conditions = model.parts.conditions, .variables = model.parts.variables};
    return arena_copy(arena, &model, sizeof model);
}

static void add_rules(KyvernoPolicy *policy, KyvernoRule rule, Variant model)
{
    Arena *arena = policy->arena;
    Node spec = spec_of(policy);
    if (node_is(node_get(spec, "/evaluation/mode"), "JSON"))
        return;
    model.reads_exceptions = strstr(json_write(arena, spec, 0), "exceptions.");
    Variant *own = variant_of(arena, spec, model);
    own->body = kyverno_cel_body(arena, policy->id.ns, own->parts);
    if (!model.unmodelled && !policy->faults.count)
        kyverno_add_cel_errors(policy, own->body);
    if (!node_count(node_member(own->constraints, "resourceRules")))
        kyverno_add_error(policy, own->constraints, "spec.matchConstraints needs resourceRules");
    rule.options.skips_requests = node_is_false(node_get(spec, "/evaluation/admission/enabled"));
    if (rule.options.skips_requests && !rule.options.serves_existing)
        return;

    rule.written = node_get(policy->object, "/metadata/name");
    rule.concerns = concerns;
    rule.apply = apply;
    rule.compiled = own;
    kyverno_add_rule(policy, rule);
    model.misnamed = cel_autogen_misnamed(arena, spec);
    EACH (copy, rule.purpose < PURPOSE_GENERATE ? cel_autogen_specs(arena, spec) : (Nodes){0}) {
        rule.compiled = variant_of(arena, copy, model);
        kyverno_add_rule(policy, rule);
    }
}

static KyvernoRule validating_rule(const KyvernoPolicy *policy)
{
    Node actions = node_member(spec_of(policy), "validationActions");
    return (KyvernoRule){.purpose = PURPOSE_VALIDATE,
                         .enforces = !node_count(actions) || node_contains(actions, "Deny")};
}

void validating_policy_compile(KyvernoPolicy *policy)
{
    add_rules(policy, validating_rule(policy), (Variant){.work = validate});
}

void image_policy_compile(KyvernoPolicy *policy)
{
    add_rules(policy, validating_rule(policy),
              (Variant){.unmodelled = "the network, to verify images"});
}

static Variant targets_variant(KyvernoPolicy *policy)
{
    Node spec = spec_of(policy);
    if (node_has(spec, "/targetMatchConstraints/expression"))
        return (Variant){.unmodelled = "targets from an expression, which are not modelled"};
    PolicyParts parts = policy_parts(spec);
    parts.conditions = node_member(spec, "targetMatchConditions");
    Variant variant = {.work = mutate_targets,
                       .for_targets = kyverno_cel_body(policy->arena, policy->id.ns, parts)};
    kyverno_add_cel_errors(policy, variant.for_targets);
    return variant;
}

void mutating_policy_compile(KyvernoPolicy *policy)
{
    Node spec = spec_of(policy);
    bool has_targets = node_count(node_member(spec, "targetMatchConstraints"));
    policy->ignores_errors = ignores_failures(policy);
    bool mutates_existing = node_is_true(node_get(spec, "/evaluation/mutateExisting/enabled"));
    Node admission = node_get(spec, "/evaluation/admission/enabled");
    if (node_is_false(admission) && !mutates_existing)
        kyverno_add_error(policy, admission, "admission and mutateExisting cannot both be off");
    if (!has_targets)
        add_rules(policy, (KyvernoRule){.purpose = PURPOSE_MUTATE}, (Variant){.work = mutate});
    if (mutates_existing && !policy->faults.count)
        add_rules(
            policy,
            (KyvernoRule){.purpose = PURPOSE_MUTATE_EXISTING, .options.serves_existing = true},
            has_targets ? targets_variant(policy) : (Variant){.work = mutate_stored});
}

void generating_policy_compile(KyvernoPolicy *policy)
{
    Node spec = spec_of(policy), evaluation = node_member(spec, "evaluation");
    GenerateOptions options = {
        .serves_existing = node_is_true(node_get(evaluation, "/generateExisting/enabled")),
        .synchronizes = node_is_true(node_get(evaluation, "/synchronize/enabled")),
        .tracks_products = true,
        .outlives_policy =
            node_is_true(node_get(evaluation, "/orphanDownstreamOnPolicyDelete/enabled")),
    };
    Variant model = {.work = generate};
    /* Which objects it copies shows only when it runs. */
    if (strstr(json_write(policy->arena, spec, 0), "resource."))
        PUSH(policy->arena, &options.sources, (Identity){.kind = "*", .ns = "*", .name = "*"});
    EACH_ITEM (rule, node_get(spec, "/matchConstraints/resourceRules"))
        options.outlives_trigger |= node_contains(node_member(rule, "operations"), "DELETE");
    EACH_ITEM (entry, node_member(spec, "generate"))
        if (node_has(entry, "/template"))
            model.unmodelled = "a template, which is not modelled";
    add_rules(policy, (KyvernoRule){.purpose = PURPOSE_GENERATE, .options = options}, model);
}
