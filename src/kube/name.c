#include "kube/name.h"

enum { LABEL_LIMIT = 63, SUBDOMAIN_LIMIT = 253, PORT_NAME_LIMIT = 15 };

enum {
    LOWER = 1,
    UPPER = 2,
    DIGIT = 4,
    DASH = 8,
    DOT = 16,
    UNDERSCORE = 32,
    DNS_EDGE = LOWER | DIGIT,
    ALPHANUMERIC = LOWER | UPPER | DIGIT,
    KEY_CHARACTER = ALPHANUMERIC | DASH | DOT | UNDERSCORE,
};

static const char over_label_limit[] = "must be at most 63 characters";
static const char over_subdomain_limit[] = "must be at most 253 characters";

static inline unsigned class_of(char c)
{
    if (c >= 'a' && c <= 'z')
        return LOWER;
    if (c >= '0' && c <= '9')
        return DIGIT;
    if (c >= 'A' && c <= 'Z')
        return UPPER;
    return c == '-' ? DASH : c == '.' ? DOT : c == '_' ? UNDERSCORE : 0;
}

static Bytes whole(const char *text)
{
    return (Bytes){text, strlen(text)};
}

static bool consists_of(Bytes text, unsigned classes)
{
    for (size_t i = 0; i < text.length; i++)
        if (!(class_of(text.data[i]) & classes))
            return false;
    return true;
}

/* Starts and ends with one of `edges`, and may also hold `inner` between. */
static bool is_word(Bytes text, unsigned edges, unsigned inner)
{
    return text.length && class_of(text.data[0]) & edges &&
           class_of(text.data[text.length - 1]) & edges && consists_of(text, edges | inner);
}

/* Such words, joined by "." or `joint`. */
static bool are_words(Bytes text, unsigned edges, unsigned inner, char joint)
{
    size_t start = 0;
    for (size_t i = 0; i <= text.length; i++) {
        if (i < text.length && text.data[i] != '.' && text.data[i] != joint)
            continue;
        if (!is_word((Bytes){text.data + start, i - start}, edges, inner))
            return false;
        start = i + 1;
    }
    return true;
}

const char *dns_label_error(const char *text)
{
    Bytes all = whole(text);
    if (!is_word(all, DNS_EDGE, DASH))
        return "must be lower-case letters, digits and '-', with a letter or digit at each end";
    return all.length > LABEL_LIMIT ? over_label_limit : NULL;
}

const char *dns_1035_label_error(const char *text)
{
    return class_of(*text) == DIGIT ? "must start with a letter" : dns_label_error(text);
}

static const char *subdomain_error(Bytes text)
{
    if (!are_words(text, DNS_EDGE, DASH, '.'))
        return "must be lower-case letters, digits, '-' and '.', with a letter or digit at each "
               "end and around each '.'";
    return text.length > SUBDOMAIN_LIMIT ? over_subdomain_limit : NULL;
}

const char *dns_subdomain_error(const char *text)
{
    return subdomain_error(whole(text));
}

static Bytes without_last_dot(const char *text)
{
    return (Bytes){text, strlen(text) - text_ends_with(text, ".")};
}

const char *dns_host_error(const char *text)
{
    return subdomain_error(without_last_dot(text));
}

const char *dns_wildcard_error(const char *text)
{
    if (strlen(text) > SUBDOMAIN_LIMIT)
        return over_subdomain_limit;
    const char *rest = text_starts_with(text, "*.") ? text + 2 : text;
    return strchr(rest, '*') ? "may hold '*' only as its whole first label, as in *.example.com"
                             : dns_subdomain_error(rest);
}

const char *dns_search_error(const char *text)
{
    Bytes domain = without_last_dot(text);
    if (text_equal(text, "."))
        return NULL;
    for (size_t start = 0, end; start <= domain.length; start = end + 1) {
        start += text[start] == '_';
        end = start + strcspn(text + start, ".");
        if (!is_word((Bytes){text + start, end - start}, DNS_EDGE, DASH | UNDERSCORE))
            return "must be a domain of lower-case letters, digits, '-', '_' and '.'";
    }
    return domain.length > SUBDOMAIN_LIMIT ? over_subdomain_limit : NULL;
}

static const char *key_error(const char *text, unsigned prefix_edges)
{
    const char *slash = strchr(text, '/');
    if (!slash)
        return *text ? label_value_error(text) : "must not be empty";
    Bytes prefix = {text, (size_t)(slash - text)};
    if (strchr(slash + 1, '/'))
        return "must hold at most one '/'";
    if (prefix.length > SUBDOMAIN_LIMIT || !are_words(prefix, prefix_edges, DASH, '.'))
        return "must have a lower-case domain before its '/', as in example.com/name";
    if (!slash[1] || label_value_error(slash + 1))
        return "must end in 1 to 63 letters, digits, '-', '_' and '.' after its '/', with a letter "
               "or digit at each end";
    return NULL;
}

