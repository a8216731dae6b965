/* Recursive descent. After an error every token is the end, so each rule soon returns. */
#include "expr/cel/lexer.h"

typedef struct {
    const Compilation *compilation;
    Arena *arena;
    CelToken token;
    unsigned depth;
} Parser;

static Expr *parse_expression(Parser *parser);

static void refuse(Parser *parser, const char *message)
{
    cel_compile_error(parser->compilation, parser->token.offset, "%s", message);
    parser->token.kind = TOKEN_END;
}

static void advance(Parser *parser)
{
    if (parser->token.kind != TOKEN_END)
        parser->token = cel_token_at(parser->compilation, parser->token.end);
}

static bool sees(const Parser *parser, const char *symbol)
{
    return parser->token.kind == TOKEN_SYMBOL && text_equal(parser->token.text, symbol);
}

static bool accept(Parser *parser, const char *symbol)
{
    bool seen = sees(parser, symbol);
    if (seen)
        advance(parser);
    return seen;
}

static void refuse_token(Parser *parser, const char *wanted)
{
    CelToken token = parser->token;
    const char *found = token.kind == TOKEN_END ? "the end"
                        : token.kind == TOKEN_LITERAL
                            ? "a literal"
                            : text_concat(parser->arena, "'", token.text, "'");
    refuse(parser, text_format(parser->arena, "expected %s but found %s", wanted, found));
}

static void expect(Parser *parser, const char *symbol)
{
    if (!accept(parser, symbol))
        refuse_token(parser, text_concat(parser->arena, "'", symbol, "'"));
}

static Expr *new_expr(Parser *parser, ExprKind kind, const char *name)
{
    Expr *expr = NEW(parser->arena, Expr);
    *expr = (Expr){.kind = kind, .name = name, .offset = (uint32_t)parser->token.offset};
    return expr;
}

static Expr *add(Parser *parser, Expr *parent, Expr *child)
{
    PUSH(parser->arena, &parent->operands, child);
    if (parent->depth <= child->depth)
        parent->depth = child->depth + 1;
    if (parent->depth > CEL_MAX_DEPTH)
        refuse(parser, "it is nested too deeply");
    return parent;
}

static const char *parse_field_name(Parser *parser)
{
    const char *name = parser->token.text;
    if (parser->token.kind != TOKEN_NAME && parser->token.kind != TOKEN_QUOTED_NAME) {
        refuse_token(parser, "a field's name");
        return "";
    }
    advance(parser);
    return name;
}

static Expr *parse_arguments(Parser *parser, Expr *call)
{
    if (accept(parser, ")"))
        return call;
    do
        add(parser, call, parse_expression(parser));
    while (accept(parser, ","));
    expect(parser, ")");
    return call;
}

static Expr *parse_key(Parser *parser, const Expr *map)
{
    if (!map->name)
        return parse_expression(parser);
    Expr *key = new_expr(parser, EXPR_CONSTANT, NULL);
    key->value = cel_text(parse_field_name(parser));
    return key;
}

static Expr *parse_entries(Parser *parser, Expr *literal, const char *closing)
{
    while (!sees(parser, closing)) {
        bool if_present = accept(parser, "?");
        if (literal->kind == EXPR_MAP) {
            add(parser, literal, parse_key(parser, literal));
            expect(parser, ":");
        }
        Expr *value = parse_expression(parser);
        value->if_present = if_present;
        add(parser, literal, value);
        if (!accept(parser, ","))
            break;
    }
    expect(parser, closing);
    return literal;
}

static Expr *parse_literal(Parser *parser, bool negative)
{
    Expr *expr = new_expr(parser, EXPR_CONSTANT, NULL);
    expr->value = parser->token.value;
    if (expr->value.kind == CEL_INT && expr->value.natural > (uint64_t)INT64_MAX + negative)
        refuse(parser, "the number is too large");
    if (negative && expr->value.kind == CEL_INT)
        expr->value.natural = -expr->value.natural;
    else if (negative)
        expr->value.real = -expr->value.real;
    advance(parser);
    return expr;
}

static bool is_reserved(const char *name)
{
    return TEXT_IS_ONE_OF(name, "as", "break", "const", "continue", "else", "for", "function", "if",
                          "import", "let", "loop", "package", "namespace", "return", "var", "void",
                          "while");
}

