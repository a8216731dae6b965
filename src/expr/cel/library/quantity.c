#include "kube/quantity.h"
#include "expr/cel/library/library.h"

#define QUANTITY "kubernetes.Quantity"

typedef struct {
    CelOpaque opaque;
    Quantity quantity;
} Boxed;

static CelValue box(CelRun *run, Quantity quantity)
{
    Boxed *boxed = NEW(run->arena, Boxed);
    *boxed = (Boxed){{QUANTITY, {(const char *)&boxed->quantity, sizeof(Nanos)}}, quantity};
    return cel_opaque(&boxed->opaque);
}

static Quantity argument(const CelCall *call, size_t index)
{
    CelValue value = call->args[index];
    return value.kind == CEL_INT ? quantity_from_int(value.integer)
                                 : ((const Boxed *)value.opaque)->quantity;
}

static CelValue parse(const CelCall *call)
{
    Quantity quantity;
    if (!quantity_parse(cel_terminated(call->run, call->args[0]), &quantity))
        return cel_unparsed(call, "a quantity");
    return call->variant == PARSE_TEST ? cel_bool(true) : box(call->run, quantity);
}

static CelValue compare(const CelCall *call)
{
    return cel_order_result(call, quantity_compare(argument(call, 0), argument(call, 1)));
}

static CelValue sign(const CelCall *call)
{
    return cel_int(quantity_sign(argument(call, 0)));
}

static CelValue as_integer(const CelCall *call)
{
    Quantity quantity = argument(call, 0);
    int64_t units = quantity_units(quantity);
    bool exact = quantity_compare(quantity, quantity_from_int(units)) == 0;
    if (call->variant == PARSE_TEST)
        return cel_bool(exact);
    return exact ? cel_int(units)
                 : cel_error(call->run, "%s is not an int",
                             quantity_text(call->run->arena, quantity));
}

static CelValue as_float(const CelCall *call)
{
    return cel_double(quantity_float(argument(call, 0)));
}

static CelValue add(const CelCall *call)
{
    return box(call->run, quantity_add(argument(call, 0), argument(call, 1)));
}

static CelValue subtract(const CelCall *call)
{
    return box(call->run, quantity_subtract(argument(call, 0), argument(call, 1)));
}

const CelFunction cel_quantity_functions[] = {
    {"quantity", "string : " QUANTITY, parse, PARSE_VALUE},
    {"isQuantity", "string : bool", parse, PARSE_TEST},
    {"sign", QUANTITY " : int", sign, 0},
    {".sign", QUANTITY " : int", sign, 0},
    {".compareTo", QUANTITY " " QUANTITY " : int", compare, ORDER_NUMBER},
    {".isLessThan", QUANTITY " " QUANTITY " : bool", compare, ORDER_IS_LESS},
    {".isGreaterThan", QUANTITY " " QUANTITY " : bool", compare, ORDER_IS_GREATER},
    {".asInteger", QUANTITY " : int", as_integer, PARSE_VALUE},
    {".isInteger", QUANTITY " : bool", as_integer, PARSE_TEST},
    {".asApproximateFloat", QUANTITY " : double", as_float, 0},
    {".add", QUANTITY " " QUANTITY " : " QUANTITY, add, 0},
    {".add", QUANTITY " int : " QUANTITY, add, 0},
    {".sub", QUANTITY " " QUANTITY " : " QUANTITY, subtract, 0},
    {".sub", QUANTITY " int : " QUANTITY, subtract, 0},
    {0},
};
