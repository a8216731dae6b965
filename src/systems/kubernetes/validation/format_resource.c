#include "kube/quantity.h"
#include "systems/kubernetes/validation/formats.h"

#include <stdlib.h>

static Quantity amount_in(const char *text)
{
    Quantity amount = {0};
    quantity_parse(text, &amount);
    return amount;
}

const char *non_negative_error(const char *text)
{
    return *text == '-' && quantity_sign(amount_in(text)) < 0 ? "must not be negative" : NULL;
}

const char *positive_error(const char *text)
{
    return quantity_sign(amount_in(text)) > 0 ? NULL : "must be greater than 0";
}

const char *whole_bytes_error(const char *text)
{
    return text_ends_with(text, "i") || quantity_millis(amount_in(text)) % 1000 == 0
               ? NULL
               : "that is no whole number of bytes (m means thousandths)";
}

const char *percentage_error(const char *text)
{
    size_t digits = strspn(text, "0123456789");
    return digits && text_equal(text + digits, "%")
               ? NULL
               : "must be a number, or a percentage such as 25%";
}

const char *share_error(const char *text)
{
    const char *fault = percentage_error(text);
    return !fault && strtol(text, NULL, 10) > 100 ? "must be at most 100%" : fault;
}

static bool is_compute_resource(const char *name)
{
    return TEXT_IS_ONE_OF(name, "cpu", "memory", "ephemeral-storage") ||
           text_starts_with(name, HUGE_PAGES);
}

/* What follows "requests." or "limits."; NULL for any other text. */
static const char *after_side(const char *text)
{
    return text_starts_with(text, "requests.") || text_starts_with(text, "limits.")
               ? strchr(text, '.') + 1
               : NULL;
}

bool is_extended_resource(const char *name)
{
    return strchr(name, '/') && !strstr(name, "kubernetes.io/") &&
           !text_starts_with(name, "requests.");
}

bool is_counted_resource(const char *name)
{
    return TEXT_IS_ONE_OF(name, "pods", "services", "services.nodeports", "services.loadbalancers",
                          "configmaps", "secrets", "persistentvolumeclaims",
                          "replicationcontrollers", "resourcequotas");
}

const char *container_resource_error(const char *text)
{
    if (!strchr(text, '/') && !is_compute_resource(text))
        return "must be cpu, memory, ephemeral-storage, hugepages-SIZE, or have a domain as in "
               "example.com/gpu";
    if (text_starts_with(text, "requests.") && !strstr(text, "kubernetes.io/"))
        return "must not start with 'requests.'";
    return label_key_error(text);
}

const char *quota_resource_error(const char *text)
{
    const char *bare = after_side(text);
    bool known =
        strchr(text, '/') || is_compute_resource(text) || is_counted_resource(text) ||
        text_equal(text, "requests.storage") ||
        (bare && is_compute_resource(bare) && !text_starts_with(text, "limits." HUGE_PAGES));
    return known
               ? label_key_error(text)
               : "is no resource that a quota knows, such as requests.cpu, limits.memory, pods or "
                 "count/deployments.apps";
}

const char *any_resource_error(const char *text)
{
    return text_equal(text, "storage") || !quota_resource_error(text)
               ? NULL
               : "must be a standard resource such as storage, or have a domain";
}

const char *container_resource_field_error(const char *text)
{
    const char *bare = after_side(text);
    return bare && is_compute_resource(bare)
               ? NULL
               : "must be limits. or requests. and then cpu, memory, ephemeral-storage or "
                 "hugepages-SIZE";
}

const char *limit_type_error(const char *text)
{
    return strchr(text, '/') || TEXT_IS_ONE_OF(text, "Container", "Pod", "PersistentVolumeClaim")
               ? label_key_error(text)
               : "must be Container, Pod or PersistentVolumeClaim";
}