static Expr *parse_primary(Parser *parser)
{
    if (parser->token.kind == TOKEN_LITERAL)
        return parse_literal(parser, false);
    if (accept(parser, "(")) {
        Expr *inner = parse_expression(parser);
        expect(parser, ")");
        return inner;
    }
    Expr *expr = new_expr(parser, sees(parser, "[") ? EXPR_LIST : EXPR_MAP, NULL);
    if (accept(parser, "[") || accept(parser, "{"))
        return parse_entries(parser, expr, expr->kind == EXPR_LIST ? "]" : "}");

    accept(parser, ".");
    if (parser->token.kind != TOKEN_NAME || is_reserved(parser->token.text)) {
        refuse_token(parser, "a value");
        return expr;
    }
    expr->name = parse_field_name(parser);
    expr->kind = accept(parser, "(") ? EXPR_CALL : EXPR_NAME;
    return expr->kind == EXPR_CALL ? parse_arguments(parser, expr) : expr;
}

static Expr *parse_selection(Parser *parser, Expr *target)
{
    Expr *expr = add(parser, new_expr(parser, EXPR_SELECT, NULL), target);
    expr->optional = accept(parser, "?");
    expr->name = parse_field_name(parser);
    expr->value = cel_text(expr->name);
    if (expr->optional || !accept(parser, "("))
        return expr;
    expr->kind = EXPR_CALL;
    expr->name = text_concat(parser->arena, ".", expr->name, "");
    return parse_arguments(parser, expr);
}

const char *cel_dotted_name(Arena *arena, const Expr *expr)
{
    if (expr->kind == EXPR_NAME)
        return expr->name;
    if (expr->kind != EXPR_SELECT || expr->optional)
        return NULL;
    const char *start = cel_dotted_name(arena, operand(expr, 0));
    return start ? text_concat(arena, start, ".", expr->name) : NULL;
}

static Expr *parse_suffixes(Parser *parser, Expr *expr)
{
    for (;;) {
        const char *type = sees(parser, "{") ? cel_dotted_name(parser->arena, expr) : NULL;
        if (accept(parser, ".")) {
            expr = parse_selection(parser, expr);
        } else if (accept(parser, "[")) {
            expr = add(parser, new_expr(parser, EXPR_INDEX, "[]"), expr);
            expr->optional = accept(parser, "?");
            add(parser, expr, parse_expression(parser));
            expect(parser, "]");
        } else if (type && accept(parser, "{")) {
            expr = parse_entries(parser, new_expr(parser, EXPR_MAP, type), "}");
        } else {
            return expr;
        }
    }
}

static Expr *parse_unary(Parser *parser)
{
    const char *symbol = sees(parser, "!") ? "!" : "-";
    size_t count = 0;
    while (accept(parser, symbol))
        count++;
    CelKind next = parser->token.kind == TOKEN_LITERAL ? parser->token.value.kind : CEL_UNSET;
    if (*symbol == '-' && count == 1 && (next == CEL_INT || next == CEL_DOUBLE))
        return parse_suffixes(parser, parse_literal(parser, true));
    Expr *inner = parse_suffixes(parser, parse_primary(parser));
    return count % 2 ? add(parser, new_expr(parser, EXPR_CALL, symbol), inner) : inner;
}

static Expr *parse_binary(Parser *parser, size_t level)
{
    static const struct {
        ExprKind kind;
        const char *symbols[8];
    } levels[] = {
        {EXPR_OR, {"||"}},
        {EXPR_AND, {"&&"}},
        {EXPR_CALL, {"==", "!=", "<", "<=", ">", ">=", "in"}},
        {EXPR_CALL, {"+", "-"}},
        {EXPR_CALL, {"*", "/", "%"}},
    };
    if (level == COUNT_OF(levels))
        return parse_unary(parser);
    Expr *left = parse_binary(parser, level + 1);
    ExprKind kind = levels[level].kind;
    while (parser->token.kind == TOKEN_SYMBOL &&
           text_in(parser->token.text, levels[level].symbols)) {
        /* A run of && or || is one node, however long. */
        if (kind == EXPR_CALL || left->kind != kind)
            left = add(parser, new_expr(parser, kind, parser->token.text), left);
        advance(parser);
        add(parser, left, parse_binary(parser, level + 1));
    }
    return left;
}

static Expr *parse_expression(Parser *parser)
{
    if (++parser->depth > CEL_MAX_DEPTH)
        refuse(parser, "it is nested too deeply");
    Expr *expr = parse_binary(parser, 0);
    if (sees(parser, "?")) {
        expr = add(parser, new_expr(parser, EXPR_CHOICE, "?:"), expr);
        advance(parser);
        add(parser, expr, parse_binary(parser, 0));
        expect(parser, ":");
        add(parser, expr, parse_expression(parser));
    }
    parser->depth--;
    return expr;
}

Expr *cel_parse(const Compilation *compilation)
{
    Parser parser = {compilation, compilation->arena, cel_token_at(compilation, 0), 0};
    Expr *root = parse_expression(&parser);
    if (parser.token.kind != TOKEN_END)
        refuse_token(&parser, "an operator");
    return compilation->error->message ? NULL : root;
}
