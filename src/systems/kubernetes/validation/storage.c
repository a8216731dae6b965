/* Claims and their classes. */
#include "doc/json.h"
#include "generated/validation/shapes.h"
#include "systems/kubernetes/validation/names.h"

void check_access_modes(Request *req, Node modes)
{
    if (!node_contains(modes, "ReadWriteOncePod"))
        return;
    EACH_ITEM (mode, modes)
        if (!node_is(mode, "ReadWriteOncePod"))
            finding_fix(field_invalid(req, RULE_API_CONFLICTING_FIELDS, mode,
                                      "ReadWriteOncePod must be the only mode"),
                        "keep one of the two");
}

void check_distinct_terms(Request *req, Node terms)
{
    Names seen = {0};
    EACH_ITEM (term, terms) {
        Node earlier = names_add(req, &seen, json_write(req->arena, term, WRITE_SORTED), term);
        if (node_exists(earlier))
            field_duplicate(req, RULE_API_DUPLICATE_ENTRY, term, earlier);
    }
}

void check_data_source_group(Request *req, Node source)
{
    Node kind = node_member(source, "kind");
    if (node_exists(kind) && !*node_text_at(source, "/apiGroup") &&
        !node_is(kind, "PersistentVolumeClaim"))
        finding_fix(field_invalid(req, RULE_API_INVALID_VALUE, kind,
                                  "must be PersistentVolumeClaim where there is no apiGroup"),
                    "add the kind's apiGroup, such as snapshot.storage.k8s.io");
}

static bool is_claim_or_snapshot(Node source)
{
    const char *group = node_text_at(source, "/apiGroup"), *kind = node_text_at(source, "/kind");
    return *group
               ? text_equal(group, "snapshot.storage.k8s.io") && text_equal(kind, "VolumeSnapshot")
               : text_equal(kind, "PersistentVolumeClaim");
}

void check_data_sources(Request *req, Node spec)
{
    Node source = node_member(spec, "dataSource"), reference = node_member(spec, "dataSourceRef");

    /* In a claim of its own, the server drops a lone dataSource of any other kind. */
    if (!node_exists(reference) && text_equal(req->id.group_kind, "PersistentVolumeClaim") &&
        !is_claim_or_snapshot(source))
        return;
    shape_check(req, &shape_DataSource, source);
    if (node_exists(source) && node_exists(reference) && !node_equal(source, reference) &&
        !holds_unknown(spec))
        finding_fix(
            field_error(req, RULE_API_CONFLICTING_FIELDS, source, "differs from dataSourceRef"),
            "keep one of the two");
}

void check_token_delivery(Request *req, Node spec)
{
    Node requests = node_member(spec, "tokenRequests");
    if (node_exists(requests) && !node_has(spec, "/serviceAccountTokenInSecrets") &&
        !node_equal(requests, node_get(req->old, "/spec/tokenRequests")))
        finding_fix(
            field_error(req, RULE_API_SUSPICIOUS_VALUE, requests,
                        "puts tokens among the volume's attributes, which may get logged"),
            "set serviceAccountTokenInSecrets: true if the driver supports it, and else false");
}
