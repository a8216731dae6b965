/* A parsed template. */
#ifndef EXPR_GOTEMPLATE_SYNTAX_H
#define EXPR_GOTEMPLATE_SYNTAX_H

#include "expr/gotemplate/gotemplate.h"

typedef struct Pipeline Pipeline;

/* A term and the fields that are read from it: `$app.spec.name`. */
typedef struct {
    enum { TERM_CONSTANT, TERM_DOT, TERM_VARIABLE, TERM_FUNCTION, TERM_PIPELINE } kind;
    Node constant;
    const char *name; /* of a function, or of a variable with its "$" */
    const Pipeline *pipeline;
    Strings fields;
} Operand;

/* A function and its arguments, or one operand. */
typedef VECTOR(Operand) Operands;

struct Pipeline {
    Strings variables; /* that get its result; two only in a range */
    bool assigns;      /* with `=`, where `:=` declares */
    VECTOR(Operands) commands;
};

typedef struct TemplateAction TemplateAction;
typedef VECTOR(TemplateAction) TemplateActions;

struct TemplateAction {
    enum { DO_TEXT, DO_PRINT, DO_IF, DO_WITH, DO_RANGE, DO_BREAK, DO_CONTINUE } kind;
    Bytes text;
    const Pipeline *pipeline;
    TemplateActions body, otherwise;
};

typedef struct {
    TemplateActions actions;
    Strings functions; /* each that it names, as often as it does */
} ParsedTemplate;

/* False, with the problem set, for a text that is no template. */
bool gotemplate_parse(GoTemplateRun *run, const char *text, ParsedTemplate *parsed);

/* Keeps the first problem, and returns an empty node. */
Node gotemplate_fail(GoTemplateRun *run, GoTemplateProblem problem, const char *format, ...)
    PRINTF_LIKE(3);
/* False, with the problem set, once the limit is passed or anything else has failed. */
bool gotemplate_charge(GoTemplateRun *run, size_t cost);

#endif
