#include "base/duration.h"
#include "base/timestamp.h"
#include "base/utf8.h"
#include "expr/cel/library/library.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

/* The fewest digits that read back. Unless `plain`, with an exponent where Go's %g has one. */
static const char *real_text(Arena *arena, double real, bool plain)
{
    if (!isfinite(real))
        return isnan(real) ? "NaN" : real > 0 ? "+Inf" : "-Inf";
    int decimals = 0;
    const char *text = text_format(arena, "%.0e", real);
    while (strtod(text, NULL) != real)
        text = text_format(arena, "%.*e", ++decimals, real);
    int exponent = (int)strtol(strchr(text, 'e') + 1, NULL, 10);
    if (!plain && (exponent < -4 || exponent >= 6))
        return text;
    return text_format(arena, "%.*f", decimals > exponent ? decimals - exponent : 0, real);
}

CelValue cel_to_string(CelRun *run, CelValue value)
{
    Arena *arena = run->arena;
    switch (value.kind) {
    case CEL_BOOL:
        return cel_text(value.integer ? "true" : "false");
    case CEL_INT:
        return cel_text(text_from_int(arena, value.integer));
    case CEL_UINT:
        return cel_text(text_format(arena, "%" PRIu64, value.natural));
    case CEL_DOUBLE:
        cel_spend(run, 40);
        return cel_text(real_text(arena, value.real, false));
    case CEL_STRING:
        return value;
    case CEL_BYTES:
        return utf8_is_valid(cel_bytes(value)) ? cel_string(value.text, value.length)
                                               : cel_error(run, "the bytes are not UTF-8");
    case CEL_DURATION:
        return cel_text(text_concat(
            arena, real_text(arena, (double)value.integer / NANOS_PER_SECOND, true), "s", ""));
    case CEL_TIMESTAMP:
        return cel_text(
            timestamp_text(arena, (Timestamp){value.integer, (int32_t)value.length, 0}));
    default:
        return cel_error(run, "a %s cannot be made a string", cel_type_name(value));
    }
}

static CelValue to_string(const CelCall *call)
{
    return cel_to_string(call->run, call->args[0]);
}

static CelValue unchanged(const CelCall *call)
{
    return call->args[0];
}

static CelValue to_bytes(const CelCall *call)
{
    CelValue value = call->args[0];
    value.kind = CEL_BYTES;
    return value;
}

static CelValue type_of(const CelCall *call)
{
    return (CelValue){.kind = CEL_TYPE, .text = cel_type_name(call->args[0])};
}

static CelValue to_int(const CelCall *call)
{
    CelValue value = call->args[0];
    bool fits = value.kind != CEL_UINT || value.integer >= 0;
    int64_t number = value.integer;
    if (value.kind == CEL_STRING) {
        fits = text_to_int(cel_terminated(call->run, value), &number);
    } else if (value.kind == CEL_DOUBLE) {
        fits = fabs(value.real) < 0x1p63;
        number = fits ? (int64_t)value.real : 0;
    }
    return fits ? cel_int(number) : cel_parse_failure(call, "an int");
}

static CelValue to_uint(const CelCall *call)
{
    CelValue value = call->args[0];
    bool fits = value.kind != CEL_INT || value.integer >= 0;
    uint64_t number = value.natural;
    if (value.kind == CEL_STRING) {
        char *text = cel_terminated(call->run, value), *end;
        errno = 0;
        number = strtoull(text, &end, 10);
        fits = isdigit((unsigned char)*text) && !*end && !errno;
    } else if (value.kind == CEL_DOUBLE) {
        fits = value.real >= 0 && value.real < 0x1p64;
        number = fits ? (uint64_t)value.real : 0;
    }
    return fits ? cel_uint(number) : cel_parse_failure(call, "a uint");
}

static CelValue to_double(const CelCall *call)
{
    CelValue value = call->args[0];
    if (value.kind != CEL_STRING)
        return cel_double(value.kind == CEL_INT ? (double)value.integer : (double)value.natural);
    char *text = cel_terminated(call->run, value), *end;
    errno = 0;
    double real = strtod(text, &end);
    bool fits = *text && !isspace((unsigned char)*text) && !*end && !(errno && isinf(real));
    return fits ? cel_double(real) : cel_parse_failure(call, "a double");
}

static CelValue to_bool(const CelCall *call)
{
    const char *text = cel_terminated(call->run, call->args[0]);
    if (TEXT_IS_ONE_OF(text, "1", "t", "T", "true", "True", "TRUE"))
        return cel_bool(true);
    if (TEXT_IS_ONE_OF(text, "0", "f", "F", "false", "False", "FALSE"))
        return cel_bool(false);
    return cel_parse_failure(call, "a bool");
}

const CelFunction cel_conversions[] = {
    {"dyn", "A : dyn", unchanged, 0},
    {"type", "A : type", type_of, 0},
    {"bool", "bool : bool", unchanged, 0},
    {"bool", "string : bool", to_bool, CEL_CHECKS_LITERAL},
    {"bytes", "bytes : bytes", unchanged, 0},
    {"bytes", "string : bytes", to_bytes, 0},
    {"int", "int : int", unchanged, 0},
    {"int", "string : int", to_int, CEL_CHECKS_LITERAL},
    {"int", "uint : int", to_int, CEL_CHECKS_LITERAL},
    {"int", "double : int", to_int, CEL_CHECKS_LITERAL},
    {"int", "duration : int", to_int, CEL_CHECKS_LITERAL},
    {"int", "timestamp : int", to_int, CEL_CHECKS_LITERAL},
    {"uint", "uint : uint", unchanged, 0},
    {"uint", "string : uint", to_uint, CEL_CHECKS_LITERAL},
    {"uint", "int : uint", to_uint, CEL_CHECKS_LITERAL},
    {"uint", "double : uint", to_uint, CEL_CHECKS_LITERAL},
    {"double", "double : double", unchanged, 0},
    {"double", "string : double", to_double, CEL_CHECKS_LITERAL},
    {"double", "int : double", to_double, CEL_CHECKS_LITERAL},
    {"double", "uint : double", to_double, CEL_CHECKS_LITERAL},
    {"string", "string : string", unchanged, 0},
    {"string", "int : string", to_string, CEL_CHECKS_LITERAL},
    {"string", "uint : string", to_string, CEL_CHECKS_LITERAL},
    {"string", "double : string", to_string, CEL_CHECKS_LITERAL},
    {"string", "bool : string", to_string, CEL_CHECKS_LITERAL},
    {"string", "bytes : string", to_string, CEL_CHECKS_LITERAL},
    {"string", "duration : string", to_string, CEL_CHECKS_LITERAL},
    {"string", "timestamp : string", to_string, CEL_CHECKS_LITERAL},
    {"duration", "duration : duration", unchanged, 0},
    {"timestamp", "timestamp : timestamp", unchanged, 0},
    {0},
};
