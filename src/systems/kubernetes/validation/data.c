/* ConfigMaps and Secrets. */
#include "base/base64.h"
#include "doc/json.h"
#include "generated/validation/shapes.h"
#include "systems/kubernetes/validation/names.h"

enum { DATA_LIMIT = 1024 * 1024, TLS_WARNING_SINCE = 27 };

static size_t decoded_size(Node encoded)
{
    Bytes text = node_bytes(encoded);
    size_t digits = 0;
    for (size_t i = 0; i < text.length; i++)
        digits += !strchr("=\r\n", text.data[i]);
    return digits * 3 / 4;
}

static void check_size(Request *req, Node plain, Node encoded)
{
    size_t size = 0, at_most = 0;
    EACH_MEMBER (key, value, plain)
        size += node_bytes(value).length;
    EACH_MEMBER (key, value, encoded)
        at_most += node_bytes(value).length;
    if (size + at_most <= DATA_LIMIT)
        return;
    EACH_MEMBER (key, value, encoded)
        size += node_has_flag(value, VALUE_UNKNOWN) ? 0 : decoded_size(value);
    if (size > DATA_LIMIT)
        finding_fix(field_error(req, RULE_API_TOO_LARGE, node_exists(plain) ? plain : encoded,
                                "takes %zu bytes, but the limit is %d", size, DATA_LIMIT),
                    "split it into several objects, or put the data in an image or a volume");
}

void check_config_map(Request *req, Node object)
{
    Node data = node_member(object, "data"), binary = node_member(object, "binaryData");
    Names keys = {0};

    check_size(req, data, binary);
    if (!node_exists(binary))
        return;
    EACH_MEMBER (key, value, data)
        names_add(req, &keys, key, value);
    EACH_MEMBER (key, value, binary)
        if (node_exists(names_add(req, &keys, key, value)))
            finding_fix(
                field_invalid_key(req, RULE_API_DUPLICATE_ENTRY, binary, key, "is in data too"),
                "keep the key in one of the two");
}

/* NULL for a value that is absent or unknown. */
static const char *content_of(Request *req, Node value)
{
    return node_exists(value) && !node_has_flag(value, VALUE_UNKNOWN)
               ? base64_decode(req->arena, node_text(value)).data
               : NULL;
}

static void check_registry_logins(Request *req, Node value)
{
    const char *content = content_of(req, value);
    if (!content)
        return;
    Node logins = json_read(req->arena, content);
    if (!node_is_map(logins) && node_type(logins) != NODE_NULL)
        finding_fix(field_error(req, RULE_API_INVALID_VALUE, value, "must hold a JSON object"),
                    "make the Secret with kubectl create secret docker-registry --dry-run=client");
}

static void warn_unless_pem(Request *req, Node value, const char *ending)
{
    const char *content = content_of(req, value);
    if (content && release_of(req) >= TLS_WARNING_SINCE &&
        (!strstr(content, "-----BEGIN ") || !strstr(content, ending)))
        finding_fix(
            field_error(req, RULE_API_SUSPICIOUS_VALUE, value, "holds no PEM data of its kind"),
            "make the Secret with kubectl create secret tls --dry-run=client");
}

void check_secret(Request *req, Node secret)
{
    Node data = node_member(secret, "data"), type = node_member(secret, "type");

    check_size(req, NO_NODE, data);
    if (node_is(type, "kubernetes.io/dockerconfigjson")) {
        check_registry_logins(req, node_member(data, ".dockerconfigjson"));
    } else if (node_is(type, "kubernetes.io/dockercfg")) {
        check_registry_logins(req, node_member(data, ".dockercfg"));
    } else if (node_is(type, "kubernetes.io/tls")) {
        warn_unless_pem(req, node_member(data, "tls.crt"), "CERTIFICATE-----");
        warn_unless_pem(req, node_member(data, "tls.key"), "PRIVATE KEY-----");
    }
}
