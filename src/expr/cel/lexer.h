#ifndef EXPR_CEL_LEXER_H
#define EXPR_CEL_LEXER_H

#include "expr/cel/syntax.h"

typedef enum {
    TOKEN_END, /* also after an error */
    TOKEN_SYMBOL,
    TOKEN_NAME,
    TOKEN_QUOTED_NAME,
    TOKEN_LITERAL, /* an int comes without its sign, in `natural` */
} TokenKind;

typedef struct {
    TokenKind kind;
    size_t offset, end;
    const char *text; /* of a symbol or name */
    CelValue value;
} CelToken;

/* The first token at or after `offset`. */
CelToken cel_token_at(const Compilation *compilation, size_t offset);

#endif
