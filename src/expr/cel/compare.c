#include "expr/cel/value.h"

#include <math.h>

#define ORDER_OF(a, b) ((a) < (b) ? CEL_LESS : (a) > (b) ? CEL_GREATER : CEL_EQUAL)

__extension__ typedef __int128 Wide;

static bool is_number(CelValue value)
{
    return value.kind == CEL_INT || value.kind == CEL_UINT || value.kind == CEL_DOUBLE;
}

static Wide widened(CelValue whole)
{
    return whole.kind == CEL_INT ? (Wide)whole.integer : (Wide)whole.natural;
}

static CelOrder compare_numbers(CelValue a, CelValue b)
{
    if (a.kind != CEL_DOUBLE && b.kind != CEL_DOUBLE)
        return ORDER_OF(widened(a), widened(b));
    double x = a.kind == CEL_DOUBLE ? a.real : (double)widened(a);
    double y = b.kind == CEL_DOUBLE ? b.real : (double)widened(b);
    return isnan(x) || isnan(y) ? CEL_UNORDERED : ORDER_OF(x, y);
}

static CelOrder compare_bytes(Bytes a, Bytes b)
{
    size_t shared = a.length < b.length ? a.length : b.length;
    int order = shared ? memcmp(a.data, b.data, shared) : 0;
    return order ? ORDER_OF(order, 0) : ORDER_OF(a.length, b.length);
}

CelOrder cel_compare(CelValue a, CelValue b)
{
    if (is_number(a) && is_number(b))
        return compare_numbers(a, b);
    if (a.kind != b.kind)
        return CEL_UNORDERED;
    switch (a.kind) {
    case CEL_STRING:
    case CEL_BYTES:
        return compare_bytes(cel_bytes(a), cel_bytes(b));
    case CEL_BOOL:
    case CEL_DURATION:
    case CEL_TIMESTAMP:
        return a.integer != b.integer ? ORDER_OF(a.integer, b.integer)
                                      : ORDER_OF(a.length, b.length);
    default:
        return CEL_UNORDERED;
    }
}

static bool equal(CelRun *run, CelValue a, CelValue b, int depth);

static bool holds(CelRun *run, CelValue list, CelValue wanted, int depth)
{
    for (size_t i = 0; i < list.length && cel_spend(run, 1); i++)
        if (equal(run, cel_item(run, list, i), wanted, depth))
            return true;
    return false;
}

static bool containers_equal(CelRun *run, CelValue a, CelValue b, int depth)
{
    bool unordered = a.storage == CEL_IN_TYPED_NODE && a.typed->type->unordered;
    if (depth > CEL_MAX_VALUE_DEPTH)
        cel_give_up(run);
    if (a.length != b.length)
        return false;
    for (size_t i = 0; i < a.length && cel_spend(run, 1); i++) {
        CelValue item = cel_item(run, a, i);
        if (a.kind == CEL_MAP) {
            CelValue other = cel_find(run, b, cel_key(a, i));
            if (!equal(run, item, other, depth) &&
                !(item.kind == CEL_NULL && !other.kind && b.storage == CEL_IN_TYPED_NODE))
                return false;
        } else if (!equal(run, item, cel_item(run, b, i), depth) &&
                   !(unordered && holds(run, b, item, depth))) {
            return false;
        }
    }
    return true;
}

static bool equal(CelRun *run, CelValue a, CelValue b, int depth)
{
    while (a.kind == CEL_OPTIONAL && b.kind == CEL_OPTIONAL) {
        if (!a.held || !b.held)
            return a.held == b.held;
        a = cel_unwrap(a);
        b = cel_unwrap(b);
    }
    if (a.kind != b.kind)
        return cel_compare(a, b) == CEL_EQUAL;
    switch (a.kind) {
    case CEL_NULL:
        return true;
    case CEL_STRING:
    case CEL_BYTES:
        return a.length == b.length && cel_spend(run, a.length / 100) &&
               compare_bytes(cel_bytes(a), cel_bytes(b)) == CEL_EQUAL;
    case CEL_TYPE:
        return text_equal(a.text, b.text);
    case CEL_OPAQUE:
        return text_equal(a.opaque->type_name, b.opaque->type_name) &&
               compare_bytes(a.opaque->identity, b.opaque->identity) == CEL_EQUAL;
    case CEL_LIST:
    case CEL_MAP:
        return containers_equal(run, a, b, depth + 1);
    default:
        return cel_compare(a, b) == CEL_EQUAL;
    }
}

bool cel_equal(CelRun *run, CelValue a, CelValue b)
{
    return equal(run, a, b, 0);
}

bool cel_contains(CelRun *run, CelValue list, CelValue wanted)
{
    return holds(run, list, wanted, 0);
}
