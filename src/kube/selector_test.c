#include "kube/selector.h"

#include "base/test.h"
#include "doc/read.h"

static const struct {
    const char *selector;
    bool matches;
} selectors[] = {
    {"", true},
    {"app=web", true},
    {"app == web , tier", true},
    {"app=db", false},
    {"app!=db,zone!=a", true},
    {"tier in (front, back)", true},
    {"tier notin (front)", false},
    {"!zone", true},
    {"!app", false},
    {"zone=", false},
};

TEST_EACH(selects_by_text, selectors)
{
    Error error = {.arena = test_arena};
    Node selector = selector_parse(test_arena, selectors[_i].selector, &error);
    ck_assert_ptr_null(error.message);
    ck_assert(selector_matches(selector, read_yaml(test_arena, "{app: web, tier: front}")) ==
              selectors[_i].matches);
}

static const char *const bad[] = {"=a", "a in b", "a in (b", "a,", "a b", "!a=b"};

TEST_EACH(refuses_bad_text, bad)
{
    Error error = {.arena = test_arena};
    ck_assert(!node_exists(selector_parse(test_arena, bad[_i], &error)));
    ck_assert_ptr_nonnull(error.message);
}
