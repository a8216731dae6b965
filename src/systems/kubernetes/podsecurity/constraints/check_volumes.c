/* The types of volume that a pod may have, and the paths and drivers behind them. */
#include "kube/pod_spec.h"
#include "systems/kubernetes/podsecurity/constraints/parts.h"

#include <strings.h>

/* Policies spell a few types unlike their fields: cephFS, storageOS, vsphere. */
static bool lists_type(Node types, const char *field)
{
    EACH_ITEM (type, types)
        if (strcasecmp(node_text(type), field) == 0)
            return true;
    return node_contains(types, "*") ||
           (text_equal(field, "vsphereVolume") && node_contains(types, "vsphere"));
}

/* It took the place of a Secret, and passes where that did. */
static bool is_account_token(Node projected)
{
    EACH_ITEM (source, node_member(projected, "sources")) {
        Node token = node_member(source, "serviceAccountToken");
        bool usual =
            (node_is(node_member(token, "path"), "token") && !node_has(token, "/audience")) ||
            TEXT_IS_ONE_OF(node_text_at(source, "/configMap/name"), "kube-root-ca.crt",
                           "openshift-service-ca.crt") ||
            (node_count(node_get(source, "/downwardAPI/items")) == 1 &&
             node_is(node_get(source, "/downwardAPI/items/0/fieldRef/fieldPath"),
                     "metadata.namespace"));
        if (!usual)
            return false;
    }
    return true;
}

static bool is_under(const char *path, const char *prefix)
{
    size_t length = strlen(prefix);
    while (length && prefix[length - 1] == '/')
        length--;
    return strncmp(path, prefix, length) == 0 && (!path[length] || path[length] == '/');
}

static void require_read_only(Check *check, const char *volume, const char *path)
{
    EACH_CONTAINER (container, check->spec)
        EACH_ITEM (mount, node_member(container, "volumeMounts"))
            if (node_is(node_member(mount, "name"), volume) &&
                !node_is_true(node_member(mount, "readOnly")))
                object_to(check, node_member(mount, "name"),
                          "container %s must mount the host path %s with readOnly: true",
                          node_text_at(container, "/name"), path);
}

static void check_host_path(Check *check, const char *volume, Node path)
{
    Node prefixes = node_member(check->constraint->spec, "allowedHostPaths");
    bool allowed = !node_count(prefixes), writable = allowed;
    EACH_ITEM (prefix, prefixes)
        if (is_under(node_text(path), node_text_at(prefix, "/pathPrefix"))) {
            allowed = true;
            writable |= !node_is_true(node_member(prefix, "readOnly"));
        }
    if (!allowed)
        object_to(check, path, "the host path %s is under no allowed prefix", node_text(path));
    else if (!writable)
        require_read_only(check, volume, node_text(path));
}

static void check_driver(Check *check, Node driver, const char *list, const char *key)
{
    Node allowed = node_member(check->constraint->spec, list);
    if (node_count(allowed) && !node_exists(node_find(allowed, key, node_text(driver))))
        object_to(check, driver, "the volume driver %s is not in %s", node_text(driver), list);
}

static void check_source(Check *check, const char *volume, const char *type, Node source)
{
    Node types = node_member(check->constraint->spec, "volumes");
    bool is_token = text_equal(type, "projected") && is_account_token(source);
    bool allowed = check->constraint->any_volume || lists_type(types, type) ||
                   (is_token && node_contains(types, "secret"));
    if (text_equal(type, "hostPath") && check->constraint->host_path != HOST_PATH_AS_LISTED)
        allowed = check->constraint->host_path == HOST_PATH_ALLOWED;
    if (!allowed && is_token)
        object_to(check, source, "the service account token needs projected or secret volumes");
    else if (!allowed)
        object_to(check, source, "volume %s is of the type %s", volume, type);
    else if (text_equal(type, "hostPath"))
        check_host_path(check, volume, node_member(source, "path"));
    else if (text_equal(type, "flexVolume"))
        check_driver(check, node_member(source, "driver"), "allowedFlexVolumes", "driver");
    else if (text_equal(type, "csi"))
        check_driver(check, node_member(source, "driver"), "allowedCSIDrivers", "name");
}

void check_volumes_allowed(Check *check)
{
    EACH_ITEM (volume, node_member(check->spec, "volumes"))
        EACH_MEMBER (type, source, volume)
            if (node_is_map(source))
                check_source(check, node_text_at(volume, "/name"), type, source);
}
