/* The input is a pattern, a NUL, and a text. */
#include "base/fuzz.h"
#include "base/regex.h"

static void fuzz(Arena *arena, Bytes input)
{
    Regex *regex = regex_compile(arena, fuzz_part(&input), &(Error){.arena = arena});
    if (regex && regex_test(regex, input) == REGEX_HIT)
        regex_replace(arena, regex, input, "$1${name}", true);
}
