/* Kyverno's arithmetic on numbers, quantities and durations. */
#include "base/duration.h"
#include "doc/edit.h"
#include "expr/jmespath/function.h"
#include "kube/quantity.h"

#include <math.h>

#define BILLION 1e9L

typedef enum { UNIT_NONE, UNIT_NUMBER, UNIT_QUANTITY, UNIT_DURATION } Unit;

/* Quantities and durations count billionths, which a long double holds with all their digits. */
typedef struct {
    Unit unit;
    long double amount;
    QuantityFormat format;
} Operand;

/* "5m" is a quantity, as in Kyverno. */
static Operand operand_of(const Call *call, Node node)
{
    Quantity quantity;
    int64_t nanos;
    if (node_is_number(node))
        return (Operand){.unit = UNIT_NUMBER, .amount = node_float(node, 0)};
    if (node_is_string(node) && quantity_parse(node_text(node), &quantity))
        return (Operand){UNIT_QUANTITY, (long double)quantity.nanos, quantity.format};
    if (node_is_string(node) && duration_parse(node_text(node), &nanos))
        return (Operand){.unit = UNIT_DURATION, .amount = (long double)nanos};
    call_bad_argument(call, node, "it is no number, quantity or duration");
    return (Operand){0};
}

static Node result(const Call *call, Operand like, long double amount)
{
    if (like.unit == UNIT_NUMBER)
        return call_number(call, (double)amount);
    if (fabsl(amount) > (like.unit == UNIT_DURATION ? 9e18L : 9e27L))
        return call_number(call, INFINITY);
    if (like.unit == UNIT_DURATION)
        return node_from_text(call->arena, duration_text(call->arena, llroundl(amount)));
    Quantity quantity = {(Nanos)roundl(amount), like.format};
    return node_from_text(call->arena, quantity_text(call->arena, quantity));
}

static Node mismatch(const Call *call)
{
    return jmespath_fail(call->search, JMESPATH_INVALID_TYPE,
                         "%s() cannot mix numbers, quantities and durations like this", call->name);
}

static Node add_scaled(const Call *call, Node first, Node second, int sign)
{
    Operand a = operand_of(call, first), b = operand_of(call, second);
    if (!a.unit || a.unit != b.unit)
        return mismatch(call);
    return result(call, a.amount != 0 ? a : b, a.amount + sign * b.amount);
}

static Node add(const Call *call)
{
    return add_scaled(call, call->arguments[0], call->arguments[1], 1);
}

static Node subtract(const Call *call)
{
    return add_scaled(call, call->arguments[0], call->arguments[1], -1);
}

/* Kyverno's dialect sums quantities and durations too, but refuses an empty list. */
static Node sum(const Call *call)
{
    Node list = call->arguments[0], total = node_at(list, 0);
    if (!call->search->kyverno) {
        total = node_from_int(call->arena, 0);
        EACH_ITEM (item, list)
            total = node_is_number(item) ? add_scaled(call, total, item, 1) : mismatch(call);
        return total;
    }
    for (size_t i = 1; i < node_count(list); i++)
        total = add_scaled(call, total, node_at(list, i), 1);
    return node_exists(total) ? total : call_bad_argument(call, list, "it is empty");
}

static Node multiply(const Call *call)
{
    Operand a = operand_of(call, call->arguments[0]), b = operand_of(call, call->arguments[1]);
    if (!a.unit || !b.unit || (a.unit != UNIT_NUMBER && b.unit != UNIT_NUMBER))
        return mismatch(call);
    Operand like = a.unit == UNIT_NUMBER ? b : a;
    long double product = a.amount * b.amount;
    /* A double has too few digits for a large quantity's billionths, so drop the noise. */
    if (like.unit == UNIT_QUANTITY && fabsl(product) > 1e15L)
        product = roundl(product / 1e6L) * 1e6L;
    return result(call, like, product);
}

/* The place value of the last digit that a quantity or number is written with, in billionths. */
static long double last_place(long double billionths)
{
    long double place = BILLION;
    while (place > 1 && fmodl(roundl(billionths), place) != 0)
        place /= 10;
    return place;
}

static Node divide(const Call *call)
{
    Operand a = operand_of(call, call->arguments[0]), b = operand_of(call, call->arguments[1]);
    if (!a.unit || (a.unit != b.unit && b.unit != UNIT_NUMBER))
        return mismatch(call);
    if (b.amount == 0)
        return call_bad_argument(call, call->arguments[1], "it divides by zero");
    if (a.unit == b.unit)
        return call_number(call, (double)a.amount / (double)b.amount);
    long double quotient = a.amount / b.amount;
    if (a.unit == UNIT_QUANTITY) {
        long double place =
            last_place(a.amount) < BILLION ? fminl(last_place(a.amount), 1e6L) : BILLION;
        place = fminl(place, last_place(b.amount * BILLION));
        quotient = truncl(roundl(quotient) / place) * place;
    }
    return result(call, a, quotient);
}

static Node modulo(const Call *call)
{
    Operand a = operand_of(call, call->arguments[0]), b = operand_of(call, call->arguments[1]);
    if (!a.unit || a.unit != b.unit)
        return mismatch(call);
    long double whole = a.unit == UNIT_QUANTITY ? BILLION : 1;
    if (fmodl(a.amount, whole) != 0)
        return call_bad_argument(call, call->arguments[0], "it is not whole");
    if (fmodl(b.amount, whole) != 0 || b.amount == 0)
        return call_bad_argument(call, call->arguments[1], "it is zero or not whole");
    return result(call, a, fmodl(a.amount, b.amount));
}

static Node round_to_places(const Call *call)
{
    int64_t places = node_int(call->arguments[1], -1);
    if (places < 0)
        return call_bad_argument(call, call->arguments[1], "it is no number of places");
    double shift = pow(10, (double)places);
    return call_number(call, round(node_float(call->arguments[0], 0) * shift) / shift);
}

const JmespathFunction jmespath_arithmetic_functions[] = {
    {"add", add, {ANYTHING, ANYTHING}, 0},
    {"divide", divide, {ANYTHING, ANYTHING}, 0},
    {"modulo", modulo, {ANYTHING, ANYTHING}, 0},
    {"multiply", multiply, {ANYTHING, ANYTHING}, 0},
    {"round", round_to_places, {A_NUMBER, A_NUMBER}, 0},
    {"subtract", subtract, {ANYTHING, ANYTHING}, 0},
    {"sum", sum, {A_LIST}, 0},
    {0},
};
