#include "base/word_filter.h"

#include "base/test.h"

static Bytes bytes_of(const char *text)
{
    return (Bytes){text, strlen(text)};
}

static const struct {
    const char *words;
    bool may_hold;
} searches[] = {
    {"web-1.shop", true}, {"system:node", true}, {"last", true},
    {"", true},           {"web", false},        {"system:master", false},
};

TEST_EACH(finds_whole_words, searches)
{
    WordFilter text =
        word_filter_of(bytes_of("name: 'web-1.shop'\nrefs: [{name: system:node}] # last"));
    WordSearch search = word_search_of(test_arena, bytes_of(searches[_i].words));
    ck_assert_int_eq(word_filter_may_hold(&text, search), searches[_i].may_hold);
}
