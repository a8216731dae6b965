/* A pod's volumes, and how its containers mount them. */
#include "generated/validation/shapes.h"
#include "kube/pod_spec.h"
#include "systems/kubernetes/validation/names.h"
#include "systems/kubernetes/validation/validation.h"

enum { PATH_WARNINGS_SINCE = 32 };

void check_one_source(Request *req, Node volume)
{
    const char *source = NULL;
    EACH_MEMBER (key, value, volume) {
        if (text_equal(key, "name"))
            continue;
        if (source) {
            Finding *finding = refuse(req, RULE_API_CONFLICTING_FIELDS, value,
                                      "is a second source, beside %s", source);
            finding_conspire(finding, node_member(volume, source), "%s is set here", source);
            finding_fix(finding, "keep either %s or %s, or make two volumes", source, key);
        }
        source = key;
    }
}

void check_azure_disk(Request *req, Node disk)
{
    Node uri = node_member(disk, "diskURI");
    const char *start =
        node_is(node_member(disk, "kind"), "Managed") ? "/subscriptions/" : "https://";
    if (node_exists(uri) && !text_starts_with(node_text(uri), start))
        refuse_value(req, RULE_API_INVALID_VALUE, uri, "must start with %s for this kind of disk",
                     start);
}

void check_projected_paths(Request *req, Node projected)
{
    Names paths = {0};
    EACH_ITEM (source, node_member(projected, "sources")) {
        EACH_MEMBER (kind, projection, source) {
            EACH_ITEM (file, node_member(projection, "items")) {
                Node path = node_member(file, "path");
                Node earlier =
                    node_exists(path) ? names_add(req, &paths, node_text(path), path) : NO_NODE;
                if (node_exists(earlier))
                    finding_fix(refuse_repeat(req, RULE_API_DUPLICATE_ENTRY, path, earlier),
                                "give each file its own path");
            }
        }
    }
}

/* Two files of one volume, of which the later overwrites the earlier. */
static void warn_of_shared_paths(Request *req, Node volume)
{
    EACH_MEMBER (kind, source, volume) {
        Names paths = {0};
        EACH_ITEM (file, node_member(source, "items")) {
            Node path = node_member(file, "path");
            Node earlier =
                node_exists(path) ? names_add(req, &paths, node_text(path), path) : NO_NODE;
            if (node_exists(earlier))
                finding_fix(refuse_repeat(req, RULE_API_SHADOWED_ENTRY, path, earlier),
                            "give each file its own path");
        }
    }
}

static void check_mount(Request *req, const Names *volumes, Node container, Node mount)
{
    Node propagation = node_member(mount, "mountPropagation");
    Node privileged = node_get(container, "/securityContext/privileged");

    names_need(req, volumes, node_member(mount, "name"), "volume");
    if (node_is(propagation, "Bidirectional") && !node_is_true(privileged) &&
        !holds_unknown(privileged))
        finding_fix(refuse_value(req, RULE_API_CONFLICTING_FIELDS, propagation,
                                 "that is only for a privileged container"),
                    "use HostToContainer, or set securityContext.privileged: true");
}

static void check_device(Request *req, const Names *volumes, Node container, Node device)
{
    Node name = node_member(device, "name"), path = node_member(device, "devicePath");
    Node volume = names_need(req, volumes, name, "volume");
    Node mounts = node_member(container, "volumeMounts");
    Node same_name = node_find(mounts, "name", node_text(name));
    Node same_path = node_find(mounts, "mountPath", node_text(path));

    if (node_has(volume, "/name") && !node_has(volume, "/persistentVolumeClaim") &&
        !node_has(volume, "/ephemeral"))
        refuse_value(req, RULE_API_INVALID_VALUE, name,
                     "a device must be a persistentVolumeClaim or ephemeral volume");
    if (node_exists(same_name) && node_exists(name))
        finding_fix(refuse_repeat(req, RULE_API_DUPLICATE_ENTRY, name, same_name),
                    "use the volume as a device or as a mount");
    if (node_exists(same_path) && node_exists(path))
        finding_fix(refuse_repeat(req, RULE_API_DUPLICATE_ENTRY, path, same_path),
                    "give the device a path that no mount has");
}

static void check_mounts_with(Request *req, Node spec, Node claim_templates)
{
    Names volumes = {0};

    EACH_ITEM (claim, claim_templates) {
        Node name = node_get(claim, "/metadata/name");
        volumes.open |= node_has_flag(name, VALUE_UNKNOWN);
        names_add(req, &volumes, node_text(name), claim);
    }
    names_add_items(req, &volumes, node_member(spec, "volumes"));
    EACH_CONTAINER (container, spec) {
        EACH_ITEM (mount, node_member(container, "volumeMounts"))
            check_mount(req, &volumes, container, mount);
        EACH_ITEM (device, node_member(container, "volumeDevices"))
            check_device(req, &volumes, container, device);
    }
    if (!req->by && release_of(req) >= PATH_WARNINGS_SINCE)
        EACH_ITEM (volume, node_member(spec, "volumes"))
            warn_of_shared_paths(req, volume);
}

void check_mounts(Request *req, Node spec)
{
    check_mounts_with(req, spec, NO_NODE);
}

void validate_pod_template(Request *req, Node template, Node claim_templates)
{
    shape_check(req, &shape_TemplateWithoutMounts, template);
    check_mounts_with(req, node_member(template, "spec"), claim_templates);
}

/* An ephemeral volume's claim is named after the pod and the volume. */
void check_ephemeral_claims(Request *req, Node pod)
{
    Node volumes = node_get(pod, "/spec/volumes"), pod_name = node_get(pod, "/metadata/name");

    EACH_ITEM (volume, volumes) {
        if (!node_has(volume, "/ephemeral") || !node_exists(pod_name))
            continue;
        const char *claim =
            text_concat(req->arena, node_text(pod_name), "-", node_text_at(volume, "/name"));
        EACH_ITEM (other, volumes) {
            Node named = node_get(other, "/persistentVolumeClaim/claimName");
            if (node_is(named, claim))
                refuse_value(req, RULE_API_CONFLICTING_FIELDS, named,
                             "that is the claim of an ephemeral volume of this pod");
        }
    }
}
