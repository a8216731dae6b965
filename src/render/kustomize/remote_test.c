#include "base/test.h"
#include "render/kustomize/remote.h"

static const struct {
    const char *address, *parts;
} rows[] = {
    {"https://example.com/a/b//c/d?ref=v1", "https://example.com/a/b|v1|c/d"},
    {"github.com/a/b/c?timeout=9&version=x%2Fy", "https://github.com/a/b|x/y|c"},
    {"git@example.com:a/b.git/c", "git@example.com:a/b.git||c"},
    {"git::https://example.com/a/b/c.git", "https://example.com/a/b/c.git||"},
    {"https://example.com/o/p/_git/r/c?ref=main", "https://example.com/o/p/_git/r|main|c"},
    {"https://example.com/a/b/all.yaml?x=1", "https://example.com/a/b/all.yaml?x=1||file.yaml"},
};

TEST_EACH(splits_an_address_as_kustomize_does, rows)
{
    const char *path;
    Remote remote = kustomize_remote(test_arena, rows[_i].address, &path);
    ck_assert_str_eq(text_format(test_arena, "%s|%s|%s", remote.url, remote.version, path),
                     rows[_i].parts);
}
