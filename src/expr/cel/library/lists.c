/* Lists, and lists taken as sets. */
#include "expr/cel/library/library.h"

static CelValue unordered(CelRun *run)
{
    return cel_error(run, "the items of the list have no order");
}

static CelValue is_sorted(const CelCall *call)
{
    CelValues items = cel_items(call->run, call->args[0]);
    for (size_t i = 1; i < items.count; i++) {
        CelOrder order = cel_compare(items.items[i - 1], items.items[i]);
        if (order >= CEL_GREATER)
            return order == CEL_GREATER ? cel_bool(false) : unordered(call->run);
    }
    return cel_bool(true);
}

CelValue cel_extreme(const CelCall *call)
{
    CelValue best = {0};
    EACH (item, cel_items(call->run, call->args[0])) {
        CelOrder order = cel_compare(item, best.kind ? best : item);
        if (order == CEL_UNORDERED)
            return unordered(call->run);
        if (!best.kind || order == call->variant)
            best = item;
    }
    return best.kind ? best : cel_error(call->run, "the list is empty");
}

/* The variant is the kind of an empty list's sum. */
static CelValue sum(const CelCall *call)
{
    CelValues items = cel_items(call->run, call->args[0]);
    CelValue total = {.kind = items.count ? items.items[0].kind : (uint8_t)call->variant};
    EACH (item, items) {
        total = cel_add(call->run, total, item);
        if (cel_failed(total))
            break;
    }
    return total;
}

enum { FIRST, LAST };

static CelValue index_of(const CelCall *call)
{
    CelValue list = call->args[0];
    for (size_t n = 0; n < list.length && cel_spend(call->run, 1); n++) {
        size_t i = call->variant == FIRST ? n : list.length - 1 - n;
        if (cel_equal(call->run, cel_item(call->run, list, i), call->args[1]))
            return cel_int((int64_t)i);
    }
    return cel_int(-1);
}

/* What is no list counts as a list of itself. */
static CelValue includes(const CelCall *call)
{
    CelValue whole = call->args[0];
    return cel_bool(whole.kind == CEL_LIST ? index_of(call).integer >= 0
                                           : cel_equal(call->run, whole, call->args[1]));
}

/* Whether some item of `items` is in `set` or, without `wanted`, is not. */
static bool some_item(CelRun *run, CelValue items, CelValue set, bool wanted)
{
    for (size_t i = 0; i < items.length && cel_spend(run, 1); i++)
        if (cel_contains(run, set, cel_item(run, items, i)) == wanted)
            return true;
    return false;
}

enum { CONTAINS, EQUIVALENT, INTERSECTS };

static CelValue relate_sets(const CelCall *call)
{
    CelValue a = call->args[0], b = call->args[1];
    if (call->variant == INTERSECTS)
        return cel_bool(some_item(call->run, b, a, true));
    return cel_bool(!some_item(call->run, b, a, false) &&
                    (call->variant == CONTAINS || !some_item(call->run, a, b, false)));
}

static CelValue slice(const CelCall *call)
{
    uint64_t start = call->args[1].natural, end = call->args[2].natural;
    if (start > end || end > call->args[0].length)
        return cel_error(call->run, "the slice is out of the list's range");
    return cel_list((CelValues){cel_items(call->run, call->args[0]).items + start, end - start, 0});
}

static void add_flattened(CelRun *run, CelValues *out, CelValue list, int64_t depth)
{
    for (size_t i = 0; i < list.length && cel_spend(run, 1); i++) {
        CelValue item = cel_item(run, list, i);
        if (item.kind == CEL_LIST && depth)
            add_flattened(run, out, item, depth - 1);
        else
            PUSH(run->arena, out, item);
    }
}

