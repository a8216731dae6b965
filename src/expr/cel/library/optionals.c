#include "expr/cel/library/library.h"

static CelValue some(const CelCall *call)
{
    return cel_some(call->run, call->args[0]);
}

static CelValue none(const CelCall *call)
{
    (void)call;
    return cel_none();
}

static bool is_zero(CelValue value)
{
    switch (value.kind) {
    case CEL_STRING:
    case CEL_BYTES:
    case CEL_LIST:
    case CEL_MAP:
        return !value.length;
    case CEL_DOUBLE:
        return value.real == 0;
    default:
        return value.kind <= CEL_DURATION && !value.integer;
    }
}

static CelValue some_unless_zero(const CelCall *call)
{
    return is_zero(call->args[0]) ? cel_none() : some(call);
}

static CelValue has_value(const CelCall *call)
{
    return cel_bool(call->args[0].held != CEL_UNSET);
}

static CelValue value(const CelCall *call)
{
    return call->args[0].held ? cel_unwrap(call->args[0])
                              : cel_error(call->run, "the optional has no value");
}

enum { FIRST, LAST };

static CelValue end_of(const CelCall *call)
{
    CelValue list = call->args[0];
    if (!list.length)
        return cel_none();
    return cel_some(call->run,
                    cel_item(call->run, list, call->variant == LAST ? list.length - 1 : 0));
}

static CelValue unwrap(const CelCall *call)
{
    CelValues present = {0};
    EACH (item, cel_items(call->run, call->args[0])) {
        if (item.kind != CEL_OPTIONAL)
            return cel_error(call->run, "a %s is no optional", cel_type_name(item));
        if (item.held)
            PUSH(call->run->arena, &present, cel_unwrap(item));
    }
    return cel_list(present);
}

const CelFunction cel_optional_functions[] = {
    {"optional.of", "A : optional<A>", some, 0},
    {"optional.ofNonZeroValue", "A : optional<A>", some_unless_zero, 0},
    {"optional.none", ": optional<A>", none, 0},
    {"optional.unwrap", "list<optional<A>> : list<A>", unwrap, 0},
    {".unwrapOpt", "list<optional<A>> : list<A>", unwrap, 0},
    {".hasValue", "optional<A> : bool", has_value, 0},
    {".value", "optional<A> : A", value, 0},
    {".first", "list<A> : optional<A>", end_of, FIRST},
    {".last", "list<A> : optional<A>", end_of, LAST},
    /* These rows only give types: EXPR_FALLBACK evaluates the argument lazily. */
    {".or", "optional<A> optional<A> : optional<A>", NULL, 0},
    {".orValue", "optional<A> A : A", NULL, 0},
    {0},
};