const char *label_key_error(const char *text)
{
    return key_error(text, DNS_EDGE);
}

const char *annotation_key_error(const char *text)
{
    return key_error(text, ALPHANUMERIC);
}

const char *label_value_error(const char *text)
{
    Bytes all = whole(text);
    if (all.length && !is_word(all, ALPHANUMERIC, KEY_CHARACTER))
        return "must be letters, digits, '-', '_' and '.', with a letter or digit at each end";
    return all.length > LABEL_LIMIT ? over_label_limit : NULL;
}

const char *port_name_error(const char *text)
{
    Bytes all = whole(text);
    if (all.length > PORT_NAME_LIMIT)
        return "must be at most 15 characters";
    if (strstr(text, "--"))
        return "must not hold '--'";
    if (all.length && consists_of(all, DIGIT | DASH))
        return "must hold a letter, as a port's name";
    return dns_label_error(text);
}

const char *data_key_error(const char *text)
{
    Bytes all = whole(text);
    if (!all.length || !consists_of(all, KEY_CHARACTER))
        return "must be letters, digits, '-', '_' and '.'";
    if (text_equal(text, ".") || text_starts_with(text, ".."))
        return "must not be '.' or start with '..'";
    return all.length > SUBDOMAIN_LIMIT ? over_subdomain_limit : NULL;
}

const char *path_segment_error(const char *text)
{
    if (TEXT_IS_ONE_OF(text, ".", ".."))
        return "must not be '.' or '..'";
    return strpbrk(text, "/%") ? "must not hold '/' or '%'" : NULL;
}

const char *env_name_error(const char *text)
{
    for (; *text; text++)
        if (*text < ' ' || *text > '~' || *text == '=')
            return "must be printable ASCII without '='";
    return NULL;
}

const char *strict_env_name_error(const char *text)
{
    return class_of(*text) == DIGIT ? "must not start with a digit" : data_key_error(text);
}

const char *header_name_error(const char *text)
{
    return *text && consists_of(whole(text), ALPHANUMERIC | DASH)
               ? NULL
               : "must be letters, digits and '-'";
}

const char *sysctl_name_error(const char *text)
{
    Bytes all = whole(text);
    if (!are_words(all, DNS_EDGE, DASH | UNDERSCORE, '/'))
        return "must be lower-case words joined by '.' or '/', as in net.core.somaxconn";
    return all.length > SUBDOMAIN_LIMIT ? over_subdomain_limit : NULL;
}

/* Keeps `classes`, with one dash for each run of anything else, and trims the ends. */
static char *respell(Arena *arena, const char *text, unsigned classes, size_t limit)
{
    char *mended = arena_bytes(arena, strlen(text) + 1);
    size_t length = 0;
    for (; *text && length < limit; text++) {
        if (class_of(*text) & (length ? classes : ALPHANUMERIC))
            mended[length++] = *text;
        else if (length && mended[length - 1] != '-')
            mended[length++] = '-';
    }
    while (length && !(class_of(mended[length - 1]) & ALPHANUMERIC))
        length--;
    mended[length] = '\0';
    return mended;
}

const char *name_mend(Arena *arena, const char *text, Format *format)
{
    const char *lower = text_lower(arena, text);
    const char *tries[] = {
        text_trim(arena, text),
        lower,
        respell(arena, text, KEY_CHARACTER, LABEL_LIMIT),
        respell(arena, lower, DNS_EDGE | DOT, LABEL_LIMIT),
        respell(arena, lower, DNS_EDGE, LABEL_LIMIT),
        respell(arena, lower, DNS_EDGE, PORT_NAME_LIMIT),
    };
    for (size_t i = 0; i < COUNT_OF(tries); i++)
        if (*tries[i] && !format(tries[i]))
            return tries[i];
    return NULL;
}

size_t generated_name_stem(const char *name)
{
    enum { HASH_LENGTH = 10 };
    const char *dash = strrchr(name, '-');
    /* An x marks the hash of content that is not all known. */
    bool is_hash =
        dash && strlen(dash + 1) == HASH_LENGTH &&
        (strspn(dash + 1, "2456789bcdfghkmt") == HASH_LENGTH || text_starts_with(dash + 1, "xxxx"));
    return is_hash ? (size_t)(dash - name) : 0;
}
