#include "report/wording.h"

#include "base/test.h"

static const struct {
    const char *sentences, *digest;
    size_t left_out;
} digests[] = {
    {"class a exists|class b exists", "class a exists|class b exists", 0},
    {"class a exists|class b exists|class c exists", "class a exists (and 2 like it)", 0},
    {"class a exists|nodes are 3|class b exists|so on|so forth",
     "class a exists (and 1 like it)|nodes are 3", 2},
};

TEST_EACH(says_once_what_differs_only_in_a_name, digests)
{
    Digest digest = digest_of(test_arena, text_split(test_arena, digests[_i].sentences, '|'), 2);
    Strings said = {0};
    EACH (gist, digest.gists)
        PUSH(test_arena, &said, gist_text(test_arena, gist));
    ck_assert_str_eq(text_join(test_arena, said, "|"), digests[_i].digest);
    ck_assert_uint_eq(digest.left_out, digests[_i].left_out);
}