static CelValue flatten(const CelCall *call)
{
    int64_t depth = call->count == 2 ? call->args[1].integer : 1;
    if (depth < 0)
        return cel_error(call->run, "the depth is negative");
    CelValues items = {0};
    add_flattened(call->run, &items, call->args[0],
                  depth < CEL_MAX_VALUE_DEPTH ? depth : CEL_MAX_VALUE_DEPTH);
    return cel_list(items);
}

static CelValue distinct(const CelCall *call)
{
    CelValues kept = {0};
    EACH (item, cel_items(call->run, call->args[0]))
        if (!cel_contains(call->run, cel_list(kept), item))
            PUSH(call->run->arena, &kept, item);
    return cel_list(kept);
}

static CelValue reverse(const CelCall *call)
{
    CelValues items = {0};
    for (size_t i = call->args[0].length; i-- > 0 && cel_spend(call->run, 1);)
        PUSH(call->run->arena, &items, cel_item(call->run, call->args[0], i));
    return cel_list(items);
}

static CelValue range(const CelCall *call)
{
    CelValues items = {0};
    for (int64_t i = 0; i < call->args[0].integer && cel_spend(call->run, 2); i++)
        PUSH(call->run->arena, &items, cel_int(i));
    return cel_list(items);
}

typedef struct {
    CelValue key, item;
} Keyed;

static int compare_keyed(const void *a, const void *b)
{
    return cel_compare(((const Keyed *)a)->key, ((const Keyed *)b)->key);
}

CelValue cel_sorted(CelRun *run, CelValue list, CelValue keys)
{
    VECTOR(Keyed) rows = {0};
    for (size_t i = 0; i < list.length; i++) {
        CelValue key = cel_item(run, keys, i);
        if (!cel_spend(run, 10 + (key.kind == CEL_STRING ? key.length / 10 : 0)))
            return cel_give_up(run);
        if (cel_compare(key, i ? rows.items[0].key : key) == CEL_UNORDERED)
            return unordered(run);
        PUSH(run->arena, &rows, (Keyed){key, cel_item(run, list, i)});
    }
    SORT(run->arena, rows, compare_keyed);
    CelValues items = {0};
    EACH (row, rows)
        PUSH(run->arena, &items, row.item);
    return cel_list(items);
}

static CelValue sort(const CelCall *call)
{
    return cel_sorted(call->run, call->args[0], call->args[0]);
}

const CelFunction cel_list_functions[] = {
    {".isSorted", "list<A> : bool", is_sorted, 0},
    {".min", "list<A> : A", cel_extreme, CEL_LESS},
    {".max", "list<A> : A", cel_extreme, CEL_GREATER},
    {".sum", "list<int> : int", sum, CEL_INT},
    {".sum", "list<uint> : uint", sum, CEL_UINT},
    {".sum", "list<double> : double", sum, CEL_DOUBLE},
    {".sum", "list<duration> : duration", sum, CEL_DURATION},
    {".indexOf", "list<A> A : int", index_of, FIRST},
    {".lastIndexOf", "list<A> A : int", index_of, LAST},
    {0},
};

const CelFunction cel_set_functions[] = {
    {"sets.contains", "list<A> list<A> : bool", relate_sets, CONTAINS},
    {"sets.equivalent", "list<A> list<A> : bool", relate_sets, EQUIVALENT},
    {"sets.intersects", "list<A> list<A> : bool", relate_sets, INTERSECTS},
    {0},
};

const CelFunction cel_later_list_functions[] = {
    {".slice", "list<A> int int : list<A>", slice, 0},
    {".flatten", "list<list<A>> : list<A>", flatten, 0},
    {".flatten", "list<dyn> int : list<dyn>", flatten, 0},
    {".distinct", "list<A> : list<A>", distinct, 0},
    {".reverse", "list<A> : list<A>", reverse, 0},
    {".sort", "list<A> : list<A>", sort, 0},
    {"lists.range", "int : list<int>", range, 0},
    {0},
};

const CelFunction cel_includes_functions[] = {
    {".includes", "dyn dyn : bool", includes, FIRST},
    {0},
};
