/* Positions count code points; the work is done on bytes. */
#include "base/utf8.h"
#include "doc/pointer.h"
#include "expr/cel/library/library.h"

#include <ctype.h>

#define NOWHERE SIZE_MAX

static bool holds_at(CelValue text, size_t offset, CelValue part)
{
    return offset <= text.length && part.length <= text.length - offset &&
           memcmp(text.text + offset, part.text, part.length) == 0;
}

/* The offset of the first `part` at or after `from`. */
static size_t search(CelRun *run, CelValue text, size_t from, CelValue part)
{
    while (part.length && from < text.length) {
        const char *start = memchr(text.text + from, *part.text, text.length - from);
        if (!start || !cel_spend(run, part.length / 64))
            break;
        from = (size_t)(start - text.text);
        if (holds_at(text, from, part))
            return from;
        from++;
    }
    return part.length ? NOWHERE : from;
}

/* Of a position, which may be the end; NOWHERE if it is out of range. */
static size_t offset_of(CelValue text, int64_t position)
{
    size_t offset = 0;
    for (; position > 0 && offset < text.length; position--)
        utf8_next(cel_bytes(text), &offset);
    return position ? NOWHERE : offset;
}

static size_t after_character(CelValue text, size_t offset)
{
    if (offset < text.length)
        utf8_next(cel_bytes(text), &offset);
    return offset;
}

static CelValue between(CelValue text, size_t start, size_t end)
{
    return cel_string(text.text + start, end - start);
}

static CelValue out_of_range(const CelCall *call)
{
    return cel_error(call->run, "the index is out of the string's range");
}

static CelValue contains(const CelCall *call)
{
    return cel_bool(search(call->run, call->args[0], 0, call->args[1]) != NOWHERE);
}

static CelValue starts_with(const CelCall *call)
{
    return cel_bool(holds_at(call->args[0], 0, call->args[1]));
}

static CelValue ends_with(const CelCall *call)
{
    CelValue text = call->args[0], end = call->args[1];
    return cel_bool(end.length <= text.length && holds_at(text, text.length - end.length, end));
}

static CelValue char_at(const CelCall *call)
{
    CelValue text = call->args[0];
    size_t start = offset_of(text, call->args[1].integer);
    return start == NOWHERE ? out_of_range(call)
                            : between(text, start, after_character(text, start));
}

enum { FIRST, LAST };

static CelValue index_of(const CelCall *call)
{
    CelValue text = call->args[0], part = call->args[1];
    size_t at = call->count == 3         ? offset_of(text, call->args[2].integer)
                : call->variant == FIRST ? 0
                                         : text.length;
    if (at == NOWHERE)
        return out_of_range(call);
    if (call->variant == FIRST)
        at = search(call->run, text, at, part);
    else
        while (at != NOWHERE && !holds_at(text, at, part))
            at = at && cel_spend(call->run, part.length / 64) ? at - 1 : NOWHERE;
    return cel_int(at == NOWHERE ? -1 : (int64_t)utf8_count((Bytes){text.text, at}));
}

static CelValue substring(const CelCall *call)
{
    CelValue text = call->args[0];
    size_t start = offset_of(text, call->args[1].integer);
    size_t end = call->count == 3 ? offset_of(text, call->args[2].integer) : text.length;
    return end == NOWHERE || start > end ? out_of_range(call) : between(text, start, end);
}

enum { LOWER, UPPER };

static CelValue with_case(const CelCall *call)
{
    CelValue text = call->args[0];
    cel_spend_bytes(call->run, text.length);
    char *copy = text_slice(call->run->arena, text.text, text.length);
    for (size_t i = 0; i < text.length; i++)
        if (isascii(copy[i]))
            copy[i] = (char)(call->variant == UPPER ? toupper(copy[i]) : tolower(copy[i]));
    return cel_string(copy, text.length);
}

static CelValue replace(const CelCall *call)
{
    CelValue text = call->args[0], from = call->args[1], to = call->args[2];
    uint64_t left = call->count == 4 ? call->args[3].natural : UINT64_MAX;
    Buffer out = buffer_new(call->run->arena);
    size_t done = 0, at = search(call->run, text, 0, from);
    for (; left && at != NOWHERE && cel_spend(call->run, 1 + to.length / 10); left--) {
        buffer_add_bytes(&out, text.text + done, at - done);
        buffer_add_bytes(&out, to.text, to.length);
        done = at + from.length;
        at = from.length          ? search(call->run, text, done, from)
             : done < text.length ? after_character(text, done)
                                  : NOWHERE;
    }
    cel_spend_bytes(call->run, text.length);
    buffer_add_bytes(&out, text.text + done, text.length - done);
    return cel_string_from_buffer(out);
}

