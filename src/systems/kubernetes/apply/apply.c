/* Merges a manifest with the stored object, as the request's way of applying does. */
#include "generated/catalogue/apply.h"
#include "doc/edit.h"
#include "doc/json.h"
#include "generated/catalogue/gitops.h"
#include "kube/decode.h"
#include "kube/ownership.h"
#include "systems/kubernetes/apply/last_applied.h"
#include "systems/kubernetes/apply/lost_edits.h"
#include "systems/kubernetes/apply/stages.h"
#include "systems/kubernetes/crd/crd.h"

/* The server sets these, whatever a manifest says. */
static const char *const server_metadata[] = {
    "uid", "resourceVersion", "generation", "creationTimestamp", "managedFields", "selfLink", NULL};

static bool writes_status(Request *req, const Kind *kind)
{
    return kind ? text_equal(kind->group_kind, "Node") : !crd_has_status_endpoint(req);
}

/* The part of a manifest that has any effect. */
static Node as_sent(Request *req, const Kind *kind, Node manifest)
{
    Node metadata = node_member(manifest, "metadata");
    if (!node_is_map(metadata))
        return manifest;
    EACH_MEMBER (key, value, metadata)
        if (text_in(key, server_metadata))
            metadata = node_put(req->arena, metadata, key, NO_NODE);
    if (!node_is(node_member(metadata, "namespace"), req->id.ns))
        metadata = node_put(req->arena, metadata, "namespace",
                            *req->id.ns ? node_from_text(req->arena, req->id.ns) : NO_NODE);
    manifest = node_put(req->arena, manifest, "metadata", metadata);
    if (node_exists(node_member(manifest, "status")) && !writes_status(req, kind))
        manifest = node_put(req->arena, manifest, "status", NO_NODE);
    return manifest;
}

/* Nothing of the stored object stays but what the server itself keeps there. */
static Node replace(Request *req, const Kind *kind, Node wanted)
{
    Node metadata = node_member(wanted, "metadata");
    EACH_MEMBER (key, value, node_member(req->old, "metadata"))
        if (text_in(key, server_metadata))
            metadata = node_put(req->arena, metadata, key, node_unplaced(req->arena, value));
    wanted = node_put(req->arena, wanted, "metadata", metadata);
    if (writes_status(req, kind))
        return wanted;
    return node_put(req->arena, wanted, "status",
                    node_unplaced(req->arena, node_member(req->old, "status")));
}

/* The stored object in the version of the manifest, less the fields that this version lacks. */
static Node stored_as(Request *req, const Kind *kind)
{
    if (!kind)
        return crd_stored(req);
    if (!node_exists(req->old) || node_is(node_member(req->old, "apiVersion"), req->id.api_version))
        return req->old;
    Decoder decoder = cluster_decoder(req->cluster, req->arena);
    decoder.decode_again = true;
    return decode(&decoder, kind->schema, req->old, NULL);
}

static Node respect_owners(Request *req, const Schema *schema, Sides sides, Node merged)
{
    Ownership ownership = {.arena = req->arena,
                           .manager = cluster_settings(req->cluster)->field_manager};
    merged = ownership_restore_others(&ownership, schema, sides, merged);
    report_ownership(req, &ownership);
    return merged;
}

static Node merge(Request *req, const Kind *kind, Node wanted)
{
    Merger merger = {.arena = req->arena, .server_side = req->apply & APPLY_SERVER_SIDE};
    const Schema *schema = kind && (merger.server_side || !kind->custom) ? kind->schema : NULL;
    if (!kind && merger.server_side && node_exists(req->old))
        schema = crd_merge_schema(req);
    Sides sides = {as_sent(req, kind, last_applied_of(req)), stored_as(req, kind), wanted};
    /* kubectl always sends annotations, for its own, and so never removes those of others. */
    if (node_has(sides.stored, "/metadata/annotations"))
        sides.wanted =
            node_set_default(req->arena, wanted, "/metadata/annotations", node_empty_map());

    Node merged = apply_merge(&merger, schema, sides, NULL);
    if (merger.server_side)
        merged = respect_owners(req, schema, sides, merged);
    report_merge(req, &merger);
    return node_exists(req->old) ? report_surprises(req, sides, merged) : merged;
}

/* Hooks, Helm 3 and Argo CD create such an object. An apply must know the name. */
static void judge_generated_name(Request *req, Node manifest)
{
    Node prefix = node_get(manifest, "/metadata/generateName");
    if (!*node_text(prefix) || *node_text_at(manifest, "/metadata/name") ||
        req->apply & (APPLY_ANEW | APPLY_REPLACE | APPLY_LAX))
        return;
    /* A custom resource that runs once, such as a Workflow, is usually written for `kubectl
     * create`. */
    bool may_be_created =
        !(req->apply & APPLY_SERVER_SIDE) && !kind_versions(req->id.group_kind).count;
    if (may_be_created)
        request_remark(
            req, RULE_APPLY_GENERATED_NAME, prefix,
            "it has a generateName and no name, so `kubectl create` takes it and an apply does not")
            ->level = LEVEL_NOTE;
    else
        request_deny(req, RULE_APPLY_GENERATED_NAME, prefix,
                     "it has a generateName and no name, and an apply needs the name");
}

static Node apply_manifest_to_stored(Request *req, Node manifest)
{
    const Kind *kind = kind_find(req->id.api_version, req->id.kind);
    Node object = as_sent(req, kind, manifest);
    bool server_side = req->apply & APPLY_SERVER_SIDE, is_update = req->operation == ON_UPDATE;
    if (!req->settling) {
        judge_exported_metadata(req, manifest);
        judge_generated_name(req, manifest);
        if (req->apply & APPLY_BAD_OPTIONS)
            request_deny(req, RULE_GITOPS_FORCE_WITH_SERVER_SIDE,
                         node_get(manifest, "/metadata/annotations"),
                         "Force=true cannot be combined with server-side apply");
        if (req->apply & APPLY_KEEPS_REPLICAS && node_has(req->old, "/spec/replicas"))
            object = node_set(req->arena, object, "/spec/replicas",
                              node_unplaced(req->arena, node_get(req->old, "/spec/replicas")));
        if (req->apply & APPLY_REPLACE)
            object = replace(req, kind, object);
        else if (is_update || server_side)
            object = merge(req, kind, object);
        if (!(req->apply & (APPLY_REPLACE | APPLY_SERVER_SIDE | APPLY_NO_LAST_APPLIED)))
            judge_last_applied_size(req, manifest, object);
    }
    /* The decoder drops the nulls of built-in kinds. */
    return server_side || (kind && !kind->custom) ? object : apply_drop_nulls(req->arena, object);
}

const Stage apply_stage = {.name = "apply",
                           .phase = PHASE_APPLY,
                           .on = ON_WRITE,
                           .mutate = apply_manifest_to_stored,
                           .unlisted = true,
                           .certain = true};
