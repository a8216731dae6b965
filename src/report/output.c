#include "report/output.h"

#include "report/printable.h"

enum { FLUSH_AT = 32 << 10, WRAP_AT = 80 };

ReportOutput *output_new(Arena *arena, const preadmit_sink *sink)
{
    ReportOutput *out = NEW(arena, ReportOutput);
    *out =
        (ReportOutput){.sink = *sink, .pending = buffer_new(arena), .scratch = arena_child(arena)};
    return out;
}

bool output_is(const ReportOutput *out, unsigned style)
{
    return out->sink.style & style;
}

bool output_flush(ReportOutput *out)
{
    if (!out->failed && out->pending.length)
        out->failed = !out->sink.write(out->sink.context, out->pending.text, out->pending.length);
    buffer_truncate(&out->pending, 0);
    return !out->failed;
}

void output_add(ReportOutput *out, const char *text)
{
    buffer_add(&out->pending, text);
    if (out->pending.length >= FLUSH_AT)
        output_flush(out);
}

void output_format(ReportOutput *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    output_add(out, text_vformat(out->scratch, format, arguments));
    va_end(arguments);
}

void output_repeat(ReportOutput *out, char c, size_t times)
{
    buffer_repeat(&out->pending, c, times);
}

static void add_painted(ReportOutput *out, Paint paint, const char *text)
{
    static const char *const codes[] = {
        [BOLD] = "1",   [DIM] = "2",     [RED] = "1;31",  [YELLOW] = "1;33",
        [GREEN] = "32", [CYAN] = "1;36", [BLUE] = "1;34", [ALARM] = "1;97;41",
    };
    text = printable(out->scratch, text);
    if (paint != PLAIN && *text && output_is(out, PREADMIT_COLOR))
        output_format(out, "\033[%sm%s\033[0m", codes[paint], text);
    else
        output_add(out, text);
}

void output_say(ReportOutput *out, Paint paint, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_painted(out, paint, text_vformat(out->scratch, format, arguments));
    va_end(arguments);
}

void output_line(ReportOutput *out, Paint paint, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_painted(out, paint, text_vformat(out->scratch, format, arguments));
    va_end(arguments);
    output_add(out, "\n");
}

void output_wrap(ReportOutput *out, size_t indent, const char *text)
{
    EACH (line, text_split(out->scratch, text, '\n')) {
        size_t column = 0;
        EACH (word, text_split(out->scratch, line, ' ')) {
            if (column && column + 1 + strlen(word) > WRAP_AT) {
                output_add(out, "\n");
                column = 0;
            }
            size_t gap = column ? 1 : indent;
            output_repeat(out, ' ', gap);
            output_say(out, PLAIN, "%s", word);
            column += gap + strlen(word);
        }
        output_add(out, "\n");
    }
}
