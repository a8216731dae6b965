/* Text on its way to the caller's sink. */
#ifndef REPORT_OUTPUT_H
#define REPORT_OUTPUT_H

#include "base/buffer.h"
#include "preadmit/preadmit.h"

typedef struct {
    preadmit_sink sink;
    Buffer pending;
    Arena *scratch;   /* for the pieces of what is being written */
    bool signs_first; /* the signs of a diff stand in the first column */
    bool failed;      /* the sink gave up, and is not called again */
} ReportOutput;

typedef enum { PLAIN, BOLD, DIM, RED, YELLOW, GREEN, CYAN, BLUE, ALARM } Paint;

/* Dies with `arena`. */
ReportOutput *output_new(Arena *arena, const preadmit_sink *sink);
bool output_is(const ReportOutput *out, unsigned style);
/* Hands on what is pending. False where the sink has given up. */
bool output_flush(ReportOutput *out);

/* As it is: for text of our own, or what a format has escaped. */
void output_add(ReportOutput *out, const char *text);
void output_format(ReportOutput *out, const char *format, ...) PRINTF_LIKE(2);
void output_repeat(ReportOutput *out, char c, size_t times);
/* For anything that may hold a user's text: it is made printable, so it stays on its line. */
void output_say(ReportOutput *out, Paint paint, const char *format, ...) PRINTF_LIKE(3);
/* The same, and ends the line. */
void output_line(ReportOutput *out, Paint paint, const char *format, ...) PRINTF_LIKE(3);
/* A paragraph, broken into lines that each start with `indent` spaces. */
void output_wrap(ReportOutput *out, size_t indent, const char *text);

#endif
