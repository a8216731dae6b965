/* Splits an expression into tokens. Private to the parser. */
#ifndef EXPR_JMESPATH_LEXER_H
#define EXPR_JMESPATH_LEXER_H

#include "base/error.h"
#include "doc/node.h"

typedef enum {
    TOKEN_END,
    TOKEN_NAME,
    TOKEN_QUOTED_NAME,
    TOKEN_NUMBER,
    TOKEN_LITERAL,
    TOKEN_DOT,
    TOKEN_STAR,
    TOKEN_COMMA,
    TOKEN_COLON,
    TOKEN_CURRENT,
    TOKEN_AMPERSAND,
    TOKEN_PIPE,
    TOKEN_OR,
    TOKEN_AND,
    TOKEN_NOT,
    TOKEN_COMPARATOR,
    TOKEN_FLATTEN,
    TOKEN_FILTER,
    TOKEN_OPEN_BRACKET,
    TOKEN_CLOSE_BRACKET,
    TOKEN_OPEN_BRACE,
    TOKEN_CLOSE_BRACE,
    TOKEN_OPEN_PARENTHESIS,
    TOKEN_CLOSE_PARENTHESIS,
    TOKEN_TYPE_COUNT,
} TokenType;

typedef struct {
    TokenType type;
    Bytes source;
    Node value; /* of a name, number or literal */
} JmespathToken;

typedef VECTOR(JmespathToken) JmespathTokens;

/* The last is TOKEN_END. None, with `error` set, where the text cannot be split. */
JmespathTokens jmespath_tokens(Arena *arena, const char *text, Error *error);

#endif
