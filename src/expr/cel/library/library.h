/* The built-in functions, one table a subject. */
#ifndef EXPR_CEL_LIBRARY_LIBRARY_H
#define EXPR_CEL_LIBRARY_LIBRARY_H

#include "base/buffer.h"
#include "expr/cel/cel.h"

/* Ends with a zeroed entry. */
extern const CelLibrary cel_libraries[];

extern const CelFunction cel_operators[], cel_conversions[], cel_time_functions[],
    cel_string_functions[], cel_string_format_functions[], cel_later_string_functions[],
    cel_regex_functions[], cel_list_functions[], cel_set_functions[], cel_later_list_functions[],
    cel_includes_functions[], cel_optional_functions[], cel_math_functions[],
    cel_base64_functions[], cel_quantity_functions[], cel_url_functions[], cel_network_functions[],
    cel_semver_functions[], cel_format_functions[], cel_authorizer_functions[],
    cel_json_patch_functions[];

/* The variants of a function that parses: the value, or only whether there is one. */
enum { PARSE_VALUE, PARSE_TEST };
/* The variants of a function that compares. */
enum { ORDER_NUMBER, ORDER_IS_LESS, ORDER_IS_GREATER };

static inline CelValue cel_order_result(const CelCall *call, int order)
{
    if (call->variant == ORDER_NUMBER)
        return cel_int((order > 0) - (order < 0));
    return cel_bool(call->variant == ORDER_IS_LESS ? order < 0 : order > 0);
}

/* The result of a parsing function whose argument is not `what`: false, or an error. */
static inline CelValue cel_parse_failure(const CelCall *call, const char *what)
{
    if (call->variant == PARSE_TEST)
        return cel_bool(false);
    return cel_error(call->run, "'%s' is not %s", cel_show(call->run, call->args[0]), what);
}

static inline CelValue cel_string_from_buffer(Buffer text)
{
    return cel_string(text.text, text.length);
}

/* As string() converts; an error for what it does not take. */
CelValue cel_to_string(CelRun *run, CelValue value);
/* With `from_schema`, also what a CRD's format allows: "7d", and a date without a time. */
CelValue cel_parse_duration(CelRun *run, CelValue string, bool from_schema);
CelValue cel_parse_timestamp(CelRun *run, CelValue string, bool from_schema);
/* An error outside the years 1 to 9999. */
CelValue cel_timestamp(CelRun *run, int64_t seconds, uint32_t nanos);
CelValue cel_decode_base64(CelRun *run, CelValue string);
/* `list` in the order of `keys`, which has one for each item. */
CelValue cel_sorted(CelRun *run, CelValue list, CelValue keys);
/* The least item of a list or, with the variant CEL_GREATER, the greatest. */
CelValue cel_extreme(const CelCall *call);
/* The sum of two numbers or durations of one kind. */
CelValue cel_add(CelRun *run, CelValue a, CelValue b);
Regex *cel_compile_pattern(Arena *arena, CelValue pattern, Error *error);

#endif
