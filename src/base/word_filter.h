/* A Bloom filter of the words in a text. It says for sure that a word is not there. */
#ifndef BASE_WORD_FILTER_H
#define BASE_WORD_FILTER_H

#include "base/text.h"

/* A manifest has about a hundred different words. One in a thousand others then seems to be
 * there. */
typedef struct {
    unsigned char bits[256];
} WordFilter;

/* What a filter is searched for: the hash of each word of a text. */
typedef VECTOR(uint64_t) WordSearch;
typedef VECTOR(WordSearch) WordSearches;

/* A word is a run of letters, digits, dots and hyphens. */
WordFilter word_filter_of(Bytes text);
WordSearch word_search_of(Arena *arena, Bytes text);
/* False only where some word of `search` is not in the filter's text. */
bool word_filter_may_hold(const WordFilter *filter, WordSearch search);

#endif
