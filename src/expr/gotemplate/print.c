/* Values as Go's package fmt prints them. */
#include "base/utf8.h"
#include "expr/gotemplate/function.h"

#include <ctype.h>
#include <stdlib.h>

/* From a million on, %v gives a float64 an exponent; JSON does so only from 1e21 on. */
static void print_float(Buffer *out, Node number)
{
    const char *text = node_text(number), *digits = text + (*text == '-');
    size_t whole = strcspn(digits, ".");
    size_t zeros = text_starts_with(digits, "0.") ? strspn(digits + 2, "0") : 0;
    if (strchr(text, 'e') || (whole <= 6 && zeros < 4)) {
        buffer_add(out, text);
        return;
    }
    char *mantissa = text_replace(out->arena, digits, ".", "");
    mantissa += strspn(mantissa, "0");
    for (size_t length = strlen(mantissa); length > 1 && mantissa[length - 1] == '0';)
        mantissa[--length] = '\0';
    buffer_format(out, "%s%c%s%se%+03d", *text == '-' ? "-" : "", *mantissa, mantissa[1] ? "." : "",
                  mantissa + 1, zeros ? -(int)zeros - 1 : (int)whole - 1);
}

static void print(Buffer *out, GoTemplateHost host, Node value)
{
    if (node_is_map(value)) {
        buffer_add(out, "map[");
        EACH (key, gotemplate_sorted_keys(out->arena, value)) {
            buffer_format(out, "%s%s:", key_at.index ? " " : "", key);
            print(out, host, node_member(value, key));
        }
        buffer_add_char(out, ']');
    } else if (node_is_list(value)) {
        buffer_add_char(out, '[');
        EACH_ITEM (item, value) {
            buffer_add(out, item_at.index ? " " : "");
            print(out, host, item);
        }
        buffer_add_char(out, ']');
    } else if (gotemplate_is_float(host, value)) {
        print_float(out, value);
    } else {
        buffer_add(out, node_is_set(value) ? node_text(value) : "<nil>");
    }
}

const char *gotemplate_print(Arena *arena, GoTemplateHost host, Node value)
{
    if (node_is_string(value))
        return node_text(value);
    Buffer out = buffer_new(arena);
    print(&out, host, value);
    return out.text;
}

void gotemplate_quote(Buffer *out, const char *text)
{
    static const char escaped[] = "\a\b\f\n\r\t\v\\\"", letters[] = "abfnrtv\\\"";
    buffer_add_char(out, '"');
    for (; *text; text++) {
        const char *special = strchr(escaped, *text);
        if (special)
            buffer_format(out, "\\%c", letters[special - escaped]);
        else if ((unsigned char)*text < ' ' || *text == 0x7F)
            buffer_format(out, "\\x%02x", (unsigned)*text);
        else
            buffer_add_char(out, *text);
    }
    buffer_add_char(out, '"');
}

/* `value` under one verb, before padding. NULL where Go would print a complaint in its place. */
static const char *formatted(const TemplateCall *call, char verb, Node value)
{
    bool is_float = gotemplate_is_float(call->state->run->host, value);
    if (verb == 'v' || (verb == 's' && node_is_string(value)) ||
        (verb == 'd' && node_type(value) == NODE_INT && !is_float) ||
        (verb == 't' && node_type(value) == NODE_BOOL))
        return call_printed(call, value);
    if (verb != 'q' || !node_is_string(value))
        return NULL;
    Buffer quoted = buffer_new(call->arena);
    gotemplate_quote(&quoted, node_text(value));
    return quoted.text;
}

static void add_padded(Buffer *out, const char *text, size_t width, char flag)
{
    size_t length = utf8_count((Bytes){text, strlen(text)});
    size_t padding = width > length ? width - length : 0;
    if (flag == '0' && *text == '-')
        buffer_add_char(out, *text++);
    buffer_repeat(out, flag == '0' ? '0' : ' ', flag == '-' ? 0 : padding);
    buffer_add(out, text);
    buffer_repeat(out, ' ', flag == '-' ? padding : 0);
}

Node gotemplate_printf(const TemplateCall *call)
{
    Buffer out = buffer_new(call->arena);
    size_t next = 1;
    for (const char *at = call_text(call, 0); *at; at++) {
        if (*at != '%' || *++at == '%') {
            buffer_add_char(&out, *at);
            continue;
        }
        const char *flag = *at == '-' || *at == '0' ? at++ : "";
        size_t width = isdigit((unsigned char)*at) ? strtoul(at, NULL, 10) : 0;
        at += strspn(at, "0123456789");
        const char *text = next < call->count ? formatted(call, *at, call->args[next++]) : NULL;
        if (!text || !gotemplate_reserve(call, width, 1))
            return gotemplate_decline(call, "with this verb and argument");
        add_padded(&out, text, width, *flag);
    }
    if (next < call->count)
        return gotemplate_decline(call, "with more arguments than verbs");
    return node_from_text(call->arena, out.text);
}
