#include "base/semver.h"

#include "base/test.h"

static const char *const ascending[] = {
    "0.9.10",     "1.0.0-1",      "1.0.0-alpha",   "1.0.0-alpha.1", "1.0.0-alpha.beta",
    "1.0.0-beta", "1.0.0-beta.2", "1.0.0-beta.11", "1.0.0+007",     "1.10.0",
};

TEST_EACH(orders_by_precedence, ascending)
{
    Semver a, b;
    ck_assert(semver_parse(ascending[_i], &a));
    for (int i = 0; i < (int)COUNT_OF(ascending); i++) {
        ck_assert(semver_parse(ascending[i], &b));
        ck_assert_int_eq(semver_compare(a, b), (_i > i) - (_i < i));
    }
}

static const char *const malformed[] = {"",       "1.2",      "v1.2.3", "01.2.3",
                                        "1.2.3-", "1.2.3-01", "1.2.3 "};

TEST_EACH(refuses_what_is_no_version, malformed)
{
    Semver version;
    ck_assert(!semver_parse(malformed[_i], &version));
}
