#include "expr/cel/library/library.h"

#include <math.h>

static CelValue unchanged(const CelCall *call)
{
    return call->args[0];
}

enum { CEIL, FLOOR, ROUND, TRUNC, SQRT };

static CelValue of_real(const CelCall *call)
{
    static double (*const functions[])(double) = {ceil, floor, round, trunc, sqrt};
    CelValue number = call->args[0];
    return cel_double(functions[call->variant](number.kind == CEL_DOUBLE ? number.real
                                               : number.kind == CEL_INT  ? (double)number.integer
                                                                         : (double)number.natural));
}

enum { IS_NAN, IS_INFINITE, IS_FINITE };

static CelValue classify(const CelCall *call)
{
    double real = call->args[0].real;
    return cel_bool(call->variant == (isnan(real)   ? IS_NAN
                                      : isinf(real) ? IS_INFINITE
                                                    : IS_FINITE));
}

static CelValue absolute(const CelCall *call)
{
    CelValue number = call->args[0];
    if (number.kind == CEL_DOUBLE)
        return cel_double(fabs(number.real));
    if (number.integer == INT64_MIN)
        return cel_error(call->run, "integer overflow");
    return cel_int(number.integer < 0 ? -number.integer : number.integer);
}

static CelValue sign(const CelCall *call)
{
    CelValue number = call->args[0];
    CelOrder order = cel_compare(number, cel_int(0));
    if (number.kind == CEL_DOUBLE)
        return order == CEL_UNORDERED ? number : cel_double(order);
    number.integer = order;
    return number;
}

static CelValue bitwise(const CelCall *call)
{
    CelValue result = call->args[0];
    uint64_t a = result.natural, b = call->count == 2 ? call->args[1].natural : UINT64_MAX;
    result.natural = call->variant == '&' ? a & b : call->variant == '|' ? a | b : a ^ b;
    return result;
}

static CelValue shift(const CelCall *call)
{
    CelValue result = call->args[0];
    int64_t bits = call->args[1].integer;
    if (bits < 0)
        return cel_error(call->run, "the shift is negative");
    result.natural = bits >= 64             ? 0
                     : call->variant == '<' ? result.natural << bits
                                            : result.natural >> bits;
    return result;
}

const CelFunction cel_math_functions[] = {
    {"math.least", "list<A> : A", cel_extreme, CEL_LESS},
    {"math.least", "int : int", unchanged, 0},
    {"math.least", "uint : uint", unchanged, 0},
    {"math.least", "double : double", unchanged, 0},
    {"math.greatest", "list<A> : A", cel_extreme, CEL_GREATER},
    {"math.greatest", "int : int", unchanged, 0},
    {"math.greatest", "uint : uint", unchanged, 0},
    {"math.greatest", "double : double", unchanged, 0},
    {"math.ceil", "double : double", of_real, CEIL},
    {"math.floor", "double : double", of_real, FLOOR},
    {"math.round", "double : double", of_real, ROUND},
    {"math.trunc", "double : double", of_real, TRUNC},
    {"math.sqrt", "double : double", of_real, SQRT},
    {"math.sqrt", "int : double", of_real, SQRT},
    {"math.sqrt", "uint : double", of_real, SQRT},
    {"math.isNaN", "double : bool", classify, IS_NAN},
    {"math.isInf", "double : bool", classify, IS_INFINITE},
    {"math.isFinite", "double : bool", classify, IS_FINITE},
    {"math.abs", "int : int", absolute, 0},
    {"math.abs", "uint : uint", unchanged, 0},
    {"math.abs", "double : double", absolute, 0},
    {"math.sign", "int : int", sign, 0},
    {"math.sign", "uint : uint", sign, 0},
    {"math.sign", "double : double", sign, 0},
    {"math.bitAnd", "int int : int", bitwise, '&'},
    {"math.bitAnd", "uint uint : uint", bitwise, '&'},
    {"math.bitOr", "int int : int", bitwise, '|'},
    {"math.bitOr", "uint uint : uint", bitwise, '|'},
    {"math.bitXor", "int int : int", bitwise, '^'},
    {"math.bitXor", "uint uint : uint", bitwise, '^'},
    {"math.bitNot", "int : int", bitwise, '^'},
    {"math.bitNot", "uint : uint", bitwise, '^'},
    {"math.bitShiftLeft", "int int : int", shift, '<'},
    {"math.bitShiftLeft", "uint int : uint", shift, '<'},
    {"math.bitShiftRight", "int int : int", shift, '>'},
    {"math.bitShiftRight", "uint int : uint", shift, '>'},
    {0},
};
