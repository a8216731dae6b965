/* The API server's validation of a CustomResourceDefinition. */
#include "base/map.h"
#include "generated/catalogue/crd.h"
#include "generated/validation/shapes.h"
#include "kube/name.h"
#include "systems/kubernetes/crd/crd.h"
#include "systems/kubernetes/crd/rules.h"
#include "systems/kubernetes/crd/structural.h"

#define APPROVAL "api-approved.kubernetes.io"

enum { MOST_SELECTABLE_FIELDS = 8, LONGEST_WARNING = 256 };

/* `field` names `value`, which may be absent. */
static void refuse_if(Request *req, bool fault, Node value, const char *field, const char *reason)
{
    if (fault && !node_has_flag(value, VALUE_UNKNOWN))
        request_deny(req, RULE_CRD_INVALID_DEFINITION, value, "%s %s", field, reason);
}

static void check_label(Request *req, Node name, const char *field, bool any_case)
{
    const char *text = any_case ? text_lower(req->arena, node_text(name)) : node_text(name);
    const char *fault = node_exists(name) ? dns_1035_label_error(text) : "is required";
    refuse_if(req, fault, name, field, fault);
}

static void check_names(Request *req, Node crd)
{
    Node names = node_get(crd, "/spec/names"), group = node_get(crd, "/spec/group");
    Node kind = node_member(names, "kind"), plural = node_member(names, "plural");
    const char *fault = !node_exists(group)              ? "is required"
                        : !strchr(node_text(group), '.') ? "must be a domain with a dot"
                                                         : dns_subdomain_error(node_text(group));
    refuse_if(req, fault, group, "spec.group", fault);
    check_label(req, plural, "spec.names.plural", false);
    check_label(req, kind, "spec.names.kind", true);
    if (node_exists(kind) && !request_is_denied(req)) {
        check_label(req, node_member(names, "singular"), "spec.names.singular", false);
        check_label(req, node_member(names, "listKind"), "spec.names.listKind", true);
        refuse_if(req, node_equal(kind, node_member(names, "listKind")),
                  node_member(names, "listKind"), "spec.names.listKind", "must differ from kind");
    }
    EACH_ITEM (name, node_member(names, "shortNames"))
        check_label(req, name, "a short name", false);
    EACH_ITEM (name, node_member(names, "categories"))
        check_label(req, name, "a category", false);

    Node name = node_get(crd, "/metadata/name");
    const char *due = text_concat(req->arena, node_text(plural), ".", node_text(group));
    if (node_exists(plural) && node_exists(group) && !node_is(name, due))
        finding_replace(request_deny(req, RULE_CRD_INVALID_DEFINITION, name,
                                     "metadata.name must be the plural and the group: %s", due),
                        name, due);
}

static void check_approval(Request *req, Node crd)
{
    const char *group = text_concat(req->arena, ".", node_text_at(crd, "/spec/group"), "");
    Node approval = node_member(node_get(crd, "/metadata/annotations"), APPROVAL);
    if (text_ends_with(group, ".k8s.io") || text_ends_with(group, ".kubernetes.io"))
        refuse_if(
            req,
            !text_starts_with(node_text(approval), "unapproved") &&
                !strstr(node_text(approval), "://"),
            approval, "the annotation " APPROVAL,
            "must be a URL or start with \"unapproved\" in a group of the Kubernetes project");
}

static void check_path(Request *req, Node parent, const char *key, bool required,
                       const char *prefix)
{
    Node path = node_member(parent, key);
    if (node_exists(path) ? !text_starts_with(node_text(path), prefix) : required)
        request_deny(req, RULE_CRD_INVALID_DEFINITION, path,
                     "%s must be a path that starts with \"%s\"", key, prefix);
}

static void check_column(Request *req, Node column)
{
    Node name = node_member(column, "name"), type = node_member(column, "type");
    Node format = node_member(column, "format");
    refuse_if(req, !node_exists(name), name, "a printer column's name", "is required");
    refuse_if(req,
              !TEXT_IS_ONE_OF(node_text(type), "integer", "number", "string", "boolean", "date"),
              type, "a printer column's type", "must be integer, number, string, boolean or date");
    refuse_if(req,
              !TEXT_IS_ONE_OF(node_text(format), "", "int32", "int64", "float", "double", "byte",
                              "date", "date-time", "password"),
              format, "a printer column's format",
              "must be int32, int64, float, double, byte, date, date-time or password");
    check_path(req, column, "jsonPath", true, ".");
}

static void check_selectable_fields(Request *req, Node schema, Node fields)
{
    Map seen = {0};
    EACH_ITEM (field, fields) {
        Node path = node_member(field, "jsonPath");
        Node target = strchr(node_text(path), '[')
                          ? NO_NODE
                          : crd_schema_at(req->arena, schema, node_text(path));
        const char *fault =
            !node_exists(path) || !node_exists(target)
                ? "must lead to a field of the schema, as in .spec.color"
            : text_starts_with(node_text(path), ".metadata.") ? "must not lead into metadata"
            : !TEXT_IS_ONE_OF(node_text_at(target, "/type"), "string", "boolean", "integer")
                ? "must lead to a string, a boolean or an integer"
            : !map_add(req->arena, &seen, node_text(path)) ? "is listed twice"
                                                           : NULL;
        refuse_if(req, fault, path, "a selectable field's jsonPath", fault);
    }
    refuse_if(req, seen.entries.count > MOST_SELECTABLE_FIELDS, fields, "selectableFields",
              "may have at most 8 entries");
}

