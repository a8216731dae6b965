#include "base/duration.h"
#include "base/utf8.h"
#include "expr/cel/library/library.h"

__extension__ typedef __int128 Wide;

static CelValue equals(const CelCall *call)
{
    return cel_bool(cel_equal(call->run, call->args[0], call->args[1]) == call->variant);
}

enum { BELOW = 1, LEVEL = 2, ABOVE = 4 };

static CelValue ordered(const CelCall *call)
{
    CelValue a = call->args[0], b = call->args[1];
    CelOrder order = cel_compare(a, b);
    if (order != CEL_UNORDERED)
        return cel_bool(call->variant & 1 << (order - CEL_LESS));
    return cel_error(call->run, "%s and %s have no order", cel_type_name(a), cel_type_name(b));
}

static CelValue negated(const CelCall *call)
{
    CelValue value = call->args[0];
    if (value.kind == CEL_BOOL)
        return cel_bool(!value.integer);
    if (value.kind == CEL_DOUBLE)
        return cel_double(-value.real);
    if (value.integer == INT64_MIN)
        return cel_error(call->run, "integer overflow");
    value.integer = -value.integer;
    return value;
}

static CelValue whole_arithmetic(CelRun *run, int symbol, CelValue a, CelValue b)
{
    bool natural = a.kind == CEL_UINT;
    Wide x = natural ? (Wide)a.natural : a.integer, y = natural ? (Wide)b.natural : b.integer;
    Wide result;
    bool overflow = false;
    if (symbol == '*') {
        overflow = __builtin_mul_overflow(a.natural, b.natural, &a.natural) && natural;
        result = overflow ? 0 : x * y;
    } else if (symbol == '+' || symbol == '-') {
        result = symbol == '+' ? x + y : x - y;
    } else if (y) {
        overflow = x == INT64_MIN && y == -1;
        result = symbol == '/' ? x / y : x % y;
    } else {
        return cel_error(run, "%s by zero", symbol == '/' ? "division" : "modulus");
    }
    if (overflow || (natural ? result != (uint64_t)result : result != (int64_t)result))
        return cel_error(run, "integer overflow");
    return (CelValue){.kind = a.kind, .natural = (uint64_t)result};
}

static CelValue compute(CelRun *run, int symbol, CelValue a, CelValue b)
{
    if (a.kind != CEL_DOUBLE)
        return whole_arithmetic(run, symbol, a, b);
    return cel_double(symbol == '+'   ? a.real + b.real
                      : symbol == '-' ? a.real - b.real
                      : symbol == '*' ? a.real * b.real
                                      : a.real / b.real);
}

static CelValue arithmetic(const CelCall *call)
{
    return compute(call->run, call->variant, call->args[0], call->args[1]);
}

CelValue cel_add(CelRun *run, CelValue a, CelValue b)
{
    bool addable = (a.kind >= CEL_INT && a.kind <= CEL_DOUBLE) || a.kind == CEL_DURATION;
    if (a.kind != b.kind || !addable)
        return cel_error(run, "%s cannot be added to %s", cel_type_name(b), cel_type_name(a));
    return compute(run, '+', a, b);
}

static Wide nanos_of(CelValue time)
{
    return time.kind == CEL_DURATION ? time.integer
                                     : (Wide)time.integer * NANOS_PER_SECOND + time.length;
}

static CelValue time_arithmetic(const CelCall *call)
{
    CelValue a = call->args[0], b = call->args[1];
    Wide nanos = nanos_of(a) + (call->variant == '+' ? nanos_of(b) : -nanos_of(b));
    if (a.kind == b.kind)
        return nanos == (int64_t)nanos ? (CelValue){.kind = CEL_DURATION, .integer = (int64_t)nanos}
                                       : cel_error(call->run, "the duration is out of range");
    Wide fraction = (nanos % NANOS_PER_SECOND + NANOS_PER_SECOND) % NANOS_PER_SECOND;
    return cel_timestamp(call->run, (int64_t)((nanos - fraction) / NANOS_PER_SECOND),
                         (uint32_t)fraction);
}

static CelValue joined_text(const CelCall *call)
{
    CelValue a = call->args[0], b = call->args[1];
    size_t length = (size_t)a.length + b.length;
    if (!cel_spend_bytes(call->run, length))
        return cel_give_up(call->run);
    char *text = arena_bytes(call->run->arena, length);
    memcpy(text, a.text, a.length);
    memcpy(text + a.length, b.text, b.length);
    return (CelValue){.kind = a.kind, .length = (uint32_t)length, .text = text};
}

