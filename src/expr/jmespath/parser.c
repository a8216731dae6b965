/* Parses by binding power. After a failure every token is TOKEN_END, so that all loops stop. */
#include "doc/edit.h"
#include "expr/jmespath/function.h"
#include "expr/jmespath/lexer.h"

enum { POWER_PROJECTED = 10 }; /* what binds less than this ends a projection */

static const int binding_powers[TOKEN_TYPE_COUNT] = {
    [TOKEN_PIPE] = 1,          [TOKEN_OR] = 2,      [TOKEN_AND] = 3,
    [TOKEN_COMPARATOR] = 5,    [TOKEN_FLATTEN] = 9, [TOKEN_STAR] = 20,
    [TOKEN_FILTER] = 21,       [TOKEN_DOT] = 40,    [TOKEN_NOT] = 45,
    [TOKEN_OPEN_BRACKET] = 55,
};

typedef struct {
    Arena *arena;
    Error *error;
    const JmespathToken *next;
    int nesting;
} Parser;

static const Jmespath current = {.form = FORM_CURRENT};

static const Jmespath *parse_expression(Parser *parser, int power);

static TokenType peek(const Parser *parser)
{
    return parser->error->message ? TOKEN_END : parser->next->type;
}

static bool take(Parser *parser, TokenType type)
{
    if (peek(parser) != type)
        return false;
    parser->next++;
    return true;
}

static const Jmespath *unexpected(Parser *parser)
{
    if (parser->next->type == TOKEN_END)
        fail(parser->error, "it ends too early");
    else
        fail(parser->error, "unexpected %.*s", (int)parser->next->source.length,
             parser->next->source.data);
    return &current;
}

static void expect(Parser *parser, TokenType type)
{
    if (!take(parser, type))
        unexpected(parser);
}

static void check_depth(Parser *parser, int depth)
{
    if (depth > JMESPATH_MAX_DEPTH)
        fail(parser->error, "it is nested more than %d deep", JMESPATH_MAX_DEPTH);
}

static void add_child_depth(Jmespath *parent, const Jmespath *child)
{
    if (child && child->depth >= parent->depth)
        parent->depth = child->depth + 1;
}

static const Jmespath *make(Parser *parser, Jmespath made)
{
    add_child_depth(&made, made.left);
    add_child_depth(&made, made.right);
    add_child_depth(&made, made.condition);
    EACH (part, made.parts)
        add_child_depth(&made, part);
    check_depth(parser, made.depth);
    return arena_copy(parser->arena, &made, sizeof(made));
}

static const Jmespath *join(Parser *parser, JmespathForm form, const Jmespath *left,
                            const Jmespath *right)
{
    return make(parser, (Jmespath){.form = form, .left = left, .right = right});
}

static const Jmespath *parse_list(Parser *parser)
{
    Jmespath list = {.form = FORM_LIST};
    do
        PUSH(parser->arena, &list.parts, parse_expression(parser, 0));
    while (take(parser, TOKEN_COMMA));
    expect(parser, TOKEN_CLOSE_BRACKET);
    return make(parser, list);
}

/* Go's parser does not insist on commas between members or arguments, and policies rely on that. */
static bool has_next(Parser *parser, TokenType closer)
{
    return take(parser, TOKEN_COMMA) || (peek(parser) != closer && peek(parser) != TOKEN_END);
}

static const Jmespath *parse_map(Parser *parser)
{
    Jmespath map = {.form = FORM_MAP};
    do {
        Jmespath member = {.form = FORM_MEMBER, .name = node_text(parser->next->value)};
        if (!take(parser, TOKEN_QUOTED_NAME))
            expect(parser, TOKEN_NAME);
        expect(parser, TOKEN_COLON);
        member.left = parse_expression(parser, 0);
        PUSH(parser->arena, &map.parts, make(parser, member));
    } while (has_next(parser, TOKEN_CLOSE_BRACE));
    expect(parser, TOKEN_CLOSE_BRACE);
    return make(parser, map);
}

