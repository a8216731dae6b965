/* The input is a .preadmit.yaml. */
#include "api/config.h"
#include "base/fuzz.h"

static void fuzz(Arena *arena, Bytes input)
{
    Config config = {0};
    Error error = {.arena = arena};
    fuzz_require(config_read(arena, ".preadmit.yaml", input, &config, &error) == !error.message);
}
