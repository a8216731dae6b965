#include "base/archive.h"
#include "base/buffer.h"
#include "base/test.h"

static Bytes sample(const char **long_path)
{
    Buffer path = buffer_new(test_arena);
    buffer_repeat(&path, 'a', 150);
    ArchiveFile files[] = {{"a/b.yaml", {"one", 3}}, {path.text, {"", 0}}, {"../../out", {"x", 1}}};
    *long_path = text_concat(test_arena, "top/", path.text, "");
    return archive_write(test_arena, "top", (ArchiveFiles){files, 3, 3});
}

TEST(reads_what_it_wrote_and_nothing_above_the_top)
{
    const char *long_path;
    ArchiveFiles files = {0};
    ck_assert(archive_read(test_arena, sample(&long_path), &(size_t){1 << 20}, &files,
                           &(Error){.arena = test_arena}));
    ck_assert_uint_eq(files.count, 2);
    ck_assert_str_eq(files.items[0].path, "top/a/b.yaml");
    ck_assert_str_eq(files.items[0].content.data, "one");
    ck_assert_str_eq(files.items[1].path, long_path);
}

TEST(refuses_what_is_cut_short_or_too_large)
{
    const char *long_path;
    Bytes archive = sample(&long_path);
    Error error = {.arena = test_arena};
    ck_assert(!archive_read(test_arena, archive, &(size_t){1000}, &(ArchiveFiles){0}, &error));
    archive.length /= 2;
    ck_assert(!archive_read(test_arena, archive, &(size_t){1 << 20}, &(ArchiveFiles){0}, &error));
}
