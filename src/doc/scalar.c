#include "doc/scalar.h"

#include "doc/edit.h"

#include <ctype.h>
#include <errno.h>
#include <math.h>
#include <stdlib.h>

static const char decimal_digits[] = "0123456789";

static bool parse_integer(const char *text, int64_t *number)
{
    bool negative = *text == '-';
    text += negative || *text == '+';
    const char *digits = decimal_digits;
    int base = 10;
    if (text[0] == '0' && text[1]) {
        int prefix = tolower((unsigned char)text[1]);
        base = prefix == 'x' ? 16 : prefix == 'b' ? 2 : 8;
        digits = prefix == 'x' ? "0123456789abcdefABCDEF" : prefix == 'b' ? "01" : "01234567";
        text += prefix == 'x' || prefix == 'b' || prefix == 'o' ? 2 : 1;
    }
    if (!*text || text[strspn(text, digits)])
        return false;
    errno = 0;
    uint64_t size = strtoull(text, NULL, base);
    *number = (int64_t)(negative ? -size : size);
    return !errno && size <= (uint64_t)INT64_MAX + negative;
}

static bool parse_float(const char *text, double *number)
{
    if (text[strspn(text, "0123456789+-.eE")])
        return false;
    char *end;
    *number = strtod(text, &end);
    return end != text && !*end && isfinite(*number);
}

static Node resolve_number(Arena *arena, const char *text)
{
    if (*text != '.' && strchr(text, '_'))
        text = text_replace(arena, text, "_", "");
    int64_t integer;
    if (parse_integer(text, &integer))
        return node_from_int(arena, integer);
    double real;
    return parse_float(text, &real) ? node_from_float(arena, real) : NO_NODE;
}

static Node resolve_word(const char *text)
{
    if (TEXT_IS_ONE_OF(text, "true", "y", "Y", "yes", "Yes", "YES", "True", "TRUE", "on", "On",
                       "ON"))
        return node_from_bool(true);
    if (TEXT_IS_ONE_OF(text, "false", "n", "N", "no", "No", "NO", "False", "FALSE", "off", "Off",
                       "OFF"))
        return node_from_bool(false);
    return TEXT_IS_ONE_OF(text, "", "~", "null", "Null", "NULL") ? node_null() : NO_NODE;
}

static bool is_plain_integer(const char *text, size_t length)
{
    return length < 19 && (*text != '0' || length == 1) && strspn(text, decimal_digits) == length;
}

static bool is_infinite_or_nan(const char *text)
{
    return TEXT_IS_ONE_OF(text + (*text == '+' || *text == '-'), ".inf", ".Inf", ".INF") ||
           TEXT_IS_ONE_OF(text, ".nan", ".NaN", ".NAN");
}

bool scalar_resolve(Arena *arena, const char *text, size_t length, Value *value)
{
    Node meaning = NO_NODE;
    value->type = NODE_STRING;
    if (isdigit((unsigned char)*text) || *text == '-' || *text == '+' || *text == '.') {
        if (is_plain_integer(text, length))
            value->type = NODE_INT;
        else if (is_infinite_or_nan(text))
            return false;
        else
            meaning = resolve_number(arena, text);
    } else if (length <= 5 && strchr("yYnNtTfFoO~", *text)) {
        meaning = resolve_word(text);
    }

    if (!node_exists(meaning)) {
        value->text = text_slice(arena, text, length);
        value->length = (uint32_t)length;
        return true;
    }
    value->type = meaning.value->type;
    value->text = meaning.value->text;
    value->length = meaning.value->length;
    if (!text_equal(value->text, text)) {
        char *both = arena_bytes(arena, value->length + length + 2);
        memcpy(stpcpy(both, value->text) + 1, text, length + 1);
        value->text = both;
        value->flags |= VALUE_SPELLED;
    }
    return true;
}

/* A key has no room for its spelling, so its address in this table records it. */
static const struct {
    char key[sizeof("false")];
    const char *spelling;
} spelled_keys[] = {
    {"true", "y"},   {"true", "Y"},    {"true", "yes"},  {"true", "Yes"},
    {"true", "YES"}, {"true", "on"},   {"true", "On"},   {"true", "ON"},
    {"false", "n"},  {"false", "N"},   {"false", "no"},  {"false", "No"},
    {"false", "NO"}, {"false", "off"}, {"false", "Off"}, {"false", "OFF"},
};

const char *scalar_key(const Value *key)
{
    if (key->type == NODE_BOOL)
        for (size_t i = 0; i < COUNT_OF(spelled_keys); i++)
            if (text_equal(spelled_keys[i].spelling, node_spelling(node_of(key))))
                return spelled_keys[i].key;
    return key->text;
}

const char *scalar_key_spelling(const char *key)
{
    if (text_equal(key, "true") || text_equal(key, "false"))
        for (size_t i = 0; i < COUNT_OF(spelled_keys); i++)
            if (key == spelled_keys[i].key)
                return spelled_keys[i].spelling;
    return key;
}
