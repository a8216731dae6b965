/* 'text %s'.format([...]) and strings.quote(). */
#include "expr/cel/library/library.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>

static bool write_value(CelRun *run, Buffer *out, CelValue value, int depth);

static bool write_container(CelRun *run, Buffer *out, CelValue container, int depth)
{
    bool is_map = container.kind == CEL_MAP;
    Strings parts = {0};
    for (size_t i = 0; i < container.length; i++) {
        Buffer part = buffer_new(run->arena);
        if (is_map && write_value(run, &part, cel_key(container, i), depth))
            buffer_add(&part, ": ");
        if (!write_value(run, &part, cel_item(run, container, i), depth) ||
            !cel_spend(run, 4 + part.length / 4))
            return false;
        PUSH(run->arena, &parts, part.text);
    }
    if (is_map)
        SORT(run->arena, parts, strings_compare);
    buffer_format(out, is_map ? "{%s}" : "[%s]", text_join(run->arena, parts, ", "));
    return true;
}

static bool write_value(CelRun *run, Buffer *out, CelValue value, int depth)
{
    if (value.kind == CEL_LIST || value.kind == CEL_MAP)
        return depth < CEL_MAX_VALUE_DEPTH && write_container(run, out, value, depth + 1);
    if (value.kind == CEL_DOUBLE && isinf(value.real))
        value = cel_text(value.real > 0 ? "Infinity" : "-Infinity");
    else if (value.kind == CEL_NULL || value.kind == CEL_TYPE)
        value = cel_text(value.kind == CEL_TYPE ? value.text : "null");
    else
        value = cel_to_string(run, value);
    if (value.kind != CEL_STRING || !cel_spend_bytes(run, value.length))
        return false;
    buffer_add_bytes(out, value.text, value.length);
    return true;
}

static void write_whole(Buffer *out, CelValue value, char verb)
{
    bool negative = value.kind == CEL_INT && value.integer < 0;
    uint64_t magnitude = negative ? -value.natural : value.natural, place = 1;
    unsigned base = verb == 'b' ? 2 : verb == 'o' ? 8 : verb == 'd' ? 10 : 16;
    const char *digits = verb == 'X' ? "0123456789ABCDEF" : "0123456789abcdef";
    buffer_add(out, negative ? "-" : "");
    while (magnitude / place >= base)
        place *= base;
    for (; place; place /= base)
        buffer_add_char(out, digits[magnitude / place % base]);
}

static bool write_clause(CelRun *run, Buffer *out, CelValue value, char verb, int precision)
{
    bool whole = value.kind == CEL_INT || value.kind == CEL_UINT, real = value.kind == CEL_DOUBLE;
    bool text = value.kind == CEL_STRING || value.kind == CEL_BYTES;
    if (verb == 's' || (real && (verb == 'd' || (strchr("ef", verb) && !isfinite(value.real)))))
        return write_value(run, out, value, 0);
    if (strchr("ef", verb) && (whole || real)) {
        double number = real                    ? value.real
                        : value.kind == CEL_INT ? (double)value.integer
                                                : (double)value.natural;
        buffer_format(out, verb == 'e' ? "%.*e" : "%.*f", precision, number);
    } else if ((strchr("bodxX", verb) && whole) || (verb == 'b' && value.kind == CEL_BOOL)) {
        write_whole(out, value, verb);
    } else if (strchr("xX", verb) && text && cel_spend(run, value.length)) {
        for (size_t i = 0; i < value.length; i++)
            buffer_format(out, verb == 'x' ? "%02x" : "%02X", (unsigned char)value.text[i]);
    } else {
        return false;
    }
    return true;
}

static CelValue format(const CelCall *call)
{
    enum { MOST_DIGITS = 100 };
    CelRun *run = call->run;
    CelValue arguments = call->args[1];
    Buffer out = buffer_new(run->arena);
    size_t used = 0;
    cel_spend_bytes(run, call->args[0].length);
    for (char *at = cel_terminated(run, call->args[0]); *at; at++) {
        if (*at != '%' || *++at == '%') {
            buffer_add_char(&out, *at);
            continue;
        }
        long precision = 6;
        if (*at == '.' && isdigit((unsigned char)at[1]))
            precision = strtol(at + 1, &at, 10);
        if (!*at || used == arguments.length || precision > MOST_DIGITS)
            return cel_error(run, "clause %zu of the format is incomplete or has no argument",
                             used + 1);
        if (!strchr("sdefboxX", *at))
            return cel_error(run,
                             "clause %zu of the format is none of %%s %%d %%e %%f %%b %%o %%x %%X",
                             used + 1);
        CelValue argument = cel_item(run, arguments, used++);
        if (!cel_spend(run, 10) || !write_clause(run, &out, argument, *at, (int)precision))
            return cel_error(run, "clause %zu of the format cannot print the type %s", used,
                             cel_type_name(argument));
    }
    return cel_string_from_buffer(out);
}

static CelValue quote(const CelCall *call)
{
    static const char special[] = "\a\b\f\n\r\t\v\\\"", letters[] = "abfnrtv\\\"";
    CelValue text = call->args[0];
    Buffer out = buffer_new(call->run->arena);
    cel_spend(call->run, text.length / 4);
    buffer_add_char(&out, '"');
    for (size_t i = 0; i < text.length; i++) {
        const char *found = text.text[i] ? strchr(special, text.text[i]) : NULL;
        buffer_add(&out, found ? "\\" : "");
        buffer_add_bytes(&out, found ? &letters[found - special] : &text.text[i], 1);
    }
    buffer_add_char(&out, '"');
    return cel_string_from_buffer(out);
}

const CelFunction cel_string_format_functions[] = {
    {".format", "string list<dyn> : string", format, CEL_CHECKS_LITERAL},
    {"strings.quote", "string : string", quote, 0},
    {0},
};
