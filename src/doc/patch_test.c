#include "doc/patch.h"

#include "base/test.h"
#include "doc/edit.h"
#include "doc/json.h"
#include "doc/read.h"

static Node applied(Node document, Node patch)
{
    Error error = {.arena = test_arena};
    return patch_apply(test_arena, document, patch, 0, &error, NULL);
}

static const char *random_path(void)
{
    static const char *const tokens[] = {"/0", "/1", "/a"};
    const char *path = "";
    for (uint32_t n = 1 + test_random(3); n; n--)
        path = text_concat(test_arena, path, tokens[test_random(COUNT_OF(tokens))], "");
    return path;
}

static Node random_operation(void)
{
    static const char *const ops[] = {"add", "replace", "replace", "remove", "move", "copy"};
    Node operation = patch_operation(test_arena, ops[test_random(COUNT_OF(ops))], random_path(),
                                     node_from_int(test_arena, test_random(100)));
    return node_set_text(test_arena, operation, "/from", random_path());
}

/* A patch writes into its own copies, which must show neither in the input nor after a "copy". */
TEST(gives_what_its_operations_give_one_by_one)
{
    const char *text = "{'0': [[1, 2], {a: 3}], '1': {'0': [4], a: {a: 5}}, a: [[6], [7, 8]]}";
    Node document = read_yaml(test_arena, text);
    for (int round = 0; round < 500; round++) {
        Node expected = document, patch = node_empty_list();
        for (int tries = 0; tries < 30; tries++) {
            Node operation = random_operation();
            Node next = applied(expected, node_append(test_arena, NO_NODE, operation));
            if (!node_exists(next))
                continue;
            expected = next;
            patch = node_append(test_arena, patch, operation);
        }
        ck_assert_msg(node_equal(applied(document, patch), expected), "%s",
                      json_write(test_arena, patch, 0));
    }
    ck_assert(node_equal(document, read_yaml(test_arena, text)));
}

TEST(replaces_and_edits_every_item_of_a_long_list)
{
    enum { ITEMS = 5000 };
    Builder list = builder_new(test_arena, NO_NODE), patch = builder_new(test_arena, NO_NODE);
    for (int i = ITEMS; i--;) {
        builder_add(&list, node_null());
        builder_add(&patch, patch_operation(test_arena, "remove", text_format(test_arena, "/%d", i),
                                            NO_NODE));
    }
    for (int i = 0; i < ITEMS; i++) {
        builder_add(&patch, patch_operation(test_arena, "add", "/-", node_empty_map()));
        builder_add(&patch, patch_operation(test_arena, "add", text_format(test_arena, "/%d/a", i),
                                            node_from_bool(true)));
    }
    Node result = applied(builder_list(&list), builder_list(&patch));
    ck_assert_uint_eq(node_count(result), ITEMS);
    EACH_ITEM (item, result)
        ck_assert(node_has(item, "/a"));
}
