/* SARIF 2.1.0, within what GitHub code scanning takes. */
#include "report/changed_files.h"
#include "report/formats.h"
#include "report/json_parts.h"
#include "report/wording.h"

#include <ctype.h>

/* GitHub refuses a file above these. */
enum { MOST_RESULTS = 25000, MOST_RELATED = 100, LONGEST_DESCRIPTION = 1024 };
enum { MOST_NOTIFICATIONS = 1000 };

typedef struct {
    Arena *arena;
    JsonArray results;
    size_t left_out;
    Map notifications; /* a set of texts */
} Sarif;

static json_t *json_of_message(const char *text)
{
    return json_pack("{so}", "text", json_of_text(text));
}

static json_t *json_of_rule(Arena *arena, RuleId rule)
{
    const char *reason = text_format(arena, "%.*s", LONGEST_DESCRIPTION, rule->reason);
    const char *help = text_concat(arena, rule->reason, "\n\nFix: ", rule->fix);
    return json_pack("{ss so so so s{ss} s{s[s#]}}", "id", rule->id, "shortDescription",
                     json_of_message(rule->summary), "fullDescription", json_of_message(reason),
                     "help", json_of_message(help), "defaultConfiguration", "level",
                     level_name(rule->level), "properties", "tags", rule->id,
                     (int)strcspn(rule->id, "/"));
}

static int index_of(RuleId rule)
{
    int index = 0;
    while (rule_catalogue[index] != rule)
        index++;
    return index;
}

static json_t *json_of_artifact(Arena *arena, Location location)
{
    const char *path = *location_file(location) ? location_file(location) : ".";
    Buffer uri = buffer_new(arena);
    buffer_add(&uri, *path == '/' ? "file://" : "");
    for (const unsigned char *at = (const unsigned char *)path; *at; at++) {
        if ((*at < 0x80 && isalnum(*at)) || strchr("/-._~", *at))
            buffer_add_char(&uri, (char)*at);
        else
            buffer_format(&uri, "%%%02X", *at);
    }
    return json_pack("{ss}", "uri", uri.text);
}

static json_t *json_of_region(Location location)
{
    location = location_span(location);
    return json_pack("{sI sI sI sI}", "startLine", (json_int_t)location.line, "startColumn",
                     (json_int_t)location.column, "endLine", (json_int_t)location.line, "endColumn",
                     (json_int_t)location.end_column);
}

static json_t *json_of_place(Arena *arena, Location location)
{
    return json_pack("{s{so so}}", "physicalLocation", "artifactLocation",
                     json_of_artifact(arena, location), "region", json_of_region(location));
}

/* "[text](target)" is a link in a message, and only we may make one. */
static const char *without_links(Arena *arena, const char *text)
{
    return text_replace(arena, text, "](", "] (");
}

/* GitHub shows a related location only where the message links to it. */
static json_t *json_of_related(Arena *arena, const Finding *finding, Buffer *message)
{
    json_t *list = finding->related.count ? json_array() : NULL;
    for (size_t i = 0; i < finding->related.count && i < MOST_RELATED; i++) {
        Related related = finding->related.items[i];
        json_t *place = json_of_place(arena, related.location);
        json_object_set_new(place, "id", json_integer((json_int_t)i + 1));
        json_object_set_new(place, "message",
                            json_of_message(without_links(arena, related.message)));
        json_array_append_new(list, place);
        buffer_format(message, "\n%s ([line %u](%zu))", without_links(arena, related.message),
                      related.location.line, i + 1);
    }
    return list;
}

static json_t *json_of_fixes(Arena *arena, const Finding *finding)
{
    if (!finding->replacements.count)
        return NULL;
    json_t *changes = json_array();
    Map by_file = {0};
    EACH (replacement, finding->replacements) {
        void **edits = map_slot(arena, &by_file, location_file(replacement.location));
        if (!*edits)
            json_array_append_new(changes, json_pack("{so so}", "artifactLocation",
                                                     json_of_artifact(arena, replacement.location),
                                                     "replacements", *edits = json_array()));
        json_array_append_new(
            *edits, json_pack("{so so}", "deletedRegion", json_of_region(replacement.location),
                              "insertedContent", json_of_message(replacement.text)));
    }
    return json_pack("[{so so}]", "description",
                     json_of_message(without_links(arena, finding_fix_text(finding))),
                     "artifactChanges", changes);
}

static json_t *json_of_properties(Arena *arena, const Report *report, const FindingGroup *group)
{
    const Change *change = report_change_of(report, group);
    const Commit *commit = report_commit(report);
    return json_pack("{so so* so* so* so*}", "clusters",
                     json_of_strings(group_clusters(arena, group)), "object",
                     json_of_identity(group->finding->object), "mutations",
                     change ? json_of_mutations(change->mutations) : NULL, "podMutations",
                     change && change->pods ? json_of_mutations(change->pods->mutations) : NULL,
                     "commit", commit ? json_of_commit(commit) : NULL);
}

