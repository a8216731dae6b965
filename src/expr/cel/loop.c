/* The comprehensions. */
#include "expr/cel/library/library.h"
#include "expr/cel/syntax.h"

/* Binds the loop's variables to one item or entry. */
static inline void enter(CelRun *run, const Expr *loop, CelValue range, size_t index)
{
    CelValue *locals = run->locals + loop->slot;
    if (range.kind == CEL_MAP)
        locals[0] = cel_key(range, index);
    else
        locals[0] = loop->two_variables ? cel_int((int64_t)index) : cel_item(run, range, index);
    if (loop->two_variables)
        locals[1] = cel_item(run, range, index);
}

static inline CelValue test(CelRun *run, const Expr *loop, const Expr *condition)
{
    CelValue value = cel_step(run, condition);
    return value.kind == CEL_BOOL ? value : cel_no_overload(run, loop->name, &value, 1);
}

/* all() and exists() absorb failures as && and || do. */
static CelValue quantify(CelRun *run, const Expr *loop, CelValue range)
{
    bool decisive = loop->macro == MACRO_EXISTS;
    CelValue result = cel_bool(!decisive);
    for (size_t i = 0; i < range.length && cel_spend(run, 1); i++) {
        enter(run, loop, range, i);
        CelValue term = test(run, loop, operand(loop, 1));
        if (term.kind == CEL_BOOL && term.integer == decisive)
            return term;
        if (term.kind == CEL_UNKNOWN || (term.kind == CEL_ERROR && result.kind == CEL_BOOL))
            result = term;
    }
    return result;
}

static CelValue add_entries(CelRun *run, const Expr *loop, CelValues *pairs, CelValue map)
{
    if (map.kind != CEL_MAP)
        return cel_no_overload(run, loop->name, &map, 1);
    CelValue failure = {0};
    for (size_t i = 0; i < map.length && !failure.kind && cel_spend(run, 2); i++)
        failure = cel_add_entry(run, pairs, cel_key(map, i), cel_item(run, map, i));
    return failure;
}

/* Adds what the present item gives to `results`. Returns a failure, or anything else. */
static CelValue collect(CelRun *run, const Expr *loop, CelValues *results)
{
    bool only_tests = loop->macro == MACRO_FILTER || loop->macro == MACRO_EXISTS_ONE;
    CelValue first = run->locals[loop->slot];
    if (only_tests || loop->operands.count == 3) {
        CelValue wanted = test(run, loop, operand(loop, only_tests ? 1 : 2));
        if (!cel_is_true(wanted))
            return wanted;
    }
    CelValue value = only_tests ? first : cel_step(run, operand(loop, 1));
    if (cel_failed(value))
        return value;
    if (loop->macro == MACRO_TO_MAP)
        return cel_add_entry(run, results, first, value);
    if (loop->macro == MACRO_TO_ENTRIES)
        return add_entries(run, loop, results, value);
    PUSH(run->arena, results, value);
    return value;
}

CelValue cel_loop(CelRun *run, const Expr *loop)
{
    CelValue range = cel_step(run, operand(loop, 0));
    if (range.kind != CEL_LIST && (range.kind != CEL_MAP || loop->macro == MACRO_SORT_BY))
        return cel_no_overload(run, loop->name, &range, 1);
    if (loop->macro == MACRO_ALL || loop->macro == MACRO_EXISTS)
        return quantify(run, loop, range);

    CelValues results = {0};
    for (size_t i = 0; i < range.length; i++) {
        enter(run, loop, range, i);
        CelValue outcome = cel_spend(run, 2) ? collect(run, loop, &results) : cel_give_up(run);
        if (cel_failed(outcome))
            return outcome;
    }
    switch (loop->macro) {
    case MACRO_EXISTS_ONE:
        return cel_bool(results.count == 1);
    case MACRO_TO_MAP:
    case MACRO_TO_ENTRIES:
        return cel_map(results);
    case MACRO_SORT_BY:
        return cel_sorted(run, range, cel_list(results));
    default:
        return cel_list(results);
    }
}
