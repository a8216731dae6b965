#include "base/process.h"

#include "base/test.h"

TEST(gives_both_streams_and_the_status)
{
    Strings command = text_split(
        test_arena, "sh\n-c\nhead -c 200000 /dev/zero >&2; cat; echo done; exit 3", '\n');
    Finished finished;
    ck_assert(process_run(test_arena, command, &finished, &(Error){.arena = test_arena}));
    ck_assert_int_eq(finished.status, 3);
    ck_assert_str_eq(finished.out.data, "done\n");
    ck_assert_uint_eq(finished.err.length, 200000);
}

TEST(names_a_program_that_is_missing)
{
    Error error = {.arena = test_arena};
    Strings command = text_split(test_arena, "no-such-program", ' ');
    ck_assert(!process_run(test_arena, command, &(Finished){0}, &error));
    ck_assert_str_eq(error.message, "cannot run no-such-program: it is not on PATH");
}
