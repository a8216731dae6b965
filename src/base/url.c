#include "base/url.h"

#include "base/buffer.h"

#include <ctype.h>
#include <stdlib.h>

#define ALPHANUMERIC "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

const char *url_unescape(Arena *arena, const char *text)
{
    Buffer out = buffer_new(arena);
    for (; *text; text++) {
        char c = *text;
        if (c == '%') {
            if (!isxdigit((unsigned char)text[1]) || !isxdigit((unsigned char)text[2]))
                return NULL;
            c = (char)strtol((char[]){text[1], text[2], '\0'}, NULL, 16);
            text += 2;
        }
        buffer_add_char(&out, c);
    }
    return out.text;
}

static bool read_host(Arena *arena, const char *authority, Url *url)
{
    const char *at = strrchr(authority, '@'), *host = at ? at + 1 : authority;
    const char *bracket = *host == '[' ? strrchr(host, ']') : NULL;
    const char *colon = strrchr(bracket ? bracket : host, ':');
    const char *end = colon ? colon : host + strlen(host);
    if ((*host == '[' && (!bracket || bracket + 1 != end)) || strpbrk(authority, " \\^`{|}"))
        return false;
    url->parts[URL_HOST] = host;
    url->parts[URL_PORT] = colon ? colon + 1 : "";
    url->parts[URL_HOSTNAME] = bracket ? text_slice(arena, host + 1, (size_t)(bracket - host - 1))
                                       : text_slice(arena, host, (size_t)(end - host));
    return strspn(url->parts[URL_PORT], "0123456789") == strlen(url->parts[URL_PORT]) &&
           url_unescape(arena, authority);
}

bool url_parse(Arena *arena, const char *written, Url *url)
{
    char *text = text_copy(arena, written);
    *url = (Url){{"", "", "", "", "", ""}};
    for (const char *at = text; *at; at++)
        if (iscntrl((unsigned char)*at))
            return false;
    text[strcspn(text, "#")] = '\0';
    char *query = strchr(text, '?');
    if (query) {
        *query = '\0';
        url->parts[URL_QUERY] = query + 1;
    }
    size_t scheme = isalpha((unsigned char)*text) ? strspn(text, ALPHANUMERIC "+-.") : 0;
    if (!scheme || text[scheme] != ':') {
        url->parts[URL_PATH] = text;
        return (*text == '/' || text_equal(text, "*")) && url_unescape(arena, text);
    }
    url->parts[URL_SCHEME] = text_lower(arena, text_slice(arena, text, scheme));
    text += scheme + 1;
    if (text_starts_with(text, "//")) {
        size_t length = strcspn(text + 2, "/");
        if (!read_host(arena, text_slice(arena, text + 2, length), url))
            return false;
        text += 2 + length;
    }
    url->parts[URL_PATH] = *text == '/' ? text : "";
    return url_unescape(arena, url->parts[URL_PATH]) != NULL;
}

const char *url_escape_path(Arena *arena, const char *path)
{
    Buffer out = buffer_new(arena);
    for (; *path; path++)
        buffer_format(&out, strchr(ALPHANUMERIC "-_.~!$&'()*+,;=:@[]/%", *path) ? "%c" : "%%%02X",
                      (unsigned char)*path);
    return out.text;
}