static const Jmespath *parse_argument(Parser *parser)
{
    if (take(parser, TOKEN_AMPERSAND))
        return join(parser, FORM_REFERENCE, parse_expression(parser, 0), NULL);
    return parse_expression(parser, 0);
}

static const Jmespath *parse_call(Parser *parser, const char *name)
{
    Jmespath call = {.form = FORM_CALL, .name = name, .function = jmespath_function(name)};
    if (take(parser, TOKEN_CLOSE_PARENTHESIS))
        return make(parser, call);
    do
        PUSH(parser->arena, &call.parts, parse_argument(parser));
    while (has_next(parser, TOKEN_CLOSE_PARENTHESIS));
    expect(parser, TOKEN_CLOSE_PARENTHESIS);

    const Jmespath *first = call.parts.items[0];
    Error left_for_the_call = {.arena = parser->arena};
    if (call.function && call.function->traits & TAKES_REGEX && first->form == FORM_LITERAL)
        call.regex = regex_compile(parser->arena, node_text(first->value), &left_for_the_call);
    return make(parser, call);
}

static const Jmespath *parse_after_dot(Parser *parser, int power)
{
    if (take(parser, TOKEN_OPEN_BRACKET))
        return parse_list(parser);
    if (take(parser, TOKEN_OPEN_BRACE))
        return parse_map(parser);
    TokenType type = peek(parser);
    if (type == TOKEN_NAME || type == TOKEN_QUOTED_NAME || type == TOKEN_STAR)
        return parse_expression(parser, power);
    return unexpected(parser);
}

/* Parses what is applied to each item of `list`. */
static const Jmespath *project(Parser *parser, const Jmespath *list, const Jmespath *condition,
                               TokenType opener)
{
    Jmespath projection = {.form = FORM_PROJECTION, .left = list, .condition = condition};
    int power = binding_powers[opener];
    if (binding_powers[peek(parser)] < POWER_PROJECTED)
        projection.right = &current;
    else if (peek(parser) == TOKEN_OPEN_BRACKET || peek(parser) == TOKEN_FILTER)
        projection.right = parse_expression(parser, power);
    else if (take(parser, TOKEN_DOT))
        projection.right = parse_after_dot(parser, power);
    else
        return unexpected(parser);
    return make(parser, projection);
}

static const Jmespath *parse_index_or_slice(Parser *parser, const Jmespath *left)
{
    Nodes bounds = {0};
    do {
        Node number = parser->next->value;
        PUSH(parser->arena, &bounds, take(parser, TOKEN_NUMBER) ? number : node_null());
    } while (bounds.count < 3 && take(parser, TOKEN_COLON));
    if (bounds.count == 1 && !node_is_set(bounds.items[0]))
        return unexpected(parser);
    expect(parser, TOKEN_CLOSE_BRACKET);
    if (bounds.count == 1) {
        Jmespath index = {.form = FORM_INDEX, .value = bounds.items[0]};
        return join(parser, FORM_CHAIN, left, make(parser, index));
    }
    Jmespath slice = {.form = FORM_SLICE, .value = node_from_items(parser->arena, bounds)};
    return project(parser, join(parser, FORM_CHAIN, left, make(parser, slice)), NULL, TOKEN_STAR);
}

static const Jmespath *parse_brackets(Parser *parser, const Jmespath *left)
{
    if (!take(parser, TOKEN_STAR))
        return parse_index_or_slice(parser, left);
    expect(parser, TOKEN_CLOSE_BRACKET);
    return project(parser, left, NULL, TOKEN_STAR);
}

static const Jmespath *parse_filter(Parser *parser, const Jmespath *left)
{
    const Jmespath *condition = parse_expression(parser, 0);
    expect(parser, TOKEN_CLOSE_BRACKET);
    return project(parser, left, condition, TOKEN_FILTER);
}

