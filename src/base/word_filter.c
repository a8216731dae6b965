#include "base/word_filter.h"

#include "base/hash.h"

#include <ctype.h>

enum { BITS = 8 * sizeof(WordFilter), BITS_OF_A_WORD = 5 };

static bool is_in_word(char c)
{
    return isalnum((unsigned char)c) || c == '-' || c == '.';
}

/* Takes the next word off `text`; false where there is none. */
static bool next_word(Bytes *text, uint64_t *hash)
{
    const char *at = text->data, *end = at + text->length;
    while (at < end && !is_in_word(*at))
        at++;
    const char *start = at;
    while (at < end && is_in_word(*at))
        at++;
    *hash = hash_bytes(0, start, (size_t)(at - start));
    *text = (Bytes){at, (size_t)(end - at)};
    return at > start;
}

WordFilter word_filter_of(Bytes text)
{
    WordFilter filter = {{0}};
    for (uint64_t hash; next_word(&text, &hash);)
        for (int i = 0; i < BITS_OF_A_WORD; i++, hash /= BITS)
            filter.bits[hash % BITS / 8] |= (unsigned char)(1 << hash % 8);
    return filter;
}

WordSearch word_search_of(Arena *arena, Bytes text)
{
    WordSearch search = {0};
    for (uint64_t hash; next_word(&text, &hash);)
        PUSH(arena, &search, hash);
    return search;
}

bool word_filter_may_hold(const WordFilter *filter, WordSearch search)
{
    EACH (hash, search)
        for (int i = 0; i < BITS_OF_A_WORD; i++, hash /= BITS)
            if (!(filter->bits[hash % BITS / 8] & 1 << hash % 8))
                return false;
    return true;
}
