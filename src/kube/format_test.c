#include "kube/format.h"

#include "base/test.h"

static const struct {
    const char *name, *bad;
} crd_formats[] = {
    {"bsonobjectid", "507f"},
    {"byte", "aGVsbG8"},
    {"cidr", "10.0.0.0/33"},
    {"date", "2023-02-29"},
    {"date-time", "2024-03-01"},
    {"datetime", "2024-03-01T24:00:00Z"},
    {"duration", "soon"},
    {"email", "name"},
    {"hexcolor", "#00ff"},
    {"hostname", "a_b"},
    {"ipv4", "::1"},
    {"ipv6", "192.0.2.1"},
    {"mac", "00:00:5e"},
    {"ssn", "000"},
    {"uri", "example.com/path"},
    {"uri", "https://example.com:port"},
    {"uuid", "123e4567"},
    {"uuid3", ""},
    {"uuid4", "x"},
    {"uuid5", "-"},
};

static const char *error_of(const StringFormat *format, const char *text)
{
    return string_format_error(format, (Bytes){text, strlen(text)}, test_arena, &(Map){0});
}

TEST_EACH(admits_its_example_and_refuses_a_near_miss, crd_formats)
{
    const StringFormat *format = string_format_find(crd_formats[_i].name, FORMAT_IN_CRD);
    ck_assert_ptr_null(error_of(format, string_format_example(format)));
    ck_assert_ptr_nonnull(error_of(format, crd_formats[_i].bad));
}

TEST(crds_and_cel_know_different_names)
{
    ck_assert_ptr_null(string_format_find("dns1123Label", FORMAT_IN_CRD));
    ck_assert_ptr_null(string_format_find("email", FORMAT_IN_CEL));
    ck_assert_ptr_eq(string_format_find("uuid", FORMAT_IN_CEL),
                     string_format_find("uuid", FORMAT_IN_CRD));
}
