/* GitLab's code quality report. */
#include "report/formats.h"
#include "report/json_parts.h"
#include "report/wording.h"

void write_gitlab(ReportOutput *out, const Report *report)
{
    static const char *const severities[] = {
        [LEVEL_NOTE] = "info", [LEVEL_WARNING] = "minor", [LEVEL_ERROR] = "critical"};
    JsonArray array = array_open(out, "\n");
    EACH (group, report->groups) {
        const Finding *finding = group->finding;
        array_add(&array, json_pack("{so ss ss ss s{so s{sI}}}", "description",
                                    json_of_text(story_of(out->scratch, report, group)),
                                    "check_name", finding->rule->id, "fingerprint",
                                    group->occurrences.items[0].fingerprint, "severity",
                                    severities[finding->level], "location", "path",
                                    json_of_text(location_file(finding->location)), "lines",
                                    "begin", (json_int_t)location_span(finding->location).line));
    }
    array_close(&array);
    output_add(out, "\n");
}
