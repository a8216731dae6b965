#include "kube/quantity.h"
#include "expr/cel/library/library.h"

#define QUANTITY "kubernetes.Quantity"

typedef struct {
    CelOpaque opaque;
    Quantity quantity;
    bool has_fractional_scale; /* as in 1000m, which is why isInteger() is false of it */
} Boxed;

static CelValue box(CelRun *run, Quantity quantity, bool has_fractional_scale)
{
    Boxed *boxed = NEW(run->arena, Boxed);
    *boxed = (Boxed){{QUANTITY, {(const char *)&boxed->quantity, sizeof(Nanos)}},
                     quantity,
                     has_fractional_scale};
    return cel_opaque(&boxed->opaque);
}

static Quantity argument(const CelCall *call, size_t index)
{
    CelValue value = call->args[index];
    return value.kind == CEL_INT ? quantity_from_int(value.integer)
                                 : ((const Boxed *)value.opaque)->quantity;
}

static bool has_fractional_scale(const CelCall *call, size_t index)
{
    CelValue value = call->args[index];
    return value.kind == CEL_OPAQUE && ((const Boxed *)value.opaque)->has_fractional_scale;
}

/* Whether the last digit counts less than 1, as in 1000m, or the text is like 1.5Gi. */
static bool is_written_with_fractional_scale(Arena *arena, const char *text)
{
    size_t length = strspn(text, "+-0123456789.");
    const char *point = memchr(text, '.', length);
    int decimals = point ? (int)(text + length - point - 1) : 0;
    Quantity unit;
    if (decimals && text_ends_with(text, "i"))
        return true;
    return quantity_parse(
               text_format(arena, "%s%0*d%s", decimals ? "0." : "", decimals, 1, text + length),
               &unit) &&
           !quantity_is_whole(unit);
}

static CelValue parse(const CelCall *call)
{
    const char *text = cel_terminated(call->run, call->args[0]);
    Quantity quantity;
    if (!quantity_parse(text, &quantity))
        return cel_parse_failure(call, "a quantity");
    return call->variant == PARSE_TEST
               ? cel_bool(true)
               : box(call->run, quantity, is_written_with_fractional_scale(call->run->arena, text));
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
    bool exact =
        !has_fractional_scale(call, 0) && quantity_compare(quantity, quantity_from_int(units)) == 0;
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
    return box(call->run, quantity_add(argument(call, 0), argument(call, 1)),
               has_fractional_scale(call, 0) || has_fractional_scale(call, 1));
}

static CelValue subtract(const CelCall *call)
{
    return box(call->run, quantity_subtract(argument(call, 0), argument(call, 1)),
               has_fractional_scale(call, 0) || has_fractional_scale(call, 1));
}

const CelFunction cel_quantity_functions[] = {
    {"quantity", "string : " QUANTITY, parse, PARSE_VALUE},
    {"isQuantity", "string : bool", parse, PARSE_TEST},
    {"sign", QUANTITY " : int", sign, 0},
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
