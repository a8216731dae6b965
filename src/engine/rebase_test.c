#include "engine/rebase.h"

#include "base/test.h"
#include "doc/edit.h"
#include "doc/json.h"
#include "doc/patch.h"
#include "doc/read.h"

static Node patched(Node base, Node next, Node written)
{
    Error error = {.arena = test_arena};
    Node patch = rebase_edit(test_arena, NULL, base, next, written);
    Node result = patch_apply(test_arena, written, patch, 0, &error, NULL);
    ck_assert_msg(!error.message, "%s", error.message);
    return result;
}

static const struct {
    const char *written, *base, *next, *result;
} edits[] = {
    /* Missing parents are added, without their defaults. */
    {"{}", "{s: {type: R}}", "{s: {type: R, r: {p: 1}}}", "{s: {r: {p: 1}}}"},
    {"{a: null}", "{}", "{a: {k: v}}", "{a: {k: v}}"},
    {"{paused: false}", "{}", "{paused: true}", "{paused: true}"},
    /* What only the stored object has needs no removal. */
    {"{s: {type: R}}", "{s: {type: R, r: 1}}", "{s: {type: X}}", "{s: {type: X}}"},
    /* Items are found by key, whatever the merge made of their order. */
    {"{c: [{name: a}, {name: b}]}", "{c: [{name: b}, {name: a}]}",
     "{c: [{name: b}, {name: a, x: 1}]}", "{c: [{name: a, x: 1}, {name: b}]}"},
    /* What every pod gets stays out. */
    {"{v: [{name: a}]}", "{v: [{name: a}, {name: token}]}",
     "{v: [{name: z}, {name: a}, {name: token}, {name: b}]}",
     "{v: [{name: z}, {name: a}, {name: b}]}"},
    {"{}", "{t: [{key: usual}]}", "{t: [{key: usual}, {key: gpu}]}", "{t: [{key: gpu}]}"},
};

TEST_EACH(does_to_the_manifest_what_the_stage_did, edits)
{
    Node result =
        patched(read_yaml(test_arena, edits[_i].base), read_yaml(test_arena, edits[_i].next),
                read_yaml(test_arena, edits[_i].written));
    Node expected = read_yaml(test_arena, edits[_i].result);
    ck_assert_msg(node_equal(result, expected), "%s", json_write(test_arena, result, 0));
}

static Node random_map(int depth);

static Node random_value(int depth)
{
    uint32_t shape = depth ? test_random(4) : 0;
    if (shape < 2)
        return node_from_int(test_arena, test_random(3));
    if (shape == 2)
        return random_map(depth - 1);
    Builder list = builder_new(test_arena, NO_NODE);
    for (uint32_t n = test_random(5); n; n--)
        builder_add(&list, random_value(depth - 1));
    return builder_list(&list);
}

static Node random_map(int depth)
{
    static const char *const keys[] = {"a", "b/c", "d~", "-", "0"};
    Builder map = builder_new(test_arena, NO_NODE);
    if (test_random(2))
        builder_put(&map, "name", node_from_text(test_arena, keys[test_random(3)]));
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (test_random(2))
            builder_put(&map, keys[i], random_value(depth));
    return builder_map(&map);
}

TEST(every_patch_applies_whatever_the_manifest)
{
    for (int round = 0; round < 2000; round++)
        ck_assert(node_is_map(patched(random_map(3), random_map(3), random_map(3))));
}

TEST(without_defaults_the_patch_gives_the_stages_result)
{
    for (int round = 0; round < 2000; round++) {
        Node base = random_map(3), next = random_map(3);
        ck_assert(node_equal(patched(base, next, base), next));
    }
}
