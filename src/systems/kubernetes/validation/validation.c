#include "systems/kubernetes/validation/validation.h"

#include "doc/edit.h"
#include "generated/facts/revalidated_names.h"
#include "generated/validation/shapes.h"

/* Their servers, unlike a CRD, take names such as "ruby:3.1" and "system:admin". */
static bool is_aggregated(const char *kind)
{
    return text_ends_with(kind, ".openshift.io");
}

static void check_updated_prefix(Request *req, Node prefix)
{
    if (req->operation != ON_UPDATE || !node_exists(prefix))
        return;
    if (segment_prefix_error(node_text(prefix))) {
        shape_check(req, &shape_SegmentPrefix, prefix);
        return;
    }
    Node until = node_member(facts_revalidated_names(), req->id.group_kind);
    Releases checking = releases_within(cluster_releases(req->cluster), 0, (int)node_int(until, 0));
    if (!releases_exist(checking))
        return;
    Proviso earlier = request_limit_to(req, checking);
    shape_check(req,
                text_equal(req->id.group_kind, "Namespace") ? &shape_LabelPrefix
                                                            : &shape_SubdomainPrefix,
                prefix);
    request_set_proviso(req, earlier);
}

static void validate(Request *req, Node object)
{
    const Shape *shape = shape_find(kind_shapes, req->id.group_kind);
    Node metadata = node_member(object, "metadata");
    if (!node_is_set(metadata))
        metadata = node_placed(req->arena, node_empty_map(), metadata);

    shape_check(req, &shape_Metadata, metadata);
    check_updated_prefix(req, node_member(metadata, "generateName"));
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
