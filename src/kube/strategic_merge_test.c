#include "kube/strategic_merge.h"

#include "base/test.h"
#include "doc/json.h"
#include "doc/read.h"

static Node pod(const char *api_version, const char *spec)
{
    return read_yaml(test_arena, text_format(test_arena, "{apiVersion: %s, kind: Pod, spec: %s}",
                                             api_version, spec));
}

static const struct {
    const char *api_version, *held, *patch, *merged;
} merges[] = {
    {"v1", "{volumes: [{name: a}, {name: b}]}", "{volumes: [{name: c}, {name: b, x: 1}]}",
     "{volumes: [{name: c}, {name: b, x: 1}, {name: a}]}"},
    {"example.com/v1", "{volumes: [{name: a}]}", "{volumes: [{name: c}]}",
     "{volumes: [{name: c}]}"},
    {"v1", "{volumes: [{name: a}, {name: b}]}", "{volumes: [{name: a, $patch: delete}]}",
     "{volumes: [{name: b}]}"},
    {"v1", "{volumes: [{name: a}]}", "{volumes: [{$patch: replace}, {name: b}]}",
     "{volumes: [{name: b}]}"},
    {"v1", "{a: {b: 1}, c: {d: 1}}", "{a: {$patch: replace, e: 1}, c: {$patch: delete}}",
     "{a: {e: 1}}"},
    {"v1", "{a: 1, b: null, c: }", "{a: null, d: {e: null}}", "{b: null, d: {}}"},
    {"v1", "{a: \"x\", b: x}", "{a: 1, b: 1}", "{a: \"1\", b: 1}"},
};

TEST_EACH(merges_as_kustomize_does, merges)
{
    const char *version = merges[_i].api_version;
    Error error = {.arena = test_arena};
    Node merged = strategic_merge(test_arena, pod(version, merges[_i].held),
                                  pod(version, merges[_i].patch), &error, NULL);
    ck_assert_str_eq(json_write(test_arena, merged, 0),
                     json_write(test_arena, pod(version, merges[_i].merged), 0));
}

TEST(shares_what_the_patch_leaves_alone)
{
    Node held = pod("v1", "{a: {b: 1}, c: 1}");
    Node merged =
        strategic_merge(test_arena, held, pod("v1", "{c: 2}"), &(Error){test_arena, NULL}, NULL);
    ck_assert_ptr_eq(node_get(merged, "/spec/a").value, node_get(held, "/spec/a").value);
}

TEST(names_the_part_of_a_patch_that_does_not_fit)
{
    Error error = {.arena = test_arena};
    Node patch = pod("v1", "{volumes: {name: a}}"), failed = NO_NODE;
    ck_assert(!node_exists(
        strategic_merge(test_arena, pod("v1", "{volumes: []}"), patch, &error, &failed)));
    ck_assert_str_eq(error.message, "the patch has a mapping where the object has a list");
    ck_assert_ptr_eq(failed.value, node_get(patch, "/spec/volumes").value);
}
