/* A lower bound on the API server's estimate of an expression's worst cost, so that what is over a
 * limit here is over it there. */
#include "expr/cel/syntax.h"

/* Only what is selected from a variable has the size that its type states. */
static double size_of(const Expr *expr)
{
    if (expr->kind == EXPR_CONSTANT)
        return expr->value.kind == CEL_LIST || expr->value.kind == CEL_STRING ? expr->value.length
                                                                              : 0;
    bool selected =
        expr->kind == EXPR_VARIABLE || expr->kind == EXPR_LOCAL || expr->kind == EXPR_SELECT;
    return selected ? (double)expr->type->max_size : 0;
}

static double cost_of_call(const Expr *call)
{
    if (!call->operands.count)
        return 0;
    double first = size_of(operand(call, 0));
    double second = call->operands.count > 1 ? size_of(operand(call, 1)) : 0;
    if (TEXT_IS_ONE_OF(call->name, ".matches", "matches", ".find", ".findAll"))
        return first / 10 * (second / 4);
    if (text_equal(call->name, ".contains"))
        return first / 10 * (second / 10);
    if (text_equal(call->name, "in") && operand(call, 1)->type->kind == CEL_LIST)
        return second;
    if (TEXT_IS_ONE_OF(call->name, "==", "!=", "<", "<=", ">", ">="))
        return (first < second ? first : second) / 10;
    if (TEXT_IS_ONE_OF(call->name, ".lowerAscii", ".upperAscii", ".substring", ".trim", ".replace",
                       ".split", "url", "ip", "isIP", "cidr", "isCIDR", "quantity", "isQuantity"))
        return first / 10;
    return TEXT_IS_ONE_OF(call->name, ".startsWith", ".endsWith") ? 0 : 1;
}

double cel_estimate(const CelProgram *program)
{
    enum { LOOP_OVERHEAD = 2 };
    double first = 0, rest = 0, dearest = 0;
    EACH (inner, program->operands) {
        double cost = cel_estimate(inner);
        *(inner_at.index ? &rest : &first) += cost;
        if (inner_at.index && cost > dearest)
            dearest = cost;
    }
    switch (program->kind) {
    case EXPR_LOOP:
        return first + size_of(operand(program, 0)) * (rest + LOOP_OVERHEAD);
    case EXPR_CHOICE:
        return first + dearest;
    case EXPR_CALL:
        return first + rest + cost_of_call(program);
    case EXPR_VARIABLE:
    case EXPR_LOCAL:
        return 1;
    default:
        return first + rest;
    }
}
