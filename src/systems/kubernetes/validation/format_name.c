#include "systems/kubernetes/validation/formats.h"

#include <ctype.h>

enum { LABEL_LIMIT = 63, SUBDOMAIN_LIMIT = 253, DOMAIN_LIMIT = 256, USER_LIMIT = 104 };

/* The start of a text, to be checked as a name. One that does not fit is too long for any. */
typedef struct {
    char text[SUBDOMAIN_LIMIT + 2];
    size_t length;
} Name;

static Name name_of(const char *text, size_t length)
{
    Name name = {.length = length <= SUBDOMAIN_LIMIT ? length : SUBDOMAIN_LIMIT + 1};
    memcpy(name.text, text, name.length);
    return name;
}

const char *optional_label_error(const char *text)
{
    return *text ? dns_label_error(text) : NULL;
}

const char *optional_subdomain_error(const char *text)
{
    return *text ? dns_subdomain_error(text) : NULL;
}

/* The server puts a letter in place of a last dash and of what precedes it. */
static const char *prefix_error(const char *text, Format *format)
{
    Name name = name_of(text, strlen(text));
    if (name.length > 1 && name.text[name.length - 1] == '-' && !text[name.length])
        memcpy(name.text + name.length - 2, "a", 2);
    return format(name.text);
}

const char *label_prefix_error(const char *text)
{
    return prefix_error(text, dns_label_error);
}

const char *subdomain_prefix_error(const char *text)
{
    return prefix_error(text, dns_subdomain_error);
}

const char *segment_prefix_error(const char *text)
{
    return TEXT_IS_ONE_OF(text, ".", "..") ? NULL : path_segment_error(text);
}

const char *hostname_part_error(const char *text)
{
    return dns_label_error(text) && !dns_subdomain_error(text)
               ? "it becomes part of host names, so it should have no dots and at most 63 "
                 "characters"
               : NULL;
}

const char *qualified_domain_error(const char *text)
{
    return strchr(text, '.') == strrchr(text, '.')
               ? "must be a domain of three or more labels, such as check.example.com"
               : dns_subdomain_error(text);
}

const char *domain_path_error(const char *text)
{
    const char *path = strchr(text, '/');
    bool fits = path && path[1] && !dns_subdomain_error(name_of(text, (size_t)(path - text)).text);
    for (; fits && *path; path++)
        fits = isalnum((unsigned char)*path) || strchr("/-._~%!$&'()*+,;=:", *path);
    return fits ? NULL : "must be a domain and a path, such as example.com/controller";
}

const char *finalizer_error(const char *text)
{
    return strchr(text, '/') || TEXT_IS_ONE_OF(text, "kubernetes", "orphan", "foregroundDeletion")
               ? NULL
               : "needs a domain, as in example.com/cleanup";
}

/* The server also warns of a dotted name without a path, as in finalizers.fluxcd.io. A controller
 * chose that name, and its users cannot change it. */
const char *custom_finalizer_error(const char *text)
{
    return strchr(text, '.') ? NULL : finalizer_error(text);
}

static Name lowered(const char *text)
{
    Name name = name_of(text, strlen(text));
    for (size_t i = 0; i < name.length; i++)
        name.text[i] = (char)tolower((unsigned char)name.text[i]);
    return name;
}

const char *driver_name_error(const char *text)
{
    return strlen(text) > LABEL_LIMIT || dns_subdomain_error(lowered(text).text)
               ? "must be a domain of at most 63 characters"
               : NULL;
}

const char *kind_name_error(const char *text)
{
    return dns_1035_label_error(lowered(text).text) ? "must be a kind, such as ConfigMap" : NULL;
}

static bool is_alphanumeric(const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++)
        if (!isalnum((unsigned char)text[i]))
            return false;
    return strlen(text) == length;
}

const char *iscsi_name_error(const char *text)
{
    enum { DATE_AT = 4, EUI_DIGITS = 16, NAA_DIGITS = 32 };
    const char *colon = strrchr(text, ':');
    bool fits = false;

    if (text_starts_with(text, "iqn."))
        fits = strspn(text + DATE_AT, "0123456789-") == strlen("2001-04") && colon && colon[1] &&
               !strpbrk(colon, ",;*&$| \t");
    else if (text_starts_with(text, "eui.") || text_starts_with(text, "naa."))
        fits = is_alphanumeric(text + DATE_AT, *text == 'e' ? EUI_DIGITS : NAA_DIGITS);
    return fits ? NULL : "must be an iSCSI name, such as iqn.2001-04.com.example:disk1";
}

