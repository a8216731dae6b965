/* Runs the unit tests; with an argument, those of the files whose path holds it. */
#include "base/test.h"

#include "base/hash.h"
#include "base/map.h"

#include <string.h>

typedef struct {
    const TTest *test;
    int rows;
} Registration;

Arena *test_arena;
static Arena *registry;
static VECTOR(Registration) registered;
static uint64_t random_state;

void test_register(const TTest *test, int rows)
{
    if (!registry)
        registry = arena_new();
    PUSH(registry, &registered, (Registration){test, rows});
}

uint32_t test_random(uint32_t bound)
{
    random_state = hash_number(random_state, 1);
    return (uint32_t)(random_state % bound);
}

static void set_up(void)
{
    test_arena = arena_new();
    random_state = 0;
}

static void tear_down(void)
{
    arena_free(test_arena);
}

static TCase *add_suite(SRunner *runner, const char *file)
{
    Suite *suite = suite_create(file);
    TCase *tests = tcase_create("unit");
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_set_timeout(tests, 120);
    suite_add_tcase(suite, tests);
    srunner_add_suite(runner, suite);
    return tests;
}

int main(int argc, char **argv)
{
    SRunner *runner = srunner_create(NULL);
    Map suites = {0};
    EACH (entry, registered) {
        if (argc > 1 && !strstr(entry.test->file, argv[1]))
            continue;
        void **tests = map_slot(registry, &suites, entry.test->file);
        if (!*tests)
            *tests = add_suite(runner, entry.test->file);
        tcase_add_loop_test(*tests, entry.test, 0, entry.rows);
    }
    srunner_run_all(runner, CK_ENV);
    bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    arena_free(registry);
    return passed ? 0 : 1;
}
