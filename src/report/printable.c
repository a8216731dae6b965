#include "report/printable.h"

#include "base/utf8.h"

#include <locale.h>
#include <wchar.h>

static bool is_control(uint32_t c)
{
    return c < 0x20 || (c >= 0x7F && c < 0xA0) || (c >= 0x2028 && c <= 0x202E) ||
           (c >= 0x2066 && c <= 0x2069);
}

/* What a CI runner trims from a line before it looks for a command. */
static bool is_blank(uint32_t c)
{
    return c == ' ' || c == '\t' || c == 0xA0 || c == 0x1680 || (c >= 0x2000 && c <= 0x200A) ||
           c == 0x202F || c == 0x205F || c == 0x3000;
}

static bool is_plain_ascii(const char *text)
{
    for (; *text; text++)
        if (*text < ' ' || *text > '~')
            return false;
    return true;
}

const char *printable(Arena *arena, const char *text)
{
    if (is_plain_ascii(text) && !strstr(text, "::") && !strstr(text, "##"))
        return text;
    Bytes bytes = {text, strlen(text)};
    Buffer safe = buffer_new(arena);
    bool leading = true;
    for (size_t at = 0; at < bytes.length;) {
        const char *rest = text + at;
        uint32_t c = utf8_next(bytes, &at);
        if (leading && text_starts_with(rest, "::"))
            buffer_add_char(&safe, '\\');
        leading = leading && is_blank(c);
        if (c == '\t')
            buffer_add_char(&safe, ' ');
        else if (c == '\n')
            buffer_add(&safe, "\\n");
        else if (is_control(c))
            buffer_format(&safe, c < 0x100 ? "\\x%02x" : "\\u%04x", c);
        else
            utf8_add(&safe, c);
    }
    return text_replace(arena, text_replace(arena, safe.text, "##[", "##\\["), "##vso[",
                        "##vso\\[");
}

size_t display_width(const char *text)
{
    Bytes bytes = {text, strlen(text)};
    if (is_plain_ascii(text))
        return bytes.length;
    /* The report is UTF-8 whatever the caller's locale is, and that is not ours to set. */
    locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    locale_t previous = uselocale(utf8);
    size_t width = 0;
    for (size_t at = 0; at < bytes.length;) {
        int columns = wcwidth((wchar_t)utf8_next(bytes, &at));
        width += columns < 0 ? 1 : (size_t)columns;
    }
    uselocale(previous);
    if (utf8)
        freelocale(utf8);
    return width;
}
