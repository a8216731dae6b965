#include "base/utf8.h"
#include "doc/edit.h"
#include "expr/gotemplate/syntax.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>

#define SPACES " \t\r\n"
#define DIGITS "0123456789"

typedef struct {
    GoTemplateRun *run;
    Arena *arena;
    const char *at, *left, *right;
    size_t depth, loops;
    Strings variables; /* in scope */
    Strings functions;
} Parser;

/* What ended a list of actions. After END_ELSE the parser stands behind the word "else". */
typedef enum { END_TEXT, END_ELSE, END_END } Ending;

static void reject(Parser *parser, const char *what)
{
    gotemplate_fail(parser->run, GOTEMPLATE_INVALID, "it does not parse: %s", what);
}

static bool is_space(char c)
{
    return c && strchr(SPACES, c);
}

static bool is_word_char(char c)
{
    return isalnum((unsigned char)c) || c == '_' || (unsigned char)c >= 0x80;
}

static void skip_spaces(Parser *parser)
{
    parser->at += strspn(parser->at, SPACES);
}

static bool take(Parser *parser, const char *text)
{
    if (!text_starts_with(parser->at, text))
        return false;
    parser->at += strlen(text);
    return true;
}

static bool take_keyword(Parser *parser, const char *word)
{
    skip_spaces(parser);
    return text_starts_with(parser->at, word) && !is_word_char(parser->at[strlen(word)]) &&
           take(parser, word);
}

/* The word that starts here, with the `lead` characters before it. */
static const char *take_word(Parser *parser, size_t lead)
{
    const char *start = parser->at;
    for (parser->at += lead; is_word_char(*parser->at);)
        parser->at++;
    return text_slice(parser->arena, start, (size_t)(parser->at - start));
}

static bool at_trimming_close(const Parser *parser)
{
    return *parser->at == '-' && is_space(parser->at[-1]) &&
           text_starts_with(parser->at + 1, parser->right);
}

static bool at_close(Parser *parser)
{
    skip_spaces(parser);
    return text_starts_with(parser->at, parser->right) || at_trimming_close(parser);
}

static void close_action(Parser *parser)
{
    if (!at_close(parser)) {
        reject(parser, *parser->at ? "an action holds more than it may" : "an action is unclosed");
        return;
    }
    bool trims = at_trimming_close(parser);
    parser->at += strlen(parser->right) + trims;
    if (trims)
        skip_spaces(parser);
}

static bool descend(Parser *parser)
{
    if (++parser->depth > GOTEMPLATE_MAX_DEPTH)
        gotemplate_fail(parser->run, GOTEMPLATE_UNSUPPORTED, "it nests too deep");
    return !parser->run->problem;
}

static void take_escape(Parser *parser, Buffer *text)
{
    static const char letters[] = "abfnrtv\\\"", meanings[] = "\a\b\f\n\r\t\v\\\"";
    char c = *parser->at;
    const char *letter = c ? strchr(letters, c) : NULL;
    size_t digits = c == 'x' ? 2 : c == 'u' ? 4 : c == 'U' ? 8 : 0;
    if (letter) {
        buffer_add_char(text, meanings[letter - letters]);
        parser->at++;
    } else if (digits && strspn(parser->at + 1, DIGITS "abcdefABCDEF") >= digits) {
        unsigned long code = strtoul(text_slice(parser->arena, parser->at + 1, digits), NULL, 16);
        if (!code || code > (c == 'x' ? 0x7FU : 0x10FFFFU))
            gotemplate_fail(parser->run, GOTEMPLATE_UNSUPPORTED, "a string holds raw bytes");
        else
            utf8_add(text, (uint32_t)code);
        parser->at += 1 + digits;
    } else if (isdigit((unsigned char)c)) {
        gotemplate_fail(parser->run, GOTEMPLATE_UNSUPPORTED, "a string holds raw bytes");
    } else {
        reject(parser, "a string has a bad escape");
    }
}

static Node parse_string(Parser *parser)
{
    char quote = *parser->at++;
    Buffer text = buffer_new(parser->arena);
    while (*parser->at != quote && !parser->run->problem) {
        if (!*parser->at || (quote == '"' && *parser->at == '\n'))
            reject(parser, "a string is unclosed");
        else if (quote == '"' && take(parser, "\\"))
            take_escape(parser, &text);
        else
            buffer_add_char(&text, *parser->at++);
    }
    parser->at += *parser->at == quote;
    return node_from_text(parser->arena, text.text);
}