static CelValue split(const CelCall *call)
{
    CelValue text = call->args[0], separator = call->args[1];
    uint64_t most = call->count == 3 ? call->args[2].natural : UINT64_MAX;
    CelValues parts = {0};
    size_t start = 0;
    while (parts.count < most && (separator.length || start < text.length) &&
           cel_spend(call->run, 1)) {
        size_t end = parts.count + 1 == most ? NOWHERE
                     : separator.length      ? search(call->run, text, start, separator)
                                             : after_character(text, start);
        PUSH(call->run->arena, &parts, between(text, start, end == NOWHERE ? text.length : end));
        if (end == NOWHERE)
            break;
        start = end + separator.length;
    }
    return cel_list(parts);
}

static bool is_space(uint32_t c)
{
    return (c >= '\t' && c <= '\r') || c == ' ' || c == 0x85 || c == 0xA0 || c == 0x1680 ||
           (c >= 0x2000 && c <= 0x200A) || c == 0x2028 || c == 0x2029 || c == 0x202F ||
           c == 0x205F || c == 0x3000;
}

static CelValue trim(const CelCall *call)
{
    CelValue text = call->args[0];
    size_t start = 0, end = 0;
    for (size_t at = 0; at < text.length;) {
        size_t before = at;
        if (!is_space(utf8_next(cel_bytes(text), &at))) {
            start = end ? start : before;
            end = at;
        }
    }
    return between(text, start, end);
}

static CelValue join(const CelCall *call)
{
    CelValue list = call->args[0], separator = call->count == 2 ? call->args[1] : cel_text("");
    Buffer out = buffer_new(call->run->arena);
    for (size_t i = 0; i < list.length; i++) {
        CelValue item = cel_item(call->run, list, i);
        if (item.kind != CEL_STRING)
            return cel_error(call->run, "join() takes strings, not %s", cel_type_name(item));
        if (!cel_spend(call->run, 1 + ((size_t)item.length + separator.length) / 10))
            break;
        buffer_add_bytes(&out, separator.text, i ? separator.length : 0);
        buffer_add_bytes(&out, item.text, item.length);
    }
    return cel_string_from_buffer(out);
}

static CelValue reverse(const CelCall *call)
{
    CelValue text = call->args[0];
    cel_spend_bytes(call->run, text.length);
    char *copy = arena_bytes(call->run->arena, text.length);
    for (size_t start = 0, end; start < text.length; start = end) {
        end = after_character(text, start);
        memcpy(copy + text.length - end, text.text + start, end - start);
    }
    return cel_string(copy, text.length);
}

static CelValue escape_key(const CelCall *call)
{
    Arena *arena = call->run->arena;
    cel_spend_bytes(call->run, call->args[0].length);
    return cel_text(pointer_add(arena, "", cel_terminated(call->run, call->args[0])) + 1);
}

const CelFunction cel_string_functions[] = {
    {".contains", "string string : bool", contains, 0},
    {".startsWith", "string string : bool", starts_with, 0},
    {".endsWith", "string string : bool", ends_with, 0},
    {".charAt", "string int : string", char_at, 0},
    {".indexOf", "string string : int", index_of, FIRST},
    {".indexOf", "string string int : int", index_of, FIRST},
    {".lastIndexOf", "string string : int", index_of, LAST},
    {".lastIndexOf", "string string int : int", index_of, LAST},
    {".substring", "string int : string", substring, 0},
    {".substring", "string int int : string", substring, 0},
    {".lowerAscii", "string : string", with_case, LOWER},
    {".upperAscii", "string : string", with_case, UPPER},
    {".replace", "string string string : string", replace, 0},
    {".replace", "string string string int : string", replace, 0},
    {".split", "string string : list<string>", split, 0},
    {".split", "string string int : list<string>", split, 0},
    {".trim", "string : string", trim, 0},
    {".join", "list<string> : string", join, 0},
    {".join", "list<string> string : string", join, 0},
    {0},
};

const CelFunction cel_later_string_functions[] = {
    {".reverse", "string : string", reverse, 0},
    {0},
};

const CelFunction cel_json_patch_functions[] = {
    {"jsonpatch.escapeKey", "string : string", escape_key, 0},
    {0},
};
