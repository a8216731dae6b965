#include "base/base64.h"

static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

char *base64_encode(Arena *arena, Bytes bytes)
{
    char *text = arena_alloc(arena, (bytes.length + 2) / 3 * 4 + 1), *out = text;
    for (size_t at = 0; at < bytes.length; at += 3) {
        size_t held = bytes.length - at;
        uint32_t group = 0;
        for (size_t i = 0; i < 3; i++)
            group = group << 8 | (i < held ? (unsigned char)bytes.data[at + i] : 0U);
        for (size_t i = 0; i < 4; i++)
            *out++ = (char)(i <= held ? alphabet[group >> (18 - 6 * i) & 63] : '=');
    }
    return text;
}

Bytes base64_decode(Arena *arena, const char *text)
{
    char *data = arena_alloc(arena, strlen(text) + 1);
    size_t length = 0, digits = 0, padding = 0;
    uint32_t bits = 0;
    for (; *text; text++) {
        if (*text == '\n' || *text == '\r')
            continue;
        const char *digit = strchr(alphabet, *text);
        if (*text == '=') {
            padding++;
        } else if (!digit || padding) {
            return (Bytes){0};
        } else {
            bits = (bits & 0xFF) << 6 | (uint32_t)(digit - alphabet);
            if (digits++ % 4)
                data[length++] = (char)(bits >> (2 * ((4 - digits % 4) % 4)));
        }
    }
    return padding <= 2 && (digits + padding) % 4 == 0 ? (Bytes){data, length} : (Bytes){0};
}