static Node parse_number(Parser *parser)
{
    const char *start = parser->at++;
    while (is_word_char(*parser->at) || *parser->at == '.' ||
           ((*parser->at == '-' || *parser->at == '+') && strchr("eE", parser->at[-1])))
        parser->at++;
    char *end, *text = text_slice(parser->arena, start, (size_t)(parser->at - start));
    errno = 0;
    long long whole = strtoll(text, &end, 0);
    if (!*end && !errno)
        return node_from_int(parser->arena, whole);
    double real;
    if (strpbrk(text, ".eE") && text_to_float(text, &real))
        return node_from_float(parser->arena, real);
    return gotemplate_fail(parser->run, GOTEMPLATE_UNSUPPORTED, "a number has an unusual form");
}

static const Pipeline *parse_pipeline(Parser *parser, size_t most_variables);

static Operand parse_word(Parser *parser)
{
    const char *word = take_word(parser, 0);
    if (TEXT_IS_ONE_OF(word, "true", "false"))
        return (Operand){TERM_CONSTANT, .constant = node_from_bool(*word == 't')};
    if (text_equal(word, "nil"))
        return (Operand){TERM_CONSTANT, .constant = node_null()};
    PUSH(parser->arena, &parser->functions, word);
    return (Operand){TERM_FUNCTION, .name = word};
}

static void require_declared(Parser *parser, const char *variable)
{
    gotemplate_charge(parser->run, parser->variables.count);
    if (!strings_contain(parser->variables, variable))
        reject(parser, text_format(parser->arena, "the variable %s is not defined", variable));
}

static Operand parse_term(Parser *parser)
{
    char c = *parser->at;
    Operand term = {.kind = TERM_CONSTANT};
    if (c == '"' || c == '`') {
        term.constant = parse_string(parser);
    } else if (c && isdigit((unsigned char)parser->at[strchr("+-.", c) != NULL])) {
        term.constant = parse_number(parser);
    } else if (c == '.') {
        term.kind = TERM_DOT;
        parser->at += !is_word_char(parser->at[1]);
    } else if (c == '$') {
        term = (Operand){TERM_VARIABLE, .name = take_word(parser, 1)};
        require_declared(parser, term.name);
    } else if (take(parser, "(")) {
        term = (Operand){TERM_PIPELINE, .pipeline = parse_pipeline(parser, 1)};
        if (!take(parser, ")"))
            reject(parser, "a parenthesis is unclosed");
    } else if (is_word_char(c)) {
        term = parse_word(parser);
    } else if (c == '\'') {
        gotemplate_fail(parser->run, GOTEMPLATE_UNSUPPORTED, "it has a character constant");
    } else {
        reject(parser, c ? "an action holds a stray character" : "an action is unclosed");
    }
    return term;
}

static Operand parse_operand(Parser *parser)
{
    Operand operand = parse_term(parser);
    while (operand.kind != TERM_CONSTANT && *parser->at == '.' && is_word_char(parser->at[1]))
        PUSH(parser->arena, &operand.fields, take_word(parser, 1) + 1);
    if (*parser->at && !strchr(SPACES "|)", *parser->at) &&
        !text_starts_with(parser->at, parser->right))
        reject(parser, *parser->at == '-' ? "a name holds \"-\", so it needs `index`"
                                          : "an action holds a stray character");
    return operand;
}

/* Takes `$a, $b :=` or `$a =`, if that is what follows. */
static void parse_declaration(Parser *parser, Pipeline *pipeline, size_t most)
{
    const char *start = parser->at;
    Strings names = {0};
    do {
        skip_spaces(parser);
        if (*parser->at != '$')
            break;
        PUSH(parser->arena, &names, take_word(parser, 1));
        skip_spaces(parser);
    } while (names.count < most && take(parser, ","));
    pipeline->assigns = names.count && take(parser, "=");
    if (pipeline->assigns || (names.count && take(parser, ":=")))
        pipeline->variables = names;
    else
        parser->at = start;
}

static const Pipeline *parse_pipeline(Parser *parser, size_t most_variables)
{
    Pipeline *pipeline = NEW(parser->arena, Pipeline);
    if (!descend(parser))
        return pipeline;
    parse_declaration(parser, pipeline, most_variables);
    do {
        Operands command = {0};
        while (gotemplate_charge(parser->run, 4) && !at_close(parser) && *parser->at != '|' &&
               *parser->at != ')')
            PUSH(parser->arena, &command, parse_operand(parser));
        if (command.count)
            PUSH(parser->arena, &pipeline->commands, command);
        else if (!pipeline->commands.count || *parser->at == '|')
            reject(parser, "a value is missing");
    } while (!parser->run->problem && take(parser, "|"));
    EACH (name, pipeline->variables) {
        if (pipeline->assigns)
            require_declared(parser, name);
        else
            PUSH(parser->arena, &parser->variables, name);
    }
    parser->depth--;
    return pipeline;
}

