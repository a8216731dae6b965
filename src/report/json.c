/* The JSON report: the whole prediction, for scripts. */
#include "report/formats.h"
#include "report/json_parts.h"

static json_t *json_of_location(Location location)
{
    location = location_span(location);
    return json_pack("{so sI sI}", "file", json_of_text(location_file(location)), "line",
                     (json_int_t)location.line, "column", (json_int_t)location.column);
}

static json_t *json_of_range(Location location)
{
    json_t *json = json_of_location(location);
    location = location_span(location);
    json_object_set_new(json, "endLine", json_integer(location.line));
    json_object_set_new(json, "endColumn", json_integer(location.end_column));
    return json;
}

static json_t *json_of_pods(const Change *change)
{
    const Pods *pods = change->pods;
    if (!pods)
        return NULL;
    json_t *new_revision =
        change->action == ACTION_CREATE ? NULL : json_boolean(pods->new_revision);
    return json_pack("{so* ss so* sI sI sI so}", "newRevision", new_revision, "outcome",
                     outcome_name(pods->outcome), "heldBy", json_of_text(pods->held_by), "before",
                     (json_int_t)pods->before, "peak", (json_int_t)pods->peak, "after",
                     (json_int_t)pods->after, "mutations", json_of_mutations(pods->mutations));
}

static json_t *json_of_value(Node value)
{
    return node_exists(value) ? json_from_node(value, 0) : NULL;
}

static json_t *json_of_diff(const Change *change)
{
    if (change->action == ACTION_CREATE || !node_exists(change->manifest) ||
        (!node_exists(change->old_manifest) && !change->diff.count))
        return NULL;
    json_t *list = json_array();
    EACH (field, change->diff)
        json_array_append_new(list, json_pack("{so so* so* so}", "path", json_of_text(field.path),
                                              "before", json_of_value(field.before), "after",
                                              json_of_value(field.after), "location",
                                              json_of_location(field.location)));
    return list;
}

static json_t *json_of_change(const Change *change)
{
    return json_pack(
        "{so so so ss ss so* so* so so*}", "cluster", json_of_text(change->cluster), "object",
        json_of_identity(change->object), "location", json_of_location(change->location), "action",
        action_name(change->action), "verdict", verdict_name(change->verdict), "losesData",
        change->loses_data ? json_true() : NULL, "diff", json_of_diff(change), "mutations",
        json_of_mutations(change->mutations), "pods", json_of_pods(change));
}

static json_t *json_of_effect(const Effect *effect)
{
    return json_pack(
        "{so ss so* so so* so* so*}", "cluster", json_of_text(effect->cluster), "action",
        action_name(effect->action), "by", json_of_text(effect->by), "object",
        json_of_identity(effect->object), "cause", json_of_identity(effect->cause), "losesData",
        effect->loses_data ? json_true() : NULL, "result", json_of_value(effect->result));
}

static json_t *json_of_quota(Arena *arena, const QuotaUse *use)
{
    return json_pack("{so so so so ss ss ss ss}", "cluster", json_of_text(use->cluster),
                     "namespace", json_of_text(use->ns), "name", json_of_text(use->name),
                     "resource", json_of_text(use->resource), "hard",
                     quantity_text(arena, use->hard), "before", quantity_text(arena, use->before),
                     "peak", quantity_text(arena, use->peak), "after",
                     quantity_text(arena, use->after));
}

static json_t *json_of_related(const Finding *finding)
{
    json_t *list = json_array();
    EACH (related, finding->related)
        json_array_append_new(list, json_pack("{so so}", "message", json_of_text(related.message),
                                              "location", json_of_location(related.location)));
    return list;
}

static json_t *json_of_replacements(const Finding *finding)
{
    json_t *list = finding->replacements.count ? json_array() : NULL;
    EACH (replacement, finding->replacements)
        json_array_append_new(list,
                              json_pack("{so so}", "location", json_of_range(replacement.location),
                                        "text", json_of_text(replacement.text)));
    return list;
}

static json_t *json_of_occurrences(const FindingGroup *group)
{
    if (group->occurrences.count < 2)
        return NULL;
    json_t *list = json_array();
    EACH (each, group->occurrences)
        json_array_append_new(list, json_pack("{so* so* ss}", "cluster", json_of_text(each.cluster),
                                              "object", json_of_identity(each.object),
                                              "fingerprint", each.fingerprint));
    return list;
}