static void check_version(Request *req, Node version, const Trail *trail)
{
    Node schema = node_get(version, "/schema/openAPIV3Schema"),
         scale = node_get(version, "/subresources/scale");
    Node warning = node_member(version, "deprecationWarning");
    const Trail *holder = TRAIL_KEY(trail, "schema");
    check_label(req, node_member(version, "name"), "a version's name", false);
    refuse_if(req, node_exists(warning) && !node_has(version, "/deprecated"), warning,
              "deprecationWarning", "is only for a version with deprecated: true");
    refuse_if(req,
              node_exists(warning) &&
                  (!*node_text(warning) || node_bytes(warning).length > LONGEST_WARNING ||
                   strpbrk(node_text(warning), "\t\r\n")),
              warning, "deprecationWarning", "must be one line of 1 to 256 characters");
    check_selectable_fields(req, schema, node_member(version, "selectableFields"));
    refuse_if(req, !node_exists(schema), schema, "schema.openAPIV3Schema",
              "is required of every version");
    if (node_exists(schema))
        crd_check_schema(req, schema, TRAIL_KEY(holder, "openAPIV3Schema"),
                         node_has(version, "/subresources/status"));
    EACH_ITEM (column, node_member(version, "additionalPrinterColumns"))
        check_column(req, column);
    if (node_exists(scale)) {
        check_path(req, scale, "specReplicasPath", true, ".spec.");
        check_path(req, scale, "statusReplicasPath", true, ".status.");
        const char *selector = node_text_at(scale, "/labelSelectorPath");
        if (*selector && !text_starts_with(selector, ".spec."))
            check_path(req, scale, "labelSelectorPath", false, ".status.");
    }
}

static void check_versions(Request *req, Node versions)
{
    const Trail *spec = TRAIL_KEY(NULL, "spec"), *trail = TRAIL_KEY(spec, "versions");
    Map names = {0};
    size_t stored = 0;
    Node storage = versions;
    EACH_ITEM (version, versions) {
        Node name = node_member(version, "name");
        refuse_if(req, !map_add(req->arena, &names, node_text(name)), name, "spec.versions",
                  "has this name twice");
        if (node_has(version, "/storage") && ++stored > 1)
            storage = node_member(version, "storage");
        check_version(req, version, TRAIL_INDEX(trail, version_at.index));
    }
    refuse_if(req, stored != 1, storage, "spec.versions",
              "must have exactly one with storage: true");
}

static void check_conversion(Request *req, Node conversion)
{
    Node strategy = node_member(conversion, "strategy"),
         webhook = node_member(conversion, "webhook");
    Node client = node_member(webhook, "clientConfig"),
         reviews = node_member(webhook, "conversionReviewVersions");
    refuse_if(req, !TEXT_IS_ONE_OF(node_text(strategy), "None", "Webhook"), strategy,
              "spec.conversion.strategy", "must be None or Webhook");
    if (!node_is(strategy, "Webhook")) {
        refuse_if(req, node_count(webhook), webhook, "spec.conversion.webhook",
                  "is only for strategy Webhook");
        return;
    }
    refuse_if(req, node_has(client, "/url") == node_has(client, "/service"), client,
              "spec.conversion.webhook.clientConfig", "must have either url or service");
    shape_check(req, &shape_WebhookAddress, client);
    shape_check(req, &shape_ReviewVersions, reviews);
    refuse_if(req, !node_contains(reviews, "v1") && !node_contains(reviews, "v1beta1"), reviews,
              "spec.conversion.webhook.conversionReviewVersions", "must hold v1 or v1beta1");
}

/* Without a live object, only the present storage version is known to have stored objects. */
static void check_update(Request *req, Node crd)
{
    Node scope = node_get(crd, "/spec/scope"), kind = node_get(crd, "/spec/names/kind");
    Node versions = node_get(crd, "/spec/versions");
    refuse_if(req, !node_equal(scope, node_get(req->old, "/spec/scope")), scope, "spec.scope",
              "cannot change");
    refuse_if(req, !node_equal(kind, node_get(req->old, "/spec/names/kind")), kind,
              "spec.names.kind", "cannot change");
    EACH_ITEM (version, node_get(req->old, "/spec/versions")) {
        const char *name = node_text_at(version, "/name");
        if ((node_has(version, "/storage") ||
             node_contains(node_get(req->old, "/status/storedVersions"), name)) &&
            !node_exists(node_find(versions, "name", name)))
            finding_fix(request_deny(req, RULE_CRD_INVALID_DEFINITION, versions,
                                     "version %s cannot go while objects may be stored in it",
                                     name),
                        "keep it with storage: false, rewrite its objects, and take it out of "
                        "status.storedVersions first");
    }
}

static void validate_definition(Request *req, Node crd)
{
    Node scope = node_get(crd, "/spec/scope"),
         preserve = node_get(crd, "/spec/preserveUnknownFields");
    check_names(req, crd);
    refuse_if(req, !TEXT_IS_ONE_OF(node_text(scope), "Namespaced", "Cluster"), scope, "spec.scope",
              "must be Namespaced or Cluster");
    refuse_if(req, node_exists(preserve) && !node_has(req->old, "/spec/preserveUnknownFields"),
              preserve, "spec.preserveUnknownFields",
              "cannot be true: set x-kubernetes-preserve-unknown-fields in the schema");
    check_versions(req, node_get(crd, "/spec/versions"));
    check_conversion(req, node_get(crd, "/spec/conversion"));
    check_approval(req, crd);
    if (req->operation == ON_UPDATE && !crd_is_outdated(req->old))
        check_update(req, crd);
}

const Stage crd_stage = {.name = "api-server",
                         .phase = PHASE_VALIDATE,
                         .kinds = KINDS(CRD_KIND),
                         .on = ON_WRITE,
                         .validate = validate_definition};
