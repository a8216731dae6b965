#include "source/snapshot.h"

#include "base/test.h"

static Snapshot *snapshot_of(const char *files)
{
    return snapshot_of_texts(test_arena, read_yaml(test_arena, files));
}

static const struct {
    const char *path;
    bool found;
    Miss miss;
} lookups[] = {
    {"", true, 0},
    {"a", true, 0},
    {"a/b/c.yaml", true, 0},
    {"a-b", true, 0},
    {"a/b/c", false, MISS_ABSENT},
    {"a-b/c", false, MISS_ABSENT},
    {"../a", false, MISS_OUTSIDE},
    {"/a", false, MISS_OUTSIDE},
};

TEST_EACH(finds_a_path_or_says_why_not, lookups)
{
    Miss miss;
    const Entry *entry =
        snapshot_find(snapshot_of("{a/z: '', a-b: '', a/b/c.yaml: ''}"), lookups[_i].path, &miss);
    ck_assert_pstr_eq(entry ? entry->path : NULL, lookups[_i].found ? lookups[_i].path : NULL);
    ck_assert(entry || miss == lookups[_i].miss);
}

TEST(parses_a_file_once)
{
    const Entry *file = snapshot_find(snapshot_of("a.yaml: 'key: value'"), "a.yaml", NULL);
    Node root = entry_documents(file).items[0].root;
    ck_assert_ptr_eq(entry_documents(file).items[0].root.value, root.value);
    ck_assert_str_eq(node_location(root).origin->path, "a.yaml");
}

TEST(a_file_that_becomes_a_directory_goes_and_comes)
{
    Strings seen = {0};
    EACH (change,
          snapshot_diff(test_arena, snapshot_of("{a: '', b/c: ''}"), snapshot_of("a/d: ''")))
        PUSH(test_arena, &seen,
             text_concat(test_arena, change.after ? "+" : "-",
                         (change.after ? change.after : change.before)->path, ""));
    ck_assert_str_eq(text_join(test_arena, seen, " "), "-a +a +a/d -b -b/c");
}
