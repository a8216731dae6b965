/* The public functions that write to a sink. */
#include "api/error.h"
#include "api/run.h"
#include "api/writer.h"
#include "base/c_locale.h"
#include "report/formats.h"
#include "report/rules.h"

static bool write_to_caller(void *context, const char *bytes, size_t length)
{
    Writer *writer = context;
    c_locale_leave(writer->caller_locale);
    bool written = writer->sink.write(writer->sink.context, bytes, length);
    writer->caller_locale = c_locale_enter();
    return written;
}

Writer *writer_open(const preadmit_sink *sink)
{
    Arena *arena = arena_new();
    Writer *writer = NEW(arena, Writer);
    *writer = (Writer){
        .arena = arena, .sink = *sink, .caller_locale = c_locale_enter(), .error.arena = arena};
    writer->out = output_new(arena, &(preadmit_sink){write_to_caller, writer, sink->style});
    return writer;
}

/* Leaves the C locale. False once the sink has given up. */
static bool writer_flush(Writer *writer)
{
    bool written = output_flush(writer->out);
    c_locale_leave(writer->caller_locale);
    return written;
}

bool writer_close(Writer *writer, preadmit_error **error)
{
    preadmit_code code = writer->error.message ? PREADMIT_BAD_ARGUMENT : PREADMIT_CANNOT_WRITE;
    if (!writer_flush(writer))
        fail(&writer->error, "the output could not be written");
    bool written = !writer->error.message || error_export(&writer->error, code, error);
    arena_free(writer->arena);
    return written;
}

bool preadmit_write(const preadmit_prediction *prediction, const char *format,
                    const preadmit_sink *sink, preadmit_error **error)
{
    Writer *writer = writer_open(sink);
    WriteReport *write = format_find(format, &prediction->report, &writer->error);
    if (write)
        write(writer->out, &prediction->report);
    return writer_close(writer, error);
}

bool preadmit_write_rules(const char *format, const preadmit_sink *sink, preadmit_error **error)
{
    Writer *writer = writer_open(sink);
    write_rules(writer->out, format, &writer->error);
    return writer_close(writer, error);
}

bool preadmit_explain(const char *rule, const preadmit_sink *sink, preadmit_error **error)
{
    Writer *writer = writer_open(sink);
    write_explanation(writer->out, rule, &writer->error);
    return writer_close(writer, error);
}

struct preadmit_timeline {
    Writer *writer;
    const TimelineFormat *format;
    void *state;
};

preadmit_timeline *preadmit_timeline_open(const char *format, const preadmit_sink *sink,
                                          preadmit_error **error)
{
    Writer *writer = writer_open(sink);
    const TimelineFormat *found = timeline_format_find(format, &writer->error);
    if (!found) {
        writer_close(writer, error);
        return NULL;
    }
    preadmit_timeline *timeline = NEW(writer->arena, preadmit_timeline);
    *timeline = (preadmit_timeline){writer, found,
                                    found->open ? found->open(writer->arena, writer->out) : NULL};
    c_locale_leave(writer->caller_locale);
    return timeline;
}

bool preadmit_timeline_add(preadmit_timeline *timeline, const preadmit_prediction *prediction)
{
    Writer *writer = timeline->writer;
    writer->caller_locale = c_locale_enter();
    timeline->format->add(timeline->state, writer->out, &prediction->report);
    arena_reset(writer->out->scratch);
    return writer_flush(writer);
}

bool preadmit_timeline_finish(preadmit_timeline *timeline)
{
    Writer *writer = timeline->writer;
    writer->caller_locale = c_locale_enter();
    if (timeline->format->finish)
        timeline->format->finish(timeline->state, writer->out);
    return writer_flush(writer);
}

void preadmit_timeline_free(preadmit_timeline *timeline)
{
    if (timeline)
        arena_free(timeline->writer->arena);
}
