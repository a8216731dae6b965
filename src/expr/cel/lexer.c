#include "expr/cel/lexer.h"

#include "base/utf8.h"

#include <ctype.h>
#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    const Compilation *compilation;
    size_t start, at;
} Lexer;

static int peek(const Lexer *lexer, size_t ahead)
{
    Bytes source = lexer->compilation->source;
    return lexer->at + ahead < source.length ? (unsigned char)source.data[lexer->at + ahead] : EOF;
}

static bool is_among(int c, const char *set)
{
    return c > 0 && strchr(set, c);
}

static bool take(Lexer *lexer, const char *text)
{
    size_t length = 0;
    for (; text[length]; length++)
        if (peek(lexer, length) != text[length])
            return false;
    lexer->at += length;
    return true;
}

static void skip_while(Lexer *lexer, int (*belongs)(int))
{
    while (belongs(peek(lexer, 0)))
        lexer->at++;
}

static const char *text_since(const Lexer *lexer, size_t start)
{
    return text_slice(lexer->compilation->arena, lexer->compilation->source.data + start,
                      lexer->at - start);
}

static CelToken mistake(const Lexer *lexer, const char *message)
{
    cel_compile_error(lexer->compilation, lexer->start, "%s", message);
    return (CelToken){0};
}

static CelToken literal(CelValue value)
{
    return (CelToken){.kind = TOKEN_LITERAL, .value = value};
}

static bool take_fraction_and_exponent(Lexer *lexer)
{
    size_t whole_end = lexer->at;
    if (peek(lexer, 0) == '.' && isdigit(peek(lexer, 1))) {
        lexer->at++;
        skip_while(lexer, isdigit);
    }
    size_t sign = is_among(peek(lexer, 1), "+-");
    if (is_among(peek(lexer, 0), "eE") && isdigit(peek(lexer, 1 + sign))) {
        lexer->at += 1 + sign;
        skip_while(lexer, isdigit);
    }
    return lexer->at > whole_end;
}

static CelToken read_number(Lexer *lexer)
{
    bool hexadecimal = isxdigit(peek(lexer, 2)) && take(lexer, "0x");
    skip_while(lexer, hexadecimal ? isxdigit : isdigit);
    if (!hexadecimal && take_fraction_and_exponent(lexer)) {
        double real = strtod(text_since(lexer, lexer->start), NULL);
        return isinf(real) ? mistake(lexer, "the number is too large") : literal(cel_double(real));
    }
    const char *digits = text_since(lexer, lexer->start);
    errno = 0;
    CelValue value = cel_uint(strtoull(digits, NULL, hexadecimal ? 16 : 10));
    if (errno)
        return mistake(lexer, "the number is too large");
    if (!take(lexer, "u") && !take(lexer, "U"))
        value.kind = CEL_INT;
    return literal(value);
}

/* -1 where there are not so many. */
static int64_t read_digits(Lexer *lexer, int count, int base)
{
    int64_t number = 0;
    for (; count > 0; count--, lexer->at++) {
        int c = peek(lexer, 0);
        int digit = isdigit(c) ? c - '0' : isxdigit(c) ? tolower(c) - 'a' + 10 : base;
        if (digit >= base)
            return -1;
        number = number * base + digit;
    }
    return number;
}

/* The code point or byte that follows a backslash, or -1. */
static int64_t read_escape(Lexer *lexer, bool bytes)
{
    static const char letters[] = "abfnrtv\\?\"'`", meanings[] = "\a\b\f\n\r\t\v\\?\"'`";
    int c = peek(lexer, 0);
    if (is_among(c, "0123"))
        return read_digits(lexer, 3, 8);
    lexer->at++;
    if (is_among(c, letters))
        return meanings[strchr(letters, c) - letters];
    if (is_among(c, "xX"))
        return read_digits(lexer, 2, 16);
    if (bytes || !is_among(c, "uU"))
        return -1;
    int64_t point = read_digits(lexer, c == 'u' ? 4 : 8, 16);
    return point > 0x10FFFF || (point >= 0xD800 && point < 0xE000) ? -1 : point;
}