static json_t *json_of_group(Arena *arena, const FindingGroup *group)
{
    const Finding *finding = group->finding;
    Occurrence first = group->occurrences.items[0];
    return json_pack(
        "{so* so ss ss so so* so* so so so* ss so so*}", "cluster", json_of_text(first.cluster),
        "clusters", json_of_strings(group_clusters(arena, group)), "rule", finding->rule->id,
        "level", level_name(finding->level), "message",
        json_of_text(finding_full_message(arena, finding)), "object",
        json_of_identity(finding->object), "field", json_of_text(finding->field), "location",
        json_of_range(finding->location), "fix", json_of_text(finding_fix_text(finding)),
        "replacements", json_of_replacements(finding), "fingerprint", first.fingerprint, "related",
        json_of_related(finding), "occurrences", json_of_occurrences(group));
}

static json_t *json_of_changed_file(ChangedFile file)
{
    return json_pack("{so ss so*}", "path", json_of_text(file.path), "status",
                     file_status_name(file.status), "reason", json_of_text(file.reason));
}

static json_t *json_of_summary(const Report *report)
{
    json_t *summary = json_pack("{sI sI}", "files", (json_int_t)report->prediction.files, "objects",
                                (json_int_t)report->prediction.objects);
    for (int level = LEVEL_ERROR; level >= LEVEL_NOTE; level--)
        json_object_set_new(summary, level_name((Level)level),
                            json_integer((json_int_t)report->counts[level]));
    json_object_update_new(
        summary, json_pack("{sI sI sI}", "preexisting", (json_int_t)report->prediction.preexisting,
                           "changedFiles", (json_int_t)report->coverage.files.count,
                           "predictedFiles", (json_int_t)report->coverage.predicted));
    if (report->suppressed.count)
        json_object_set_new(summary, "suppressed",
                            json_integer((json_int_t)report->suppressed.count));
    if (report->baselined.count)
        json_object_set_new(summary, "baselined",
                            json_integer((json_int_t)report->baselined.count));
    return summary;
}

static void write_key(ReportOutput *out, const char *margin, const char *key)
{
    output_format(out, ",%s\"%s\": ", margin ? margin : " ", key);
}

static void write_member(ReportOutput *out, const char *margin, const char *key, json_t *value)
{
    if (value) {
        write_key(out, margin, key);
        output_json(out, value);
    }
}

/* Writes the member `key`: an array with `json` for each `item` of `vector`. */
#define WRITE_ARRAY(key, item, vector, json) \
    do { \
        write_key(out, margin, key); \
        JsonArray array = array_open(out, margin); \
        EACH (item, vector) \
            array_add(&array, json); \
        array_close(&array); \
    } while (0)

static void write_report(ReportOutput *out, const Report *report, const char *margin)
{
    const Prediction *prediction = &report->prediction;
    const Commit *commit = report_commit(report);
    output_format(out, "{%s\"schemaVersion\": 1", margin ? margin : "");
    write_member(out, margin, "tool",
                 json_pack("{ss ss}", "name", "preadmit", "version", PREADMIT_VERSION));
    write_member(out, margin, "commit", commit ? json_of_commit(commit) : NULL);
    write_member(out, margin, "notice", json_of_text(report_idle_notice(report)));
    WRITE_ARRAY("changes", change, prediction->changes, json_of_change(change));
    WRITE_ARRAY("effects", effect, prediction->effects, json_of_effect(&effect));
    WRITE_ARRAY("quotas", use, prediction->quotas, json_of_quota(out->scratch, &use));
    WRITE_ARRAY("findings", group, report->groups, json_of_group(out->scratch, group));
    WRITE_ARRAY("assumptions", text, prediction->assumptions, json_of_text(text));
    WRITE_ARRAY("skipped", skipped, prediction->skipped, json_of_skipped(skipped));
    WRITE_ARRAY("files", file, report->coverage.files, json_of_changed_file(file));
    write_member(out, margin, "summary", json_of_summary(report));
    output_add(out, margin ? "\n}\n" : "}\n");
}

void write_json(ReportOutput *out, const Report *report)
{
    write_report(out, report, "\n  ");
}

static void add_line(void *state, ReportOutput *out, const Report *report)
{
    (void)state;
    write_report(out, report, NULL);
}

const TimelineFormat json_timeline = {.name = "json", .add = add_line};
