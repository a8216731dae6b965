/* The AnalysisTemplates that a Rollout names, with the arguments that it gives them. */
#include "base/map.h"
#include "doc/json.h"
#include "generated/catalogue/rollout.h"
#include "systems/argo/validation.h"

/* One analysis: the templates that it names, and those that they name in turn. */
typedef struct {
    SpecCheck *check;
    Node spec;
    Objects templates;
    bool is_whole; /* every template is among the inputs */
} Analysis;

static bool was_named_before(const SpecCheck *check, Node name)
{
    Node strategy = node_get(check->object->before, "/spec/strategy");
    Arena *arena = cluster_arena(check->cluster);
    return node_exists(strategy) &&
           strstr(json_write(arena, strategy, 0), json_write(arena, name, 0)) != NULL;
}

static bool has_template(const Analysis *analysis, const Object *template)
{
    EACH (held, analysis->templates)
        if (held == template)
            return true;
    return false;
}

static void add_templates(Analysis *analysis, Node references)
{
    EACH_ITEM (reference, references) {
        Node name = node_member(reference, "templateName");
        bool is_shared = node_is_true(node_member(reference, "clusterScope"));
        /* A platform team often keeps the shared ones elsewhere, so only a new name is in doubt. */
        bool is_trusted = is_shared && was_named_before(analysis->check, name);
        Object *template = spec_need(
            analysis->check,
            (NeededObject){.kind = is_shared ? "ClusterAnalysisTemplate.argoproj.io"
                                             : "AnalysisTemplate.argoproj.io",
                           .at = name,
                           .ns = is_shared ? "" : NULL,
                           .if_not_given = is_trusted ? NULL : RULE_ROLLOUT_DANGLING_REF});
        analysis->is_whole &= template != NULL;
        if (template && !has_template(analysis, template))
            PUSH(cluster_arena(analysis->check->cluster), &analysis->templates, template);
    }
}

static Finding *blame(const Analysis *analysis, const Object *template, Node at, const char *what)
{
    Node named =
        node_find(node_member(analysis->spec, "templates"), "templateName", template->id.name);
    Finding *finding = spec_error(analysis->check,
                                  node_exists(named) ? node_member(named, "templateName")
                                                     : node_member(analysis->spec, "templates"),
                                  "%s %s %s", template->id.kind, template->id.name, what);
    finding_add_cause(finding, at, "in %s %s", template->id.kind, template->id.name);
    return finding;
}

static bool has_value(Node argument)
{
    return node_has(argument, "/value") || node_has(argument, "/valueFrom");
}

static bool some_template_gives(const Analysis *analysis, const char *name)
{
    EACH (template, analysis->templates)
        if (has_value(node_find(node_get(template->stored, "/spec/args"), "name", name)))
            return true;
    return !analysis->is_whole;
}

static void check_arguments(const Analysis *analysis, const Object *template, bool in_background)
{
    Arena *arena = cluster_arena(analysis->check->cluster);
    Node given = node_member(analysis->spec, "args");
    EACH_ITEM (argument, node_get(template->stored, "/spec/args")) {
        const char *name = node_text_at(argument, "/name");
        if (has_value(argument) || node_exists(node_find(given, "name", name)) ||
            (!in_background && some_template_gives(analysis, name)))
            continue;
        Finding *finding = blame(analysis, template, node_member(argument, "name"),
                                 text_concat(arena, "gets no value for its argument ", name, ""));
        finding_add_cause(finding, given, "the arguments that the Rollout gives");
        finding_fix(finding,
                    "add %s to the args of the analysis, or give it a value in the template", name);
        return;
    }
}

/* A count that comes from an argument is known only where the template gives that a value. */
static bool is_endless(Node metric, Node arguments)
{
    Node count = node_member(metric, "count");
    int64_t number = 0;
    if (!*node_text_at(metric, "/interval") || node_has_flag(count, VALUE_UNKNOWN))
        return false;
    if (!strstr(node_text(count), "{{"))
        return !text_to_int(node_text(count), &number) || !number;
    const char *used = strstr(node_text(count), "args.");
    EACH_ITEM (argument, used ? arguments : NO_NODE) {
        const char *name = node_text_at(argument, "/name"), *rest = used + strlen("args.");
        if (strcspn(rest, " }") == strlen(name) && text_starts_with(rest, name))
            return !node_has(argument, "/value");
    }
    return false;
}

static void check_metrics(const Analysis *analysis, const Object *template, bool in_background,
                          Map *names)
{
    Arena *arena = cluster_arena(analysis->check->cluster);
    EACH_ITEM (metric, node_get(template->stored, "/spec/metrics")) {
        Node name = node_member(metric, "name");
        if (node_has(metric, "/provider/job") && analysis->check->object->change)
            cluster_assume(analysis->check->cluster,
                           "the Jobs of analyses find room; their pods are not counted");
        if (!map_add(arena, names, node_text(name)))
            finding_fix(blame(analysis, template, name,
                              text_concat(arena, "repeats the metric name ", node_text(name), "")),
                        "give each metric of an analysis its own name");
        else if (!in_background && is_endless(metric, node_get(template->stored, "/spec/args")))
            finding_fix(
                blame(analysis, template, node_member(metric, "interval"),
                      text_format(arena,
                                  "measures %s without end, which only the "
                                  "background analysis may",
                                  node_text(name))),
                "give the metric a count; one from an argument needs a value in the template");
    }
}

static void check_analysis(SpecCheck *check, Node spec, bool in_background)
{
    Analysis analysis = {.check = check, .spec = spec, .is_whole = true};
    add_templates(&analysis, node_member(spec, "templates"));
    for (size_t i = 0; i < analysis.templates.count; i++)
        add_templates(&analysis, node_get(analysis.templates.items[i]->stored, "/spec/templates"));
    Map metric_names = {0};
    EACH (template, analysis.templates) {
        size_t errors = check->errors.count;
        check_arguments(&analysis, template, in_background);
        if (check->errors.count == errors)
            check_metrics(&analysis, template, in_background, &metric_names);
    }
}

void argo_check_analyses(SpecCheck *check)
{
    Node canary = argo_canary(check->object->stored);
    Node blue_green = argo_blue_green(check->object->stored);
    check_analysis(check, node_member(blue_green, "prePromotionAnalysis"), false);
    check_analysis(check, node_member(blue_green, "postPromotionAnalysis"), false);
    EACH_ITEM (step, node_member(canary, "steps"))
        check_analysis(check, node_member(step, "analysis"), false);
    check_analysis(check, node_member(canary, "analysis"), true);
}
