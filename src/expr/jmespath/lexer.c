#include "expr/jmespath/lexer.h"

#include "doc/edit.h"
#include "doc/json.h"

#include <ctype.h>

/* The first match wins, so "||" must come before "|". */
static const struct {
    const char *text;
    TokenType type;
} symbols[] = {
    {"[]", TOKEN_FLATTEN},
    {"[?", TOKEN_FILTER},
    {"||", TOKEN_OR},
    {"&&", TOKEN_AND},
    {"==", TOKEN_COMPARATOR},
    {"!=", TOKEN_COMPARATOR},
    {"<=", TOKEN_COMPARATOR},
    {">=", TOKEN_COMPARATOR},
    {"<", TOKEN_COMPARATOR},
    {">", TOKEN_COMPARATOR},
    {".", TOKEN_DOT},
    {"*", TOKEN_STAR},
    {",", TOKEN_COMMA},
    {":", TOKEN_COLON},
    {"@", TOKEN_CURRENT},
    {"&", TOKEN_AMPERSAND},
    {"|", TOKEN_PIPE},
    {"!", TOKEN_NOT},
    {"[", TOKEN_OPEN_BRACKET},
    {"]", TOKEN_CLOSE_BRACKET},
    {"{", TOKEN_OPEN_BRACE},
    {"}", TOKEN_CLOSE_BRACE},
    {"(", TOKEN_OPEN_PARENTHESIS},
    {")", TOKEN_CLOSE_PARENTHESIS},
};

static JmespathToken read_name(Arena *arena, const char *text)
{
    Bytes source = {text, 0};
    while (isalnum((unsigned char)text[source.length]) || text[source.length] == '_')
        source.length++;
    return (JmespathToken){TOKEN_NAME, source, node_from_bytes(arena, source)};
}

static JmespathToken read_number(Arena *arena, const char *text, Error *error)
{
    Bytes source = {text, 1 + strspn(text + 1, "0123456789")};
    const char *digits = text_slice(arena, text, source.length);
    int64_t number = 0;
    if (!text_to_int(digits, &number))
        fail(error, "%s is no index (a key with a \"-\" needs double quotes)", digits);
    return (JmespathToken){TOKEN_NUMBER, source, node_from_int(arena, number)};
}

static JmespathToken read_quoted(Arena *arena, const char *text, Error *error)
{
    size_t end = 1;
    for (; text[end] && text[end] != *text; end++)
        if (text[end] == '\\' && text[end + 1])
            end++;
    if (!text[end]) {
        fail(error, "a %c is not closed", *text);
        return (JmespathToken){0};
    }
    JmespathToken token = {.type = TOKEN_LITERAL, .source = {text, end + 1}};
    const char *inside = text_slice(arena, text + 1, end - 1);
    if (*text == '\'') {
        token.value = node_from_text(arena, text_replace(arena, inside, "\\'", "'"));
    } else if (*text == '`') {
        token.value = json_read(arena, text_replace(arena, inside, "\\`", "`"));
    } else {
        token.type = TOKEN_QUOTED_NAME;
        token.value = json_read(arena, text_slice(arena, text, end + 1));
    }
    if (!node_exists(token.value))
        fail(error, "%c%s%c does not hold JSON", *text, inside, *text);
    return token;
}

static JmespathToken read_token(Arena *arena, const char *text, Error *error)
{
    if (isalpha((unsigned char)*text) || *text == '_')
        return read_name(arena, text);
    if (isdigit((unsigned char)*text) || *text == '-')
        return read_number(arena, text, error);
    if (strchr("\"'`", *text))
        return read_quoted(arena, text, error);
    for (size_t i = 0; i < COUNT_OF(symbols); i++)
        if (text_starts_with(text, symbols[i].text))
            return (JmespathToken){.type = symbols[i].type,
                                   .source = {text, strlen(symbols[i].text)}};
    fail(error, "unexpected %.*s", (int)strcspn(text, " \t\r\n"), text);
    return (JmespathToken){0};
}

JmespathTokens jmespath_tokens(Arena *arena, const char *text, Error *error)
{
    JmespathTokens tokens = {0};
    while (*(text += strspn(text, " \t\r\n"))) {
        JmespathToken token = read_token(arena, text, error);
        if (error->message)
            return (JmespathTokens){0};
        PUSH(arena, &tokens, token);
        text += token.source.length;
    }
    PUSH(arena, &tokens, (JmespathToken){.type = TOKEN_END, .source = {text, 0}});
    return tokens;
}
