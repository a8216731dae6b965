/* The public functions that write to a sink. */
#include "api/error.h"
#include "api/run.h"
#include "report/formats.h"
#include "report/rules.h"

static ReportOutput *begin(const preadmit_sink *sink, Error *why)
{
    *why = (Error){.arena = arena_new()};
    return output_new(why->arena, sink);
}

static bool end(ReportOutput *out, Error *why, preadmit_error **error)
{
    if (!output_flush(out))
        fail(why, "the output could not be written");
    bool written = !why->message || error_export(why, error);
    arena_free(why->arena);
    return written;
}

bool preadmit_write(const preadmit_prediction *prediction, const char *format,
                    const preadmit_sink *sink, preadmit_error **error)
{
    Error why;
    ReportOutput *out = begin(sink, &why);
    WriteReport *write = format_find(format, &prediction->report, &why);
    if (write)
        write(out, &prediction->report);
    return end(out, &why, error);
}

bool preadmit_write_rules(const char *format, const preadmit_sink *sink, preadmit_error **error)
{
    Error why;
    ReportOutput *out = begin(sink, &why);
    write_rules(out, format, &why);
    return end(out, &why, error);
}

bool preadmit_explain(const char *rule, const preadmit_sink *sink, preadmit_error **error)
{
    Error why;
    ReportOutput *out = begin(sink, &why);
    write_explanation(out, rule, &why);
    return end(out, &why, error);
}

struct preadmit_timeline {
    Arena *arena;
    const TimelineFormat *format;
    ReportOutput *out;
    void *state;
};

preadmit_timeline *preadmit_timeline_open(const char *format, const preadmit_sink *sink,
                                          preadmit_error **error)
{
    Error why;
    ReportOutput *out = begin(sink, &why);
    const TimelineFormat *found = timeline_format_find(format, &why);
    if (!found) {
        end(out, &why, error);
        return NULL;
    }
    preadmit_timeline *timeline = NEW(why.arena, preadmit_timeline);
    *timeline = (preadmit_timeline){why.arena, found, out,
                                    found->open ? found->open(why.arena, out) : NULL};
    return timeline;
}

bool preadmit_timeline_add(preadmit_timeline *timeline, const preadmit_prediction *prediction)
{
    timeline->format->add(timeline->state, timeline->out, &prediction->report);
    arena_reset(timeline->out->scratch);
    return output_flush(timeline->out);
}

bool preadmit_timeline_finish(preadmit_timeline *timeline)
{
    if (timeline->format->finish)
        timeline->format->finish(timeline->state, timeline->out);
    return output_flush(timeline->out);
}

void preadmit_timeline_free(preadmit_timeline *timeline)
{
    if (timeline)
        arena_free(timeline->arena);
}
