#include "systems/kubernetes/validation/validation.h"

#include "doc/edit.h"
#include "generated/validation/shapes.h"

/* Their servers, unlike a CRD, take names such as "ruby:3.1" and "system:admin". */
static bool is_aggregated(const char *kind)
{
    return text_ends_with(kind, ".openshift.io");
}

static void validate(Request *req, Node object)
{
    const Shape *shape = shape_find(kind_shapes, req->id.group_kind);
    Node metadata = node_member(object, "metadata");
    if (!node_is_set(metadata))
        metadata = node_placed(req->arena, node_empty_map(), metadata);

    shape_check(req, &shape_Metadata, metadata);
    if (*req->id.ns)
        shape_check(req, &shape_DnsLabel, node_member(metadata, "namespace"));
    if (shape)
        shape_check(req, shape, object);
    else if (is_aggregated(req->id.group_kind))
        shape_check(req, &shape_NamedAsSegment, metadata);
    else
        shape_check(req, &shape_CustomMetadata, metadata);
}

const Stage validation_stage = {
    .name = "validation", .phase = PHASE_VALIDATE, .on = ON_WRITE, .validate = validate};