static Ending parse_actions(Parser *parser, TemplateActions *actions);

/* From behind the keyword of an `if`, `with` or `range` to behind its `end`. */
static TemplateAction parse_control(Parser *parser, TemplateAction action)
{
    if (!descend(parser))
        return action;
    size_t scope = parser->variables.count;
    bool is_loop = action.kind == DO_RANGE;
    action.pipeline = parse_pipeline(parser, is_loop ? 2 : 1);
    close_action(parser);
    parser->loops += is_loop;
    Ending ending = parse_actions(parser, &action.body);
    parser->loops -= is_loop;
    if (ending == END_ELSE && !is_loop &&
        take_keyword(parser, action.kind == DO_IF ? "if" : "with")) {
        PUSH(parser->arena, &action.otherwise,
             parse_control(parser, (TemplateAction){.kind = action.kind}));
        ending = END_END; /* `else if` shares the one `end` */
    } else if (ending == END_ELSE) {
        close_action(parser);
        ending = parse_actions(parser, &action.otherwise);
    }
    if (ending != END_END)
        reject(parser, "an `end` is missing");
    parser->variables.count = scope;
    parser->depth--;
    return action;
}

static TemplateAction parse_action(Parser *parser)
{
    if (take_keyword(parser, "if"))
        return parse_control(parser, (TemplateAction){.kind = DO_IF});
    if (take_keyword(parser, "with"))
        return parse_control(parser, (TemplateAction){.kind = DO_WITH});
    if (take_keyword(parser, "range"))
        return parse_control(parser, (TemplateAction){.kind = DO_RANGE});
    TemplateAction action = {.kind = DO_PRINT};
    if (take_keyword(parser, "break"))
        action.kind = DO_BREAK;
    else if (take_keyword(parser, "continue"))
        action.kind = DO_CONTINUE;
    else if (take_keyword(parser, "define") || take_keyword(parser, "template") ||
             take_keyword(parser, "block"))
        gotemplate_fail(parser->run, GOTEMPLATE_UNSUPPORTED, "named templates are not evaluated");
    else
        action.pipeline = parse_pipeline(parser, 1);
    if (action.kind != DO_PRINT && !parser->loops)
        reject(parser, "`break` or `continue` stands outside a range");
    close_action(parser);
    return action;
}

/* Takes the text before the next action, and its left delimiter. False where none follows. */
static bool open_action(Parser *parser, TemplateActions *actions)
{
    const char *open = strstr(parser->at, parser->left);
    Bytes text = {parser->at, open ? (size_t)(open - parser->at) : strlen(parser->at)};
    parser->at += text.length;
    if (take(parser, parser->left) && *parser->at == '-' && is_space(parser->at[1])) {
        parser->at += 2;
        while (text.length && is_space(text.data[text.length - 1]))
            text.length--;
    }
    if (text.length)
        PUSH(parser->arena, actions, (TemplateAction){DO_TEXT, .text = text});
    return open != NULL;
}

static void skip_comment(Parser *parser)
{
    const char *end = strstr(parser->at, "*/");
    parser->at = end ? end + 2 : parser->at + strlen(parser->at);
    close_action(parser);
}

static Ending parse_actions(Parser *parser, TemplateActions *actions)
{
    while (gotemplate_charge(parser->run, 4) && open_action(parser, actions)) {
        if (take(parser, "/*")) {
            skip_comment(parser);
        } else if (take_keyword(parser, "else")) {
            return END_ELSE;
        } else if (take_keyword(parser, "end")) {
            close_action(parser);
            return END_END;
        } else {
            PUSH(parser->arena, actions, parse_action(parser));
        }
    }
    return END_TEXT;
}

bool gotemplate_parse(GoTemplateRun *run, const char *text, ParsedTemplate *parsed)
{
    Parser parser = {run, run->arena, text, .left = run->left ? run->left : "{{",
                     .right = run->right ? run->right : "}}"};
    PUSH(run->arena, &parser.variables, "$");
    *parsed = (ParsedTemplate){0};
    if (parse_actions(&parser, &parsed->actions) != END_TEXT)
        reject(&parser, "an `else` or `end` belongs to nothing");
    parsed->functions = parser.functions;
    return !run->problem;
}