const char *unreserved_key_error(const char *text)
{
    Name domain = name_of(text, strcspn(text, "/"));
    return TEXT_IS_ONE_OF(domain.text, "kubernetes.io", "k8s.io") ||
                   text_ends_with(domain.text, ".kubernetes.io") ||
                   text_ends_with(domain.text, ".k8s.io")
               ? "must not be under kubernetes.io or k8s.io"
               : NULL;
}

const char *windows_user_error(const char *text)
{
    const char *backslash = strchr(text, '\\'), *user = backslash ? backslash + 1 : text;
    size_t domain = backslash ? (size_t)(backslash - text) : 0;
    bool fits = user[strspn(user, ". ")] && strlen(user) <= USER_LIMIT &&
                !strpbrk(user, "\"/\\:;|=,+*?<>@[]") && domain < DOMAIN_LIMIT &&
                (!backslash || (domain && *text != '.' && strcspn(text, "/:*?\"<>|") > domain));
    for (; fits && *text; text++)
        fits = !iscntrl((unsigned char)*text);
    return fits ? NULL : "must be a Windows user, as USER or DOMAIN\\USER";
}

const char *group_version_error(const char *text)
{
    return strchr(text, '/') == strrchr(text, '/') ? NULL : "must be GROUP/VERSION, as in apps/v1";
}

const char *api_version_error(const char *text)
{
    return text_ends_with(text, "/") ? "must end in a version" : group_version_error(text);
}

const char *strict_api_version_error(const char *text)
{
    const char *slash = strchr(text, '/');
    return dns_1035_label_error(slash ? slash + 1 : text) ||
                   (slash && optional_subdomain_error(name_of(text, (size_t)(slash - text)).text))
               ? "must be a lower-case version or GROUP/VERSION, as in apps/v1"
               : NULL;
}

const char *unpadded_error(const char *text)
{
    return *text && (isspace((unsigned char)*text) || isspace((unsigned char)strchr(text, 0)[-1]))
               ? "must not start or end with white space"
               : NULL;
}

const char *one_line_error(const char *text)
{
    static const char space[] = " \t\r\n";
    text += strspn(text, space);
    const char *rest = text + strcspn(text, "\r\n");
    return !*text || rest[strspn(rest, space)] ? "must be one line of text" : NULL;
}

const char *stream_tag_error(const char *text)
{
    const char *colon = strchr(text, ':');
    return colon && colon > text && colon[1] ? NULL : "must be a stream and a tag, joined by ':'";
}

/* Whatever else is wrong with a name is for its own format to say. */
const char *leading_digit_error(const char *text)
{
    return dns_label_error(text) ? NULL : dns_1035_label_error(text);
}

static bool has_short_labels(const char *domain)
{
    for (; *domain; domain += *domain == '.') {
        size_t length = strcspn(domain, ".");
        if (length > LABEL_LIMIT)
            return false;
        domain += length;
    }
    return true;
}

const char *route_host_error(const char *text)
{
    return has_short_labels(text) ? dns_subdomain_error(text)
                                  : "must have at most 63 characters between its dots";
}

const char *signer_name_error(const char *text)
{
    const char *slash = strchr(text, '/');
    Name domain = name_of(text, strcspn(text, "/"));
    bool fits = slash && strchr(domain.text, '.') && !route_host_error(domain.text) &&
                !dns_subdomain_error(slash + 1);
    return fits ? NULL : "must be a domain and a name, such as example.com/signer";
}

/* A signer's bundle has the signer in front, with colons: example.com:signer:name. */
const char *trust_bundle_name_error(const char *text)
{
    const char *colon = strrchr(text, ':');
    return dns_subdomain_error(colon && colon > text ? colon + 1 : text);
}

const char *domain_key_error(const char *text)
{
    return strchr(text, '/') ? annotation_key_error(text) : "needs a domain, as in example.com/key";
}
