/* For *_test.c files: Check tests that register themselves, one suite a file. */
#ifndef BASE_TEST_H
#define BASE_TEST_H

#include "base/arena.h"

#include <check.h>
#include <stdint.h>

#undef fail /* an old alias in Check, and a function in error.h */

/* New for each test. */
extern Arena *test_arena;

/* Below `bound`. Each test, and each row of a table, sees the same sequence in every run. */
uint32_t test_random(uint32_t bound);

void test_register(const TTest *test, int rows);

/* Runs the body `rows` times, with the row's number in `_i`. */
#define TEST_TIMES(name, rows) \
    static void name(int _i); \
    __attribute__((constructor)) static void register_##name(void) \
    { \
        static const TTest test = {#name, name, __FILE__, __LINE__}; \
        test_register(&test, (int)(rows)); \
    } \
    static void name(int _i __attribute__((unused)))

#define TEST(name) TEST_TIMES(name, 1)
#define TEST_EACH(name, table) TEST_TIMES(name, COUNT_OF(table))

#endif
