#include "base/sha256.h"

#include "base/buffer.h"
#include "base/test.h"

static const struct {
    size_t letters;
    const char *digest;
} digests[] = {
    {0, "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"},
    {55, "9f4390f8d30c2dd92ec9f095b65e2b9ae9b0a925a5258e241c9f1e910f734318"},
    {56, "b35439a4ac6f0948b6d6f9e3c6af0f5f590ce20f1bde7090ef7970686ec6738a"},
    {64, "ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb"},
    {1000, "41edece42d63e8d9bf515a9ba6932e1c20cbc9f5a5d134645adb5db1b9737ea3"},
};

TEST_EACH(agrees_with_sha256sum_around_the_block_size, digests)
{
    Buffer text = buffer_new(test_arena);
    buffer_repeat(&text, 'a', digests[_i].letters);
    ck_assert_str_eq(sha256_hex(test_arena, (Bytes){text.text, text.length}), digests[_i].digest);
}