static json_t *json_of_result(Arena *arena, const Report *report, const FindingGroup *group)
{
    const Finding *finding = group->finding;
    const Commit *commit = report_commit(report);
    const char *clusters = clusters_text(arena, report, group);
    Buffer message = buffer_new(arena);
    buffer_add(&message, without_links(arena, finding_full_message(arena, finding)));
    buffer_add(&message, strchr(message.text, '\n') ? "" : ".");
    json_t *related = json_of_related(arena, finding, &message);
    if (clusters)
        buffer_format(&message, "\n%s", without_links(arena, clusters));
    if (commit)
        buffer_format(&message, "\nin commit %s", commit->id);
    buffer_format(&message, "\nFix: %s", without_links(arena, finding_fix_text(finding)));

    /* The same fault can come back in a later commit. */
    const char *fingerprint = text_format(
        arena, "%s:%.12s", group->occurrences.items[0].fingerprint, commit ? commit->id : "1");
    return json_pack("{ss si ss so s[o] so* s{ss} so* so}", "ruleId", finding->rule->id,
                     "ruleIndex", index_of(finding->rule), "level", level_name(finding->level),
                     "message", json_of_message(message.text), "locations",
                     json_of_place(arena, finding->location), "relatedLocations", related,
                     "partialFingerprints", "primaryLocationLineHash", fingerprint, "fixes",
                     json_of_fixes(arena, finding), "properties",
                     json_of_properties(arena, report, group));
}

static void *open_log(Arena *arena, ReportOutput *out)
{
    output_add(
        out, "{\n  \"$schema\": \"https://json.schemastore.org/sarif-2.1.0.json\",\n"
             "  \"version\": \"2.1.0\",\n  \"runs\": [{\n"
             "    \"tool\": {\"driver\": {\"name\": \"preadmit\", \"version\": \"" PREADMIT_VERSION
             "\", \"rules\": ");
    JsonArray rules = array_open(out, "\n    ");
    for (const RuleId *rule = rule_catalogue; *rule; rule++)
        array_add(&rules, json_of_rule(out->scratch, *rule));
    array_close(&rules);
    output_add(out, "}},\n    \"columnKind\": \"unicodeCodePoints\",\n    \"results\": ");
    Sarif *sarif = NEW(arena, Sarif);
    *sarif = (Sarif){.arena = arena, .results = array_open(out, "\n    ")};
    return sarif;
}

static void notify(Sarif *sarif, const char *text)
{
    if (sarif->notifications.entries.count < MOST_NOTIFICATIONS &&
        !map_get(&sarif->notifications, text))
        map_put(sarif->arena, &sarif->notifications, text_copy(sarif->arena, text), sarif);
}

static void add_results(void *state, ReportOutput *out, const Report *report)
{
    Sarif *sarif = state;
    EACH (group, report->groups) {
        /* Over a long history, notes would use up the room before a later error. */
        bool crowding =
            group->finding->level == LEVEL_NOTE && sarif->results.count >= MOST_RESULTS / 2;
        if (sarif->results.count < MOST_RESULTS && !crowding)
            array_add(&sarif->results, json_of_result(out->scratch, report, group));
        else
            sarif->left_out++;
    }
    EACH (text, unpredicted_texts(out->scratch, report))
        notify(sarif, text_concat(out->scratch, "Skipped ", text, ""));
}

static void close_log(void *state, ReportOutput *out)
{
    Sarif *sarif = state;
    array_close(&sarif->results);
    output_add(out, ",\n    \"invocations\": [{\"executionSuccessful\": true, "
                    "\"toolExecutionNotifications\": ");
    if (sarif->left_out)
        map_add(sarif->arena, &sarif->notifications,
                text_format(sarif->arena,
                            "%zu more results are left out, as GitHub takes only %d. "
                            "The json format has them all.",
                            sarif->left_out, MOST_RESULTS));
    JsonArray array = array_open(out, "\n    ");
    EACH (each, sarif->notifications.entries)
        array_add(&array, json_pack("{ss so}", "level", "note", "message",
                                    json_of_message(without_links(out->scratch, each.key))));
    array_close(&array);
    output_add(out, "}]\n  }]\n}\n");
}

void write_sarif(ReportOutput *out, const Report *report)
{
    Sarif *sarif = open_log(out->scratch, out);
    add_results(sarif, out, report);
    Coverage coverage = report->coverage;
    if (report_idle_notice(report))
        notify(sarif, report_idle_notice(report));
    else if (coverage.files.count)
        notify(sarif, coverage_text(out->scratch, coverage.predicted, coverage.files.count));
    close_log(sarif, out);
}

const TimelineFormat sarif_timeline = {"sarif", open_log, add_results, close_log};