/* The next token has a binding power. */
static const Jmespath *parse_infix(Parser *parser, const Jmespath *left)
{
    const JmespathToken *token = parser->next++;
    int power = binding_powers[token->type];
    switch (token->type) {
    case TOKEN_DOT:
        if (take(parser, TOKEN_STAR))
            return project(parser, join(parser, FORM_VALUES, left, NULL), NULL, TOKEN_DOT);
        return join(parser, FORM_CHAIN, left, parse_after_dot(parser, power));
    case TOKEN_PIPE:
        return join(parser, FORM_PIPE, left, parse_expression(parser, power));
    case TOKEN_OR:
        return join(parser, FORM_OR, left, parse_expression(parser, power));
    case TOKEN_AND:
        return join(parser, FORM_AND, left, parse_expression(parser, power));
    case TOKEN_COMPARATOR: {
        const char *sign = text_slice(parser->arena, token->source.data, token->source.length);
        Jmespath comparison = {.form = FORM_COMPARISON, .name = sign, .left = left};
        comparison.right = parse_expression(parser, power);
        return make(parser, comparison);
    }
    case TOKEN_FLATTEN:
        return project(parser, join(parser, FORM_FLATTEN, left, NULL), NULL, TOKEN_FLATTEN);
    case TOKEN_FILTER:
        return parse_filter(parser, left);
    case TOKEN_OPEN_BRACKET:
        return parse_brackets(parser, left);
    default:
        parser->next--;
        return unexpected(parser);
    }
}

/* Tells "[0]", "[:2]" and "[*]" from a list of expressions. */
static bool selects_items(const JmespathToken *bracket)
{
    return bracket[1].type == TOKEN_NUMBER || bracket[1].type == TOKEN_COLON ||
           (bracket[1].type == TOKEN_STAR && bracket[2].type == TOKEN_CLOSE_BRACKET);
}

static const Jmespath *parse_prefix(Parser *parser)
{
    const JmespathToken *token = parser->next;
    TokenType type = peek(parser);
    if (type == TOKEN_FLATTEN || type == TOKEN_FILTER ||
        (type == TOKEN_OPEN_BRACKET && selects_items(token)))
        return parse_infix(parser, &current);
    if (take(parser, TOKEN_NAME) || take(parser, TOKEN_QUOTED_NAME)) {
        if (type == TOKEN_NAME && take(parser, TOKEN_OPEN_PARENTHESIS))
            return parse_call(parser, node_text(token->value));
        return make(parser, (Jmespath){.form = FORM_FIELD, .name = node_text(token->value)});
    }
    if (take(parser, TOKEN_LITERAL))
        return make(parser, (Jmespath){.form = FORM_LITERAL, .value = token->value});
    if (take(parser, TOKEN_CURRENT))
        return &current;
    if (take(parser, TOKEN_STAR))
        return project(parser, join(parser, FORM_VALUES, &current, NULL), NULL, TOKEN_STAR);
    if (take(parser, TOKEN_NOT))
        return join(parser, FORM_NOT, parse_expression(parser, binding_powers[TOKEN_NOT]), NULL);
    if (take(parser, TOKEN_OPEN_BRACKET))
        return parse_list(parser);
    if (take(parser, TOKEN_OPEN_BRACE))
        return parse_map(parser);
    if (!take(parser, TOKEN_OPEN_PARENTHESIS))
        return unexpected(parser);
    const Jmespath *inside = parse_expression(parser, 0);
    expect(parser, TOKEN_CLOSE_PARENTHESIS);
    return inside;
}

static const Jmespath *parse_expression(Parser *parser, int power)
{
    check_depth(parser, ++parser->nesting);
    const Jmespath *left = parse_prefix(parser);
    while (power < binding_powers[peek(parser)])
        left = parse_infix(parser, left);
    parser->nesting--;
    return left;
}

const Jmespath *jmespath_compile(Arena *arena, const char *text, Error *error)
{
    Parser parser = {arena, error, jmespath_tokens(arena, text, error).items, 0};
    if (!parser.next)
        return NULL;
    const Jmespath *expression = parse_expression(&parser, 0);
    if (peek(&parser) != TOKEN_END)
        unexpected(&parser);
    return error->message ? NULL : expression;
}
