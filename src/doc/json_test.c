#include "doc/json.h"

#include "base/test.h"
#include "doc/edit.h"
#include "doc/read.h"

static const struct {
    const char *yaml;
    unsigned flags;
    const char *json;
} documents[] = {
    {"{b: [1, 0.1, true, null], a: {}}", 0, "{\"b\":[1,0.1,true,null],\"a\":{}}"},
    {"{b: 1, a: {d: 1, c: 2}}", WRITE_SORTED, "{\"a\":{\"c\":2,\"d\":1},\"b\":1}"},
    {"[0.30000000000000004]", 0, "[0.30000000000000004]"},
    {"[\"a\\n\\\"\\\\\\e\\0é\"]", 0, "[\"a\\n\\\"\\\\\\u001b\\u0000é\"]"},
    {"{<: a&b>}", 0, "{\"<\":\"a&b>\"}"},
    {"{<: \"a&b>\\L\"}", WRITE_GO_ESCAPES, "{\"\\u003c\":\"a\\u0026b\\u003e\\u2028\"}"},
    {"{a: [1], b: []}", WRITE_INDENTED, "{\n  \"a\": [\n    1\n  ],\n  \"b\": []\n}"},
};

TEST_EACH(writes_as_the_flags_ask, documents)
{
    Node node = read_yaml(test_arena, documents[_i].yaml);
    ck_assert_str_eq(json_write(test_arena, node, documents[_i].flags), documents[_i].json);
}

TEST(replaces_bytes_that_are_not_utf8)
{
    Node node = node_from_text(test_arena, "x\xffz");
    ck_assert_str_eq(json_write(test_arena, node, 0), "\"x\xef\xbf\xbdz\"");
    ck_assert_str_eq(json_write(test_arena, node, WRITE_GO_ESCAPES), "\"x\\ufffdz\"");
}

TEST(hides_secrets_unless_asked)
{
    Node node = node_flagged(test_arena, read_yaml(test_arena, "[x]"), VALUE_SECRET);
    ck_assert_str_eq(json_write(test_arena, node, WRITE_AS_GO), "[\"" HIDDEN_SECRET "\"]");
    ck_assert_str_eq(json_write(test_arena, node, WRITE_SECRETS), "[\"x\"]");
}
