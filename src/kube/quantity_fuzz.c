/* The input is a quantity. Its canonical form must be worth the same. */
#include "base/fuzz.h"
#include "kube/quantity.h"

static void fuzz(Arena *arena, Bytes input)
{
    Quantity amount, again;
    if (!quantity_parse(input.data, &amount))
        return;
    fuzz_require(quantity_parse(quantity_canonical(arena, input.data), &again));
    fuzz_require(quantity_compare(amount, again) == 0);
    Quantity huge = quantity_add(quantity_times(amount, quantity_millis(amount)), amount);
    fuzz_require(quantity_parse(quantity_text(arena, quantity_round_to_milli(huge)), &again));
}
