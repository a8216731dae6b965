#include "systems/kubernetes/references/spelling.h"

#include "base/test.h"

static const struct {
    const char *a, *b;
    size_t edits;
} pairs[] = {
    {"settings", "setings", 1},
    {"uploads", "uplaods", 1},
    {"web-runner", "webrunner", 1},
    {"db-login", "db.login", 1},
    {"payment", "payments", 1},
    {"internal", "external", 2},
    {"settings", "settings", NO_SLIP},
    {"settings", "secrets", NO_SLIP},
    {"web", "wet", NO_SLIP},
    {"shard-1", "shard-2", NO_SLIP},
    {"redis", "redis2", NO_SLIP},
    {"zone-a", "zone-b", NO_SLIP},
    {"orders-ro", "orders-rw", NO_SLIP},
    {"orders-r", "orders-rw", NO_SLIP},
    {"orders", "orders-b", NO_SLIP},
};

TEST_EACH(tells_a_slip_from_another_name_of_a_series, pairs)
{
    ck_assert_uint_eq(slip_between(pairs[_i].a, pairs[_i].b), pairs[_i].edits);
    ck_assert_uint_eq(slip_between(pairs[_i].b, pairs[_i].a), pairs[_i].edits);
}