static CelToken read_string(Lexer *lexer, bool raw, bool bytes)
{
    const char *triple = peek(lexer, 0) == '"' ? "\"\"\"" : "'''";
    const char *quote = take(lexer, triple) ? triple : (lexer->at++, triple + 2);
    Buffer text = buffer_new(lexer->compilation->arena);
    while (!take(lexer, quote)) {
        int c = peek(lexer, 0);
        if (c == EOF || (quote != triple && is_among(c, "\r\n")))
            return mistake(lexer, "the string is not closed");
        lexer->at++;
        if (c == '\r') {
            take(lexer, "\n");
            c = '\n';
        }
        int64_t point = c == '\\' && !raw ? read_escape(lexer, bytes) : c;
        if (point < 0)
            return mistake(lexer, "the string has a bad escape; write \\\\ for a backslash");
        if (c == '\\' && !bytes)
            utf8_add(&text, (uint32_t)point);
        else
            buffer_add_char(&text, (char)point);
    }
    CelValue value = cel_string(text.text, text.length);
    value.kind = bytes ? CEL_BYTES : CEL_STRING;
    return literal(value);
}

static int is_in_name(int c)
{
    return isalnum(c) || c == '_';
}

static int is_in_quoted_name(int c)
{
    return is_in_name(c) || is_among(c, "./- ");
}

static int is_in_line(int c)
{
    return c != '\n' && c != EOF;
}

static CelToken read_name(Lexer *lexer)
{
    skip_while(lexer, is_in_name);
    const char *name = text_since(lexer, lexer->start);
    if (TEXT_IS_ONE_OF(name, "true", "false"))
        return literal(cel_bool(*name == 't'));
    if (text_equal(name, "null"))
        return literal(cel_null());
    return (CelToken){.kind = text_equal(name, "in") ? TOKEN_SYMBOL : TOKEN_NAME, .text = name};
}

static CelToken read_quoted_name(Lexer *lexer)
{
    if (!lexer->compilation->quoted_names)
        return mistake(lexer, "Kubernetes takes no quoted field; write a['b-c']");
    skip_while(lexer, is_in_quoted_name);
    const char *name = text_since(lexer, lexer->start + 1);
    if (!*name || !take(lexer, "`"))
        return mistake(lexer, "the quoted name is not closed");
    return (CelToken){.kind = TOKEN_QUOTED_NAME, .text = name};
}

static CelToken read_token(Lexer *lexer)
{
    static const char *const symbols[] = {
        ".", "(", ")", ",", "==", "!=", "<=", ">=", "&&", "||", "[", "]",
        "{", "}", "?", ":", "!",  "<",  ">",  "+",  "-",  "*",  "/", "%"};
    int c = peek(lexer, 0);
    size_t bytes = is_among(c, "bB"), raw = is_among(peek(lexer, bytes), "rR");
    if (c == EOF)
        return (CelToken){0};
    if (is_among(peek(lexer, bytes + raw), "\"'")) {
        lexer->at += bytes + raw;
        return read_string(lexer, raw, bytes);
    }
    if (isdigit(c) || (c == '.' && isdigit(peek(lexer, 1))))
        return read_number(lexer);
    if (is_in_name(c))
        return read_name(lexer);
    if (take(lexer, "`"))
        return read_quoted_name(lexer);
    for (size_t i = 0; i < COUNT_OF(symbols); i++)
        if (take(lexer, symbols[i]))
            return (CelToken){.kind = TOKEN_SYMBOL, .text = symbols[i]};
    return mistake(lexer, c == '=' ? "= is no operator; write ==" : "unexpected character");
}

CelToken cel_token_at(const Compilation *compilation, size_t offset)
{
    Lexer lexer = {compilation, offset, offset};
    skip_while(&lexer, isspace);
    while (take(&lexer, "//")) {
        skip_while(&lexer, is_in_line);
        skip_while(&lexer, isspace);
    }
    lexer.start = lexer.at;
    CelToken token = read_token(&lexer);
    token.offset = lexer.start;
    token.end = lexer.at;
    return token;
}
