#include "report/formats.h"

static const struct {
    const char *name;
    WriteReport *write;
    bool needs_rendering;
} formats[] = {
    {"text", write_text, false},         {"json", write_json, false},
    {"sarif", write_sarif, false},       {"markdown", write_markdown, false},
    {"github", write_github, false},     {"gitlab", write_gitlab, false},
    {"baseline", write_baseline, false}, {"objects", write_objects, false},
    {"clusters", write_clusters, true},  {"clusters-json", write_clusters_json, true},
    {"queries", write_queries, true},
};

static const TimelineFormat *const timeline_formats[] = {&text_timeline, &json_timeline,
                                                         &sarif_timeline};

WriteReport *format_find(const char *name, const Report *report, Error *error)
{
    Strings names = {0};
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        if ((formats[i].needs_rendering && !report->rendering) ||
            (formats[i].write == write_objects && report->lacks_objects))
            continue;
        if (text_equal(formats[i].name, name))
            return formats[i].write;
        PUSH(error->arena, &names, formats[i].name);
    }
    fail(error, "there is no format '%s': use one of %s", name,
         text_join(error->arena, names, ", "));
    return NULL;
}

const TimelineFormat *timeline_format_find(const char *name, Error *error)
{
    for (size_t i = 0; i < COUNT_OF(timeline_formats); i++)
        if (text_equal(timeline_formats[i]->name, name))
            return timeline_formats[i];
    fail(error, "an audit has no format '%s': use text, json or sarif", name);
    return NULL;
}
