#include "systems/kubernetes/validation/validation.h"

#include "doc/edit.h"
#include "generated/facts/revalidated_names.h"
#include "generated/validation/shapes.h"
#include "kube/pod_spec.h"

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

static Node *valid_template_of(Cluster *cluster, const Object *workload)
{
    return object_state(cluster, workload, &validation_stage, sizeof(Node));
}

/* An update may keep what a creation may not have, and old releases take any StatefulSet's
 * template. */
static void note_valid_template(Request *req, Node object)
{
    Identity id = req->id;
    if (req->operation == ON_CREATE && !request_finding_count(req) && !req->by &&
        TEXT_IS_ONE_OF(id.group_kind, "Deployment.apps", "DaemonSet.apps", "Job.batch",
                       "CronJob.batch"))
        *valid_template_of(req->cluster,
                           cluster_recall(req->cluster, id.group_kind, id.ns, id.name)) =
            pod_template_of(id.group_kind, object);
}

/* `pod` with the spec that passed as its template's. No metadata counts as having passed, since a
 * pod's has other rules than a template's. */
static Node valid_pod(Request *req, Node pod)
{
    Node template = req->cause && req->operation == ON_CREATE
                        ? *valid_template_of(req->cluster, req->cause)
                        : NO_NODE;
    return node_exists(template)
               ? node_put(req->arena,
                          node_put(req->arena, pod, "spec", node_member(template, "spec")),
                          "metadata", node_empty_map())
               : NO_NODE;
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
    if (shape == &shape_Pod)
        shape_check_differences(req, &shape_PodContent, object, valid_pod(req, object));
}

const Stage validation_stage = {.name = "validation",
                                .phase = PHASE_VALIDATE,
                                .on = ON_WRITE,
                                .validate = validate,
                                .commit = note_valid_template};
