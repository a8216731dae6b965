#include "report/rules.h"

#include "report/diagnostic.h"
#include "report/json_parts.h"

static void list_as_text(ReportOutput *out)
{
    int width = 0;
    for (const RuleId *rule = rule_catalogue; *rule; rule++)
        if ((int)strlen((*rule)->id) > width)
            width = (int)strlen((*rule)->id);
    for (const RuleId *rule = rule_catalogue; *rule; rule++) {
        output_say(out, BOLD, "%-*s  ", width, (*rule)->id);
        output_say(out, level_paint((*rule)->level), "%-9s", level_name((*rule)->level));
        output_line(out, PLAIN, "%s", (*rule)->summary);
    }
}

static void list_as_json(ReportOutput *out)
{
    JsonArray array = array_open(out, "\n");
    for (const RuleId *each = rule_catalogue; *each; each++) {
        RuleId rule = *each;
        array_add(&array,
                  json_pack("{ss ss ss ss ss so}", "id", rule->id, "level", level_name(rule->level),
                            "summary", rule->summary, "reason", rule->reason, "fix", rule->fix,
                            "example", json_from_node(node_of(rule->example), 0)));
    }
    array_close(&array);
    output_add(out, "\n");
}

static Strings all_ids(Arena *arena)
{
    Strings ids = {0};
    for (const RuleId *rule = rule_catalogue; *rule; rule++)
        PUSH(arena, &ids, (*rule)->id);
    return ids;
}

static void list_as_markdown(ReportOutput *out)
{
    output_add(out, "# Rules\n\n"
                    "<!-- Written by `make docs` from rules/catalogue/. -->\n\n"
                    "`preadmit explain RULE` adds an example. [Configuration](configuration.md) "
                    "says how to change a level or suppress a finding.\n");
    const char *area = "";
    for (const RuleId *each = rule_catalogue; *each; each++) {
        RuleId rule = *each;
        const char *own = text_slice(out->scratch, rule->id, strcspn(rule->id, "/"));
        if (!text_equal(own, area))
            output_format(out, "\n## %s\n", area = own);
        output_format(out, "\n### %s\n\n%s (%s).\n\n%s\n\nFix: %s\n", rule->id, rule->summary,
                      level_name(rule->level), rule->reason, rule->fix);
    }
}

bool write_rules(ReportOutput *out, const char *format, Error *error)
{
    if (text_equal(format, "text"))
        list_as_text(out);
    else if (text_equal(format, "json"))
        list_as_json(out);
    else if (text_equal(format, "markdown"))
        list_as_markdown(out);
    else
        return fail(error, "the rules have no format '%s': use text, json or markdown", format);
    return true;
}

static void write_file(ReportOutput *out, const char *name, Node text)
{
    output_line(out, BLUE, "  %s", name);
    EACH (line, text_split(out->scratch, text_trim(out->scratch, node_text(text)), '\n'))
        output_line(out, PLAIN, "%s%s", *line ? "    " : "", line);
    output_add(out, "\n");
}

static void write_example(ReportOutput *out, Node example)
{
    static const struct {
        const char *key, *flag;
    } states[] = {{"before", "--old "}, {"live", "--live "}, {"after", ""}};
    Buffer command = buffer_new(out->scratch);
    EACH_ITEM (argument, node_get(example, "/args"))
        buffer_format(&command, " %s", node_text(argument));
    EACH_MEMBER (path, text, node_get(example, "/committed"))
        write_file(out, path, text);
    if (node_has(example, "/committed"))
        output_line(out, BOLD, "  $ git add . && git commit");
    EACH_MEMBER (path, text, node_get(example, "/files"))
        write_file(out, path, text);
    EACH_MEMBER (path, target, node_get(example, "/links"))
        output_line(out, BOLD, "  $ ln -s %s %s", node_text(target), path);
    for (size_t i = 0; i < COUNT_OF(states); i++) {
        Node text = node_member(example, states[i].key);
        if (!node_exists(text))
            continue;
        write_file(out, text_concat(out->scratch, states[i].key, ".yaml", ""), text);
        buffer_format(&command, " %s%s.yaml", states[i].flag, states[i].key);
    }
    output_line(out, BOLD, "  $ preadmit check%s", command.text);
}

bool write_explanation(ReportOutput *out, const char *id, Error *error)
{
    RuleId rule = rule_find(id);
    if (!rule) {
        const char *meant = text_closest(id, all_ids(out->scratch));
        return meant ? fail(error, "there is no rule '%s': did you mean %s?", id, meant)
                     : fail(error, "there is no rule '%s': `preadmit rules` lists them", id);
    }
    output_say(out, level_paint(rule->level), "%s[%s]", level_name(rule->level), rule->id);
    output_line(out, BOLD, ": %s", rule->summary);
    output_add(out, "\n");
    output_wrap(out, 0, rule->reason);
    output_add(out, "\n");
    output_line(out, BOLD, "Example");
    write_example(out, node_of(rule->example));
    output_add(out, "\n");
    output_line(out, BOLD, "Fix");
    output_wrap(out, 2, rule->fix);
    return true;
}
