/* The clusters of a repository, the roots of each, and what is not rendered. */
#include "report/formats.h"
#include "report/json_parts.h"
#include "report/wording.h"

/* What was skipped, and the files that an error kept from being read. */
static SkippedList not_rendered(Arena *arena, const Report *report)
{
    SkippedList list = {0};
    EACH (skipped, report->prediction.skipped)
        PUSH(arena, &list, skipped);
    EACH (group, report->groups)
        if (group->finding->level == LEVEL_ERROR)
            PUSH(arena, &list,
                 (Skipped){location_file(group->finding->location), group->finding->message});
    return list;
}

void write_clusters(ReportOutput *out, const Report *report)
{
    Arena *arena = out->scratch;
    Strings left_out = {0};
    EACH (cluster, report->rendering->clusters) {
        if (!cluster.applied) {
            EACH (root, cluster.roots)
                strings_add_once(arena, &left_out, root);
            continue;
        }
        output_say(out, BOLD, "%s", cluster.name);
        output_line(out, PLAIN, ": %s",
                    text_count(arena, (int64_t)cluster.objects.count, "object"));
        EACH (root, cluster.roots)
            output_line(out, PLAIN, "    %s", *root ? root : ".");
    }
    if (!report->rendering->clusters.count)
        output_line(out, PLAIN, "No cluster was found: no file here holds a Kubernetes object.");
    if (left_out.count)
        output_line(out, YELLOW, "applied by nothing:");
    EACH (root, left_out)
        output_line(out, PLAIN, "    %s", root);
    Strings missed = skipped_texts(arena, not_rendered(arena, report));
    if (missed.count)
        output_line(out, YELLOW, "not rendered:");
    EACH (text, missed)
        output_line(out, PLAIN, "    %s", text);
}

void write_clusters_json(ReportOutput *out, const Report *report)
{
    output_add(out, "{\n  \"schemaVersion\": 1,\n  \"clusters\": ");
    JsonArray array = array_open(out, "\n  ");
    EACH (cluster, report->rendering->clusters)
        array_add(&array, json_pack("{so sb so sI}", "name", json_of_text(cluster.name), "applied",
                                    cluster.applied, "roots", json_of_strings(cluster.roots),
                                    "objects", (json_int_t)cluster.objects.count));
    array_close(&array);
    output_add(out, ",\n  \"skipped\": ");
    array = array_open(out, "\n  ");
    EACH (skipped, not_rendered(out->scratch, report))
        array_add(&array, json_of_skipped(skipped));
    array_close(&array);
    output_add(out, "\n}\n");
}
