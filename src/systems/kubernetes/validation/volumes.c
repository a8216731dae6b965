/* A pod's volumes, and how its containers mount them. */
#include "doc/edit.h"
#include "generated/validation/shapes.h"
#include "kube/pod_spec.h"
#include "systems/kubernetes/validation/names.h"
#include "systems/kubernetes/validation/parts.h"
#include "systems/kubernetes/validation/validation.h"

enum { PATH_WARNINGS_SINCE = 32, CERTIFICATE_PROJECTIONS_SINCE = 37 };
enum { HOUR = 3600, DAY = 24 * HOUR };

void check_one_source(Request *req, Node volume)
{
    const char *source = NULL;
    EACH_MEMBER (key, value, volume) {
        if (text_equal(key, "name"))
            continue;
        if (source) {
            Finding *finding = field_error(req, RULE_API_CONFLICTING_FIELDS, value,
                                           "is a second source, beside %s", source);
            finding_add_cause(finding, node_member(volume, source), "%s is set here", source);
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
        field_invalid(req, RULE_API_INVALID_VALUE, uri, "must start with %s for this kind of disk",
                      start);
}

/* The paths that `source` writes to: its own, and those of its items. */
static void add_paths(Arena *arena, Nodes *paths, Node source, bool with_own)
{
    if (with_own && node_has(source, "/path"))
        PUSH(arena, paths, node_member(source, "path"));
    EACH_ITEM (file, node_member(source, "items"))
        if (node_has(file, "/path"))
            PUSH(arena, paths, node_member(file, "path"));
}

static Nodes projected_paths(Arena *arena, Node projected, bool with_tokens)
{
    Nodes paths = {0};
    EACH_ITEM (source, node_member(projected, "sources"))
        EACH_MEMBER (kind, projection, source)
            add_paths(arena, &paths, projection, with_tokens);
    return paths;
}

static void take_path(Request *req, Names *taken, Node path)
{
    Node earlier = names_add(req, taken, node_text(path), path);
    if (node_exists(earlier))
        finding_fix(field_duplicate(req, RULE_API_DUPLICATE_ENTRY, path, earlier),
                    "give each file its own path");
}

void check_projected_paths(Request *req, Node projected)
{
    static const char *const certificate_paths[] = {
        "/clusterTrustBundle/path", "/podCertificate/keyPath",
        "/podCertificate/credentialBundlePath", "/podCertificate/certificateChainPath"};
    Releases with_certificates = releases_since(req->cluster, CERTIFICATE_PROJECTIONS_SINCE);
    Names taken = {0};

    EACH (path, projected_paths(req->arena, projected, false))
        take_path(req, &taken, path);
    if (!releases_exist(with_certificates))
        return;
    Proviso earlier = request_limit_to(req, with_certificates);
    EACH_ITEM (source, node_member(projected, "sources"))
        for (size_t i = 0; i < COUNT_OF(certificate_paths); i++)
            if (node_has(source, certificate_paths[i]))
                take_path(req, &taken, node_get(source, certificate_paths[i]));
    request_set_proviso(req, earlier);
}

void check_certificate_lifetime(Request *req, Node certificate)
{
    Node seconds = node_member(certificate, "maxExpirationSeconds");
    const char *signer = node_text_at(certificate, "/signerName");
    int most = text_starts_with(signer, "kubernetes.io/") || strstr(signer, ".kubernetes.io/")
                   ? DAY
                   : 91 * DAY;
    if (node_int(seconds, HOUR) < HOUR || node_int(seconds, HOUR) > most)
        field_invalid(req, RULE_API_OUT_OF_RANGE, seconds, "must be from %d to %d for this signer",
                      HOUR, most);
}

void check_image_reference(Request *req, Node image)
{
    if (node_has(image, "/reference"))
        return;
    EACH_ITEM (volume, node_member(stored_pod_spec(req), "volumes"))
        if (node_has(volume, "/image") && !node_has(volume, "/image/reference"))
            return;
    field_required(req, RULE_API_REQUIRED_FIELD, image, "/reference", "is required");
}

/* A file that stands where another file, or the directory of another, is to be. */
static void warn_of_overlaps(Request *req, Node volume)
{
    Nodes paths = projected_paths(req->arena, node_member(volume, "projected"), true);
    Names files = {0};

    EACH_MEMBER (kind, source, volume)
        add_paths(req->arena, &paths, source, false);
    if (paths.count < 2 || request_is_denied(req))
        return;
    EACH (path, paths)
        names_add(req, &files, node_text(path), path);
    EACH (path, paths) {
        char *place = text_copy(req->arena, node_text(path));
        for (char *end = strchr(place, '\0'); end; end = strrchr(place, '/')) {
            *end = '\0';
            const Value *other = map_get(&files.holders, place);
            if (!other || other == path.value)
                continue;
            Finding *finding = field_invalid(req, RULE_API_SHADOWED_ENTRY, path,
                                             "another file of the volume is at %s", place);
            finding_add_cause(finding, node_of(other), "the other file");
            finding_fix(finding, "give each file its own path");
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
        finding_fix(field_invalid(req, RULE_API_CONFLICTING_FIELDS, propagation,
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
        field_invalid(req, RULE_API_INVALID_VALUE, name,
                      "a device must be a persistentVolumeClaim or ephemeral volume");
    if (node_exists(same_name) && node_exists(name))
        finding_fix(field_duplicate(req, RULE_API_DUPLICATE_ENTRY, name, same_name),
                    "use the volume as a device or as a mount");
    if (node_exists(same_path) && node_exists(path))
        finding_fix(field_duplicate(req, RULE_API_DUPLICATE_ENTRY, path, same_path),
                    "give the device a path that no mount has");
}

static void check_env_file(Request *req, const Names *volumes, Node name)
{
    Node volume = names_need(req, volumes, name, "volume");
    if (node_exists(volume) && !node_has(volume, "/emptyDir") && !holds_unknown(volume))
        finding_fix(field_invalid(req, RULE_API_INVALID_VALUE, name, "that volume is no emptyDir"),
                    "have an init container write the file to an emptyDir volume");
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
        EACH_ITEM (variable, node_member(container, "env"))
            if (node_has(variable, "/valueFrom/fileKeyRef/volumeName"))
                check_env_file(req, &volumes,
                               node_get(variable, "/valueFrom/fileKeyRef/volumeName"));
    }
    if (!req->by && release_of(req) >= PATH_WARNINGS_SINCE)
        EACH_ITEM (volume, node_member(spec, "volumes"))
            warn_of_overlaps(req, volume);
}

void check_mounts(Request *req, Node spec)
{
    check_mounts_with(req, spec, NO_NODE);
}

/* A claim template takes the place of the volume that has its name. */
static Node without_claimed(Request *req, Node template, Node claim_templates)
{
    Names claims = {0};
    Nodes kept = {0};
    Node volumes = node_get(template, "/spec/volumes");

    EACH_ITEM (claim, claim_templates)
        names_add(req, &claims, node_text_at(claim, "/metadata/name"), claim);
    EACH_ITEM (volume, volumes)
        if (!map_get(&claims.holders, node_text_at(volume, "/name")))
            PUSH(req->arena, &kept, volume);
    return kept.count == node_count(volumes)
               ? template
               : node_set(req->arena, template, "/spec/volumes", node_from_items(req->arena, kept));
}

void validate_pod_template(Request *req, Node template, Node claim_templates)
{
    shape_check(req, &shape_TemplateWithoutMounts, without_claimed(req, template, claim_templates));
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
                field_invalid(req, RULE_API_CONFLICTING_FIELDS, named,
                              "that is the claim of an ephemeral volume of this pod");
        }
    }
}
