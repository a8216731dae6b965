#include "doc/edit.h"
#include "kube/image.h"
#include "kube/pod_spec.h"
#include "systems/kyverno/classic/autogen.h"
#include "systems/kyverno/classic/classic.h"
#include "systems/kyverno/classic/errors.h"
#include "systems/kyverno/classic/substitute.h"

#include <strings.h>

enum { LONGEST_RULE_NAME = 63 };

static RuleResult not_modelled(Evaluation *evaluation, Node body)
{
    const RuleForm *form = evaluation->classic->form;
    evaluation_needs(evaluation, node_member(body, form->key), "%s.%s, which is not modelled",
                     form->section, form->key);
    return evaluation_stopped(evaluation);
}

/* Only a registry can tell whether an image is signed. */
static RuleResult verify_images(Evaluation *evaluation, Node checks)
{
    const Review *review = evaluation->review;
    Node pod = review->req->operation == ON_DELETE
                   ? NO_NODE
                   : pod_template_of(review->req->id.group_kind, review->object);
    EACH_ITEM (check, checks)
        EACH_CONTAINER (container, node_member(pod, "spec")) {
            Node written = node_member(container, "image");
            Image image;
            if (!image_parse(evaluation->arena, node_text(written), &image))
                continue;
            const char *text = image_text(evaluation->arena, image);
            bool covered = kyverno_lists(node_member(check, "imageReferences"), text) ||
                           text_matches_wildcard(text, node_text_at(check, "/image"));
            if (covered && !kyverno_lists(node_member(check, "skipImageReferences"), text))
                return (RuleResult){.status = RESULT_UNKNOWN,
                                    .message = "the network, to verify the image",
                                    .at = written,
                                    .clause = check};
        }
    return (RuleResult){.status = RESULT_SKIP};
}

/* The first that fits a rule is its form. */
static const RuleForm forms[] = {
    {"generate", NULL, PURPOSE_GENERATE, false, classic_generate, NULL},
    {"mutate", "targets", PURPOSE_MUTATE_EXISTING, false, classic_mutate_targets, NULL},
    {"mutate", NULL, PURPOSE_MUTATE, false, classic_mutate, NULL},
    {"validate", "podSecurity", PURPOSE_VALIDATE, true, classic_pod_security,
     classic_prepare_pod_security},
    {"validate", "cel", PURPOSE_VALIDATE, false, classic_cel, classic_prepare_cel},
    {"validate", "assert", PURPOSE_VALIDATE, false, not_modelled, NULL},
    {"validate", "manifests", PURPOSE_VALIDATE, false, not_modelled, NULL},
    {"validate", NULL, PURPOSE_VALIDATE, true, classic_validate, NULL},
    {"verifyImages", NULL, PURPOSE_VALIDATE, false, verify_images, NULL},
};

static const RuleForm *form_of(Node rule)
{
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        Node section = node_member(rule, forms[i].section);
        if (forms[i].key ? node_is_set(node_member(section, forms[i].key))
                         : node_count(section) > 0)
            return &forms[i];
    }
    return NULL;
}

/* The rule's own setting, or else the policy's. */
static Node setting(const KyvernoPolicy *policy, Node body, const char *key, const char *spec_key)
{
    Node own = node_member(node_is_list(body) ? node_at(body, 0) : body, key);
    return node_is_set(own) ? own : node_member(node_member(policy->object, "spec"), spec_key);
}

static void add_rule(KyvernoPolicy *policy, const char *name, Node written, ClassicRule given)
{
    ClassicRule *classic = arena_copy(policy->arena, &given, sizeof(given));
    classic->context = node_member(classic->rule, "context");
    classic->preconditions = node_member(classic->rule, "preconditions");
    classic->body = node_member(classic->rule, classic->form->section);
    classic->is_literal =
        !substitute_is_needed(node_remove(policy->arena, classic->body, "/message"));
    if (classic->form->prepare)
        classic->prepared = classic->form->prepare(policy, classic);

    Node body = classic->body;
    KyvernoRule rule = {
        .name = name,
        .family = node_text_at(written, "/name"),
        .written = written,
        .purpose = classic->form->purpose,
        .concerns = classic_concerns,
        .apply = classic_apply,
        .compiled = classic,
        .enforces =
            strcasecmp(node_text(setting(policy, body, "failureAction", "validationFailureAction")),
                       "Enforce") == 0,
        .overrides =
            setting(policy, body, "failureActionOverrides", "validationFailureActionOverrides"),
    };
    if (rule.purpose == PURPOSE_GENERATE)
        rule.options = classic_generate_options(policy, classic);
    else
        rule.options.serves_existing = node_is_true(
            setting(policy, body, "mutateExistingOnPolicyUpdate", "mutateExistingOnPolicyUpdate"));
    rule.options.follows_kyverno = node_is_false(node_member(written, "skipBackgroundRequests"));
    kyverno_add_rule(policy, rule);
}

static void add_autogen_rules(KyvernoPolicy *policy)
{
    Strings controllers = autogen_controllers(policy);
    size_t own_errors = policy->faults.count;
    EACH (rule, policy->rules) {
        ClassicRule classic = *(const ClassicRule *)rule->compiled;
        if (rule->purpose >= PURPOSE_GENERATE || text_starts_with(rule->name, "autogen-"))
            continue;
        EACH (copy, autogen_copies(policy->arena, &classic, controllers)) {
            classic.rule = copy.rule;
            classic.match = copy.match;
            classic.exclude = copy.exclude;
            const char *name = text_concat(policy->arena, copy.prefix, rule->name, "");
            add_rule(policy, text_format(policy->arena, "%.*s", LONGEST_RULE_NAME, name),
                     rule->written, classic);
        }
    }
    policy->faults.count = own_errors; /* a copy only repeats those of its original */
}

void classic_compile(KyvernoPolicy *policy)
{
    Arena *arena = policy->arena;
    Node spec = node_member(policy->object, "spec"),
         webhook = node_member(spec, "webhookConfiguration");
    Expressions *expressions = NEW(arena, Expressions);
    expressions->arena = arena;
    policy->ignores_errors =
        node_is(setting(policy, webhook, "failurePolicy", "failurePolicy"), "Ignore");
    policy->applies_one = node_is(node_member(spec, "applyRules"), "One");
    EACH_ITEM (rule, node_member(spec, "rules")) {
        ClassicRule classic = {
            .rule = rule,
            .match = resource_match_compile(arena, node_member(rule, "match")),
            .exclude = resource_match_compile(arena, node_member(rule, "exclude")),
            .form = form_of(rule),
            .expressions = expressions,
            .doubt = node_count(node_member(webhook, "matchConditions"))
                         ? "the matchConditions of its webhook, which are not modelled"
                         : NULL,
        };
        if (classic.form)
            add_rule(policy, node_text_at(rule, "/name"), rule, classic);
        else
            kyverno_add_error(policy, rule,
                              "a rule needs one of mutate, validate, generate and verifyImages");
    }
    classic_find_errors(policy);
    add_autogen_rules(policy);
    if (node_is_false(node_member(spec, "admission")))
        policy->rules.count = 0;
}
