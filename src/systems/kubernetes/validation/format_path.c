#include "systems/kubernetes/validation/formats.h"

enum { KEY_LIMIT = 253 + 1 + 63 };

const char *absolute_path_error(const char *text)
{
    return *text == '/' ? NULL : "must be an absolute path";
}

const char *backstep_error(const char *text)
{
    return text_equal(text, "..") || text_starts_with(text, "../") || strstr(text, "/../") ||
                   text_ends_with(text, "/..")
               ? "must not hold '..'"
               : NULL;
}

const char *relative_path_error(const char *text)
{
    return *text == '/' ? "must be a relative path" : backstep_error(text);
}

const char *file_path_error(const char *text)
{
    return text_starts_with(text, "..") ? "must not start with '..'" : relative_path_error(text);
}

const char *clean_url_path_error(const char *text)
{
    static const char *const detours[] = {"//", "/./", "/../", "%2f", "%2F"};
    bool clean = !text_ends_with(text, "/.") && !text_ends_with(text, "/..");
    for (size_t i = 0; i < COUNT_OF(detours); i++)
        clean = clean && !strstr(text, detours[i]);
    return clean ? NULL : "must have no empty, '.' or '..' segment and no %2F";
}

/* Whether the first `length` bytes of `text` fit a format of names. */
static bool part_fits(const char *text, size_t length, Format *format)
{
    char part[KEY_LIMIT + 1] = "";
    return length <= KEY_LIMIT && !format(memcpy(part, text, length));
}

const char *webhook_path_error(const char *text)
{
    while (*text == '/' && text[1] &&
           part_fits(text + 1, strcspn(text + 1, "/"), dns_subdomain_error))
        text += 1 + strcspn(text + 1, "/");
    return TEXT_IS_ONE_OF(text, "", "/")
               ? NULL
               : "must be an absolute path of lower-case letters, digits, '-' and '.'";
}

const char *webhook_url_error(const char *text)
{
    if (!text_starts_with(text, "https://"))
        return "must start with https://";
    const char *host = text + strlen("https://"), *extra = strpbrk(host, "?#");
    size_t length = strcspn(host, "/?#");
    return !length || strcspn(host, "@ ") < length || (extra && extra[1])
               ? "must have a host, and no user, query or fragment"
               : NULL;
}

/* As in metadata.labels['app']. */
static bool is_subscript(const char *text, const char *start, Format *key_format)
{
    if (!text_starts_with(text, start))
        return false;
    const char *key = text + strlen(start);
    return text_ends_with(key, "']") && part_fits(key, strlen(key) - strlen("']"), key_format);
}

static bool is_metadata_field(const char *text)
{
    return TEXT_IS_ONE_OF(text, "metadata.name", "metadata.namespace", "metadata.uid") ||
           is_subscript(text, "metadata.labels['", label_key_error) ||
           is_subscript(text, "metadata.annotations['", annotation_key_error);
}

const char *env_field_error(const char *text)
{
    return is_metadata_field(text) ||
                   TEXT_IS_ONE_OF(text, "spec.nodeName", "spec.host", "spec.serviceAccountName",
                                  "status.hostIP", "status.hostIPs", "status.podIP",
                                  "status.podIPs")
               ? NULL
               : "must be metadata.name, .namespace, .uid, .labels['KEY'] or .annotations['KEY'], "
                 "spec.nodeName or .serviceAccountName, or status.hostIP(s) or .podIP(s)";
}

const char *volume_field_error(const char *text)
{
    return is_metadata_field(text) ||
                   TEXT_IS_ONE_OF(text, "metadata.labels", "metadata.annotations")
               ? NULL
               : "must be metadata.name, .namespace, .uid, .labels or .annotations";
}

const char *plain_ip_error(const char *text)
{
    Address address;
    return address_parse(text, &address) && address.ambiguous
               ? "programs disagree on what leading zeros and IPv4 within IPv6 mean"
               : NULL;
}

const char *not_ip_error(const char *text)
{
    return ip_error(text) ? NULL : "must be a DNS name, not an address";
}

const char *cluster_ip_error(const char *text)
{
    return !text_equal(text, "None") && ip_error(text) ? "must be None or an IP address" : NULL;
}
