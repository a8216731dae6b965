#include "base/hash.h"

#include <string.h>

uint64_t hash_number(uint64_t hash, uint64_t number)
{
    hash = (hash ^ number) * 0x9E3779B97F4A7C15U + 1;
    hash = (hash ^ (hash >> 32)) * 0xD6E8FEB86659FD93U;
    return hash ^ (hash >> 32);
}

static uint64_t little_endian(const unsigned char *at)
{
    uint64_t word;
    memcpy(&word, at, sizeof(word));
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    word = __builtin_bswap64(word);
#endif
    return word;
}

static uint64_t four_bytes(const unsigned char *at)
{
    return (uint64_t)at[0] << 24 | (uint64_t)at[1] << 16 | (uint64_t)at[2] << 8 | at[3];
}

/* The length, followed by its fewer than eight bytes. The reads overlap, since a loop of varying
 * length would take longer than all the rest. */
static uint64_t last_word(const unsigned char *at, size_t length)
{
    uint64_t word = (uint64_t)length << 8 * length;
    if (length >= 4)
        return word | four_bytes(at) << 8 * (length - 4) | four_bytes(at + length - 4);
    return length ? word | (uint64_t)at[0] << 8 * (length - 1) |
                        (uint64_t)at[length / 2] << 8 * ((length - 1) / 2) | at[length - 1]
                  : 0;
}

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t length)
{
    const unsigned char *at = bytes;
    for (; length >= 8; at += 8, length -= 8)
        hash = hash_number(hash, little_endian(at));
    return hash_number(hash, last_word(at, length));
}

uint64_t hash_long_bytes(const void *bytes, size_t length)
{
    const unsigned char *at = bytes;
    uint64_t lanes[4] = {0};
    for (; length >= sizeof(lanes); at += sizeof(lanes), length -= sizeof(lanes))
        for (size_t i = 0; i < 4; i++)
            lanes[i] = hash_number(lanes[i], little_endian(at + 8 * i));
    return hash_bytes(hash_bytes(0, lanes, sizeof(lanes)), at, length);
}

uint64_t hash_text(uint64_t hash, const char *text)
{
    return hash_bytes(hash, text, strlen(text));
}
