#include "kube/quantity.h"

#include "base/test.h"

static const struct {
    const char *text, *stored;
} forms[] = {
    {"1000m", "1"},     {"0.5", "500m"},    {"1.5Gi", "1536Mi"},
    {"1024Mi", "1Gi"},  {"1000", "1k"},     {"1073741824", "1073741824"},
    {"0Gi", "0"},       {"0.5Ki", "512"},   {"0.1Ki", "102400m"},
    {"12e6", "12e6"},   {"1e2", "100"},     {"10e3", "10e3"},
    {"1.500", "1.500"}, {"-0.25", "-250m"}, {"0.0000000001", "1n"},
    {"1e-999", "1e-9"}, {"2E", "2E"},       {"16Ei", "9223372036854775807"},
};

TEST_EACH(prints_as_the_server_stores, forms)
{
    ck_assert_str_eq(quantity_canonical(test_arena, forms[_i].text), forms[_i].stored);
}

static const char *const bad[] = {"", "1K", "1 Gi", "1GB", "1.2.3", "1e", "1e1.5", "one", "1 "};

TEST_EACH(refuses_what_is_no_quantity, bad)
{
    ck_assert_ptr_null(quantity_canonical(test_arena, bad[_i]));
}

static Quantity parsed(const char *text)
{
    Quantity quantity;
    ck_assert(quantity_parse(text, &quantity));
    return quantity;
}

TEST(a_sum_keeps_the_format_of_its_first_amount)
{
    Quantity sum = quantity_add((Quantity){0}, quantity_times(parsed("512Mi"), 3));
    ck_assert_str_eq(quantity_text(test_arena, sum), "1536Mi");
    ck_assert_str_eq(quantity_text(test_arena, quantity_add(parsed("1G"), parsed("1G"))), "2G");
}

TEST(huge_amounts_saturate)
{
    Quantity huge = quantity_times(parsed("9e999999"), INT64_MAX);
    ck_assert_int_eq(quantity_units(quantity_add(huge, huge)), INT64_MAX);
}

TEST(every_amount_reads_back_from_its_text)
{
    for (int i = 0; i < 2000; i++) {
        Quantity amount = {(Nanos)test_random(5000) * 1000000, (QuantityFormat)test_random(3)};
        amount = quantity_times(amount, test_random(2) ? 1024000 : -7);
        ck_assert_int_eq(quantity_compare(parsed(quantity_text(test_arena, amount)), amount), 0);
    }
}
