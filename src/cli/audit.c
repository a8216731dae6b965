/* `preadmit audit`, and its progress bar. */
#include "cli/destination.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum { BAR_WIDTH = 30, REDRAW_MILLISECONDS = 100 };

typedef struct {
    Destination *destination;
    preadmit_timeline *timeline;
} Target;

typedef struct {
    VECTOR(Target) targets;
    Destination *main; /* standard output, which takes the bar away before it is written */
    bool found, cut_short;
    bool bar_is_up;
    int64_t drawn_at;
} Audit;

static int64_t milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static void clear_bar(Audit *audit)
{
    if (audit->bar_is_up)
        fputs("\r\033[K", stderr);
    audit->bar_is_up = false;
}

static void draw_bar(void *context, size_t done, size_t total)
{
    Audit *audit = context;
    if (!total || milliseconds() - audit->drawn_at < REDRAW_MILLISECONDS)
        return;
    char bar[BAR_WIDTH + 1] = {0};
    for (size_t i = 0; i < BAR_WIDTH; i++)
        bar[i] = i < done * BAR_WIDTH / total ? '#' : '.';
    fprintf(stderr, "\r[%s] %zu of %zu commits\033[K", bar, done, total);
    audit->drawn_at = milliseconds();
    audit->bar_is_up = true;
}

static bool shows_progress(const Invocation *call)
{
    const char *terminal = getenv("TERM");
    return isatty(STDERR_FILENO) && !(call->style & PREADMIT_QUIET) &&
           !(terminal && text_equal(terminal, "dumb"));
}

static bool write_past_bar(void *context, const char *bytes, size_t length)
{
    Audit *audit = context;
    const preadmit_sink *sink = destination_sink(audit->main);
    clear_bar(audit);
    return sink->write(sink->context, bytes, length);
}

static bool add_commit(void *context, const preadmit_prediction *prediction)
{
    Audit *audit = context;
    audit->found |= !preadmit_prediction_passes(prediction);
    EACH (target, audit->targets)
        audit->cut_short |= !preadmit_timeline_add(target.timeline, prediction);
    return !audit->cut_short;
}

static bool open_target(Invocation *call, Audit *audit, Delivery delivery)
{
    Destination *destination = destination_open(call, delivery.path);
    if (!destination)
        return false;
    preadmit_sink sink = *destination_sink(destination);
    if (!delivery.path) {
        audit->main = destination;
        sink = (preadmit_sink){write_past_bar, audit, sink.style};
    }
    preadmit_error *error = NULL;
    preadmit_timeline *timeline = preadmit_timeline_open(delivery.format, &sink, &error);
    PUSH(call->arena, &audit->targets, (Target){destination, timeline});
    return timeline || complain_of(error);
}

static bool take_operands(Invocation *call)
{
    if (call->before_dashes > 1)
        return complain("audit takes one range: put -- before paths, as in `audit main -- %s`",
                        call->operands.items[1]);
    return set_option(call, "range", call->before_dashes ? call->operands.items[0] : "HEAD") &&
           take_paths(call, call->before_dashes) && fetch_first(call);
}

static bool suggest_dashes(const Invocation *call)
{
    if (call->before_dashes && access(call->operands.items[0], F_OK) == 0)
        complain("if the path was meant, write `audit -- %s`", call->operands.items[0]);
    return false;
}

static bool walk(Invocation *call, Audit *audit)
{
    preadmit_error *error = NULL;
    audit->drawn_at = milliseconds();
    bool walked = preadmit_audit(call->options, add_commit, shows_progress(call) ? draw_bar : NULL,
                                 audit, &error);
    clear_bar(audit);
    if (!walked)
        return complain_of(error) || suggest_dashes(call);
    bool written = !audit->cut_short;
    EACH (target, audit->targets) {
        /* Once one output has failed, the others are partial: only that one is heard from. */
        bool healthy = preadmit_timeline_finish(target.timeline);
        if (!audit->cut_short || !healthy)
            written = destination_commit(target.destination) && written;
    }
    return written;
}

Status run_audit(Invocation *call)
{
    Audit audit = {0};
    bool going = take_operands(call);
    EACH (report, call->reports)
        going = going && open_target(call, &audit, report);
    going = going && open_target(call, &audit, call->main) && walk(call, &audit);
    EACH (target, audit.targets)
        preadmit_timeline_free(target.timeline);
    return !going ? STATUS_TROUBLE : audit.found ? STATUS_FINDINGS : STATUS_PASSED;
}