static CelValue joined_lists(const CelCall *call)
{
    CelRun *run = call->run;
    CelValue a = call->args[0], b = call->args[1];
    size_t count = (size_t)a.length + b.length;
    if (!a.length || !b.length)
        return a.length ? a : b;
    if (!cel_spend(run, count))
        return cel_give_up(run);
    CelValue *items = NEW_ARRAY(run->arena, CelValue, count);
    for (size_t i = 0; i < count; i++)
        items[i] = i < a.length ? cel_item(run, a, i) : cel_item(run, b, i - a.length);
    run->saw_unknown = NULL; /* an unknown item does not make the whole list unknown */
    return cel_list((CelValues){items, count, count});
}

static CelValue in_list(const CelCall *call)
{
    bool found = cel_contains(call->run, call->args[1], call->args[0]);
    if (found)
        call->run->saw_unknown = NULL;
    return cel_bool(found);
}

static CelValue in_map(const CelCall *call)
{
    CelValue found = cel_find(call->run, call->args[1], call->args[0]);
    call->run->saw_unknown = NULL; /* the key is there, whatever its value */
    return cel_bool(found.kind != CEL_UNSET);
}

static CelValue size(const CelCall *call)
{
    CelValue value = call->args[0];
    return cel_int(value.kind == CEL_STRING ? (int64_t)utf8_count(cel_bytes(value)) : value.length);
}

/* clang-format off */
#define ORDERING(symbol, orders) \
    {symbol, "int int : bool", ordered, orders}, \
    {symbol, "int uint : bool", ordered, orders}, \
    {symbol, "int double : bool", ordered, orders}, \
    {symbol, "uint int : bool", ordered, orders}, \
    {symbol, "uint uint : bool", ordered, orders}, \
    {symbol, "uint double : bool", ordered, orders}, \
    {symbol, "double int : bool", ordered, orders}, \
    {symbol, "double uint : bool", ordered, orders}, \
    {symbol, "double double : bool", ordered, orders}, \
    {symbol, "bool bool : bool", ordered, orders}, \
    {symbol, "string string : bool", ordered, orders}, \
    {symbol, "bytes bytes : bool", ordered, orders}, \
    {symbol, "duration duration : bool", ordered, orders}, \
    {symbol, "timestamp timestamp : bool", ordered, orders}

#define ARITHMETIC(symbol, variant) \
    {symbol, "int int : int", arithmetic, variant}, \
    {symbol, "uint uint : uint", arithmetic, variant}, \
    {symbol, "double double : double", arithmetic, variant}

#define SIZE(name) \
    {name, "list<A> : int", size, 0}, \
    {name, "string : int", size, 0}, \
    {name, "map<A,B> : int", size, 0}, \
    {name, "bytes : int", size, 0}
/* clang-format on */

const CelFunction cel_operators[] = {
    {"==", "A A : bool", equals, true},
    {"!=", "A A : bool", equals, false},
    {"!", "bool : bool", negated, 0},
    {"-", "int : int", negated, 0},
    {"-", "double : double", negated, 0},
    ORDERING("<", BELOW),
    ORDERING("<=", BELOW | LEVEL),
    ORDERING(">", ABOVE),
    ORDERING(">=", ABOVE | LEVEL),
    {"+", "string string : string", joined_text, 0},
    {"+", "list<A> list<A> : list<A>", joined_lists, 0},
    {"+", "bytes bytes : bytes", joined_text, 0},
    ARITHMETIC("+", '+'),
    ARITHMETIC("-", '-'),
    ARITHMETIC("*", '*'),
    ARITHMETIC("/", '/'),
    {"%", "int int : int", arithmetic, '%'},
    {"%", "uint uint : uint", arithmetic, '%'},
    {"+", "duration duration : duration", time_arithmetic, '+'},
    {"+", "timestamp duration : timestamp", time_arithmetic, '+'},
    {"+", "duration timestamp : timestamp", time_arithmetic, '+'},
    {"-", "duration duration : duration", time_arithmetic, '-'},
    {"-", "timestamp duration : timestamp", time_arithmetic, '-'},
    {"-", "timestamp timestamp : duration", time_arithmetic, '-'},
    {"in", "A list<A> : bool", in_list, 0},
    {"in", "A map<A,B> : bool", in_map, 0},
    SIZE("size"),
    SIZE(".size"),
    {0},
};
