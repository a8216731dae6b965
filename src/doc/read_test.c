#include "doc/read.h"

#include "base/test.h"
#include "doc/write.h"

static const Origin file = {.path = "a.yaml"};

static Documents read_text(const char *text)
{
    return read_documents(test_arena, &file, (Bytes){text, strlen(text)});
}

static const struct {
    const char *yaml, *json;
} readings[] = {
    {"[y, n, yes, NO, on, off, yEs, t]", "[true,false,true,false,true,false,\"yEs\",\"t\"]"},
    {"[0440, 0o644, 0x10, 10_000, 089, -0b11, +7]", "[288,420,16,10000,89,-3,7]"},
    {"[1.10, 2.0, 1e3, .5]", "[1.1,2,1000,0.5]"},
    {"[12:30, 2024-03-01, 1.10.2, 0x, 1e999, -, =]",
     "[\"12:30\",\"2024-03-01\",\"1.10.2\",\"0x\",\"1e999\",\"-\",\"=\"]"},
    {"{on: a, 010: b, 1.10: c}", "{\"true\":\"a\",\"8\":\"b\",\"1.1\":\"c\"}"},
    {"{a: ~, b: , c: \"null\", d: !!str 1}", "{\"a\":null,\"b\":null,\"c\":\"null\",\"d\":\"1\"}"},
    {"{a: 1, b: 2, a: 3}", "{\"a\":3,\"b\":2}"},
    {"{a: 1, <<: {a: 2, b: 2}, b: 3}", "{\"a\":2,\"b\":3}"},
    {"{<<: [{a: 1}, {a: 2}]}", "{\"a\":1}"},
    {"[&x 1, *x, &x 2, *x]", "[1,1,2,2]"},
    {"\xEF\xBB\xBF---\r\na: 1\r\n", "{\"a\":1}"},
    {"{\"a\": \"\\ud83d\\ude00\"}", "{\"a\":\"\xF0\x9F\x98\x80\"}"},
};

TEST_EACH(reads_as_kubectl_does, readings)
{
    Node root = read_yaml(test_arena, readings[_i].yaml);
    ck_assert_str_eq(json_write(test_arena, root, 0), readings[_i].json);
}

TEST_EACH(reads_back_what_it_wrote, readings)
{
    Node root = read_yaml(test_arena, readings[_i].yaml);
    Buffer out = buffer_new(test_arena);
    yaml_write(&out, root, 0);
    ck_assert_msg(node_equal(read_yaml(test_arena, out.text), root), "%s", out.text);
}

static const struct {
    const char *yaml, *problem;
    unsigned line;
} faults[] = {
    {"a: 1\nb: [1\n", "did not find expected", 2},    {"a: 1\n\tb: 2\n", "tab", 2},
    {"a: 1\nb: {{ .Values.x }}\n", "template", 2},    {"a: *nowhere\n", "no anchor", 1},
    {"a: &self [*self]\n", "no anchor", 1},           {"a: .inf\n", "infinity", 1},
    {"a: 1\nb: \"\x1B\"\n", "control characters", 2}, {"--- a: 1\n", "only a comment", 1},
};

TEST_EACH(names_the_line_and_the_cause, faults)
{
    Document document = read_text(faults[_i].yaml).items[0];
    ck_assert_ptr_nonnull(document.problem);
    ck_assert_msg(strstr(document.problem, faults[_i].problem), "%s", document.problem);
    ck_assert_uint_eq(document.problem_at.line, faults[_i].line);
}

TEST(a_bad_document_spoils_no_other)
{
    Documents documents = read_text("a: 1\n---\nb: [\n--- # third\n\nc:\n  d: text\n");
    ck_assert_uint_eq(documents.count, 3);
    ck_assert_ptr_nonnull(documents.items[1].problem);
    Location at = node_location(node_get(documents.items[2].root, "/c/d"));
    ck_assert_uint_eq(at.line, 7);
    ck_assert_uint_eq(at.column, 6);
    ck_assert_uint_eq(at.end_column, 10);
}

TEST(an_absent_field_has_the_line_of_its_parent)
{
    Node root = read_text("a: 1\nspec:\n  b: 2\n").items[0].root;
    ck_assert_uint_eq(node_location(node_get(root, "/spec/c/d")).line, 2);
}

TEST(line_ends_and_margins_are_no_edit)
{
    uint64_t plain = read_text("a: 1\nb: 2\n").items[0].digest;
    ck_assert(read_text("\na: 1\r\nb: 2").items[0].digest == plain);
    ck_assert(read_text("a: 1 # why\nb: 2\n").items[0].digest != plain);
}

static const struct {
    const char *yaml, *by_kubectl, *by_kustomize;
} last_blocks[] = {
    {"a: |\n  x", "x\n", "x"},
    {"a: >\n  x\n  y", "x y\n", "x y"},
    {"a: |+\n  x", "x\n", "x"},
    {"a: |-\n  x", "x", "x"},
    {"a: |\n  x\n", "x\n", "x\n"},
    {"a: |+\n  x\n  ", "x\n\n", "x\n"},
    {"a: |\r\n  x\r\n  y", "x\ny\n", "x\ny"},
    {"a: |\n  x\n---", "x\n", "x\n"},
    {"a: |\n  x\nb: 1", "x\n", "x\n"},
};

TEST_EACH(only_kubectl_ends_the_last_line_of_a_block, last_blocks)
{
    Document document = read_text(last_blocks[_i].yaml).items[0];
    ck_assert_str_eq(node_text_at(document.root, "/a"), last_blocks[_i].by_kubectl);
    ck_assert_str_eq(node_text_at(document.strict_root, "/a"), last_blocks[_i].by_kustomize);
}

TEST(blanks_at_the_end_of_a_block_are_an_edit)
{
    uint64_t plain = read_text("a: |+\n  x\n").items[0].digest;
    ck_assert(read_text("a: |+\n  x").items[0].digest == plain);
    ck_assert(read_text("a: |+\n  x \n").items[0].digest != plain);
    ck_assert(read_text("a: |+\n  x\n\n").items[0].digest != plain);
}

TEST(refuses_deep_nesting)
{
    Buffer text = buffer_new(test_arena);
    buffer_repeat(&text, '[', 1000000);
    ck_assert(read_text(text.text).items[0].over_limit);
}

TEST(refuses_aliases_that_explode)
{
    Buffer text = buffer_new(test_arena);
    buffer_add(&text, "a0: &a0 [x, x]\n");
    for (int i = 1; i < 40; i++)
        buffer_format(&text, "a%d: &a%d [*a%d, *a%d]\n", i, i, i - 1, i - 1);
    ck_assert(read_text(text.text).items[0].over_limit);
}
