/* `podSecurity`: the Pod Security Standards, less what the rule or an exception excludes. */
#include "base/buffer.h"
#include "doc/pointer.h"
#include "kube/kind.h"
#include "kube/pod_spec.h"
#include "systems/kubernetes/podsecurity/pod_standards.h"
#include "systems/kyverno/classic/rule.h"

#include <ctype.h>

/* "spec.containers[*].securityContext.privileged" */
static const char *field_of(Arena *arena, Node pod, Node at)
{
    const char *path = field_path_to(arena, pod, at);
    Buffer field = buffer_new(arena);
    for (const char *next = path ? path : ""; *next; next++) {
        buffer_add_char(&field, *next);
        if (*next == '[' && isdigit((unsigned char)next[1])) {
            buffer_add_char(&field, '*');
            next += strspn(next + 1, "0123456789");
        }
    }
    return field.text;
}

/* What Kyverno holds against the `values` of an exclusion; NULL where any exclusion will do. */
static const char *offending_text(Violation violation, const char *control)
{
    if (text_equal(control, "HostPath Volumes"))
        return node_text_at(violation.at, "/path");
    if (text_equal(control, "Privilege Escalation") && !node_exists(violation.at) &&
        node_has(violation.container, "/securityContext"))
        return "nil";
    return node_is_scalar(violation.at) ? node_text(violation.at) : NULL;
}

static bool covers(Arena *arena, Node exclusion, Node pod, Violation violation, const char *control)
{
    Node images = node_member(exclusion, "images"), values = node_member(exclusion, "values");
    const char *field = node_text_at(exclusion, "/restrictedField");
    bool lacking = !node_exists(violation.at);
    if (!node_is(node_member(exclusion, "controlName"), control))
        return false;
    if (node_exists(violation.container) && (node_count(images) || !lacking) &&
        !kyverno_lists(images, node_text_at(violation.container, "/image")))
        return false;
    if (!node_exists(violation.container) && node_count(images))
        return false;
    const char *text = offending_text(violation, control);
    return (lacking || !*field || text_starts_with(field_of(arena, pod, violation.at), field)) &&
           (!node_count(values) || !text || kyverno_lists(values, text));
}

static bool is_excluded(Arena *arena, Nodes exclusions, Node pod, Violation violation,
                        Standard standard)
{
    bool is_host_path =
        standard.level == STANDARD_BASELINE && text_equal(violation.control, "Volume Types");
    EACH (list, exclusions)
        EACH_ITEM (exclusion, list)
            if (covers(arena, exclusion, pod, violation,
                       is_host_path ? "HostPath Volumes" : violation.control))
                return true;
    return false;
}

/* Kyverno brings its own copy of the standards, so "latest" does not follow the cluster's
 * release. */
static bool read_standard(Node settings, Standard *standard)
{
    const char *version = node_text_at(settings, "/version");
    return standard_parse_level(node_text_at(settings, "/level"), &standard->level) &&
           standard_parse_version(*version ? version : "latest", RELEASE_DEFAULT,
                                  &standard->version);
}

const void *classic_prepare_pod_security(KyvernoPolicy *policy, const ClassicRule *rule)
{
    Node settings = node_member(rule->body, "podSecurity");
    Standard *standard = NEW(policy->arena, Standard);
    if (read_standard(settings, standard))
        return standard;
    kyverno_add_error(policy, settings,
                      "podSecurity needs a level of privileged, baseline or restricted, and a "
                      "version such as v1.34 or latest");
    return NEW(policy->arena, Standard);
}

RuleResult classic_pod_security(Evaluation *evaluation, Node body)
{
    Arena *arena = evaluation->arena;
    const Review *review = evaluation->review;
    const Standard *standard = evaluation->classic->prepared;
    Node settings = node_member(body, "podSecurity");
    Node pod = pod_template_of(review->req->id.group_kind, review->object);
    if (review->req->operation == ON_DELETE || !node_exists(pod))
        return (RuleResult){.status = RESULT_SKIP};

    RuleResult result = {.status = RESULT_PASS, .clause = settings};
    Violations violations = standard_violations(arena, *standard, pod);
    if (!violations.count)
        return result;
    Nodes exclusions = {0};
    PUSH(arena, &exclusions, node_member(settings, "exclude"));
    EACH (exception, classic_exceptions(evaluation))
        PUSH(arena, &exclusions, node_get(exception, "/spec/podSecurity"));
    Strings texts = {0};
    EACH (violation, violations) {
        if (is_excluded(arena, exclusions, pod, violation, *standard))
            continue;
        if (!texts.count)
            result = (RuleResult){.status = RESULT_FAIL,
                                  .at = violation.at,
                                  .label = violation.fix,
                                  .clause = settings};
        PUSH(arena, &texts, violation.text);
    }
    result.message = text_join(arena, texts, "; ");
    return result;
}
