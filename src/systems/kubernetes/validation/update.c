/* What an update may change, where that depends on the object's state. */
#include "doc/edit.h"
#include "doc/json.h"
#include "generated/facts/suspended_job.h"
#include "kube/quantity.h"
#include "kube/selector.h"
#include "systems/kubernetes/validation/field_error.h"
#include "systems/kubernetes/validation/immutable.h"
#include "systems/kubernetes/validation/validation.h"

enum {
    MUTABLE_SCHEDULING_SINCE = 23,
    ELASTIC_JOBS_SINCE = 27,
    SHRINK_BACK_SINCE = 32,
    RESIZABLE_JOBS_SINCE = 36
};

static bool job_is_idle(Node job)
{
    Node suspended = node_find(node_get(job, "/status/conditions"), "type", "Suspended");
    return node_is_true(node_get(job, "/spec/suspend")) &&
           !node_int(node_get(job, "/status/active"), 0) &&
           (!node_has(job, "/status/startTime") ||
            node_is(node_member(suspended, "status"), "True"));
}

static void check_job_template_update(Request *req, Node job, const char *fix)
{
    Releases older = releases_before(req->cluster, RESIZABLE_JOBS_SINCE);
    size_t said = request_finding_count(req);
    bool waits = node_is_true(node_get(req->old, "/spec/suspend")) &&
                 !node_has(req->old, "/status/startTime") &&
                 release_of(req) >= MUTABLE_SCHEDULING_SINCE;

    if (!releases_are_all(req->cluster, older))
        require_unchanged(
            req, job, "/spec/template",
            job_is_idle(req->old) ? node_member(facts_suspended_job(), "idle") : NO_NODE, fix);
    if (!releases_exist(older) || request_finding_count(req) > said)
        return;
    Proviso earlier = request_limit_to(req, older);
    require_unchanged(req, job, "/spec/template",
                      waits ? node_member(facts_suspended_job(), "unstarted") : NO_NODE, fix);
    request_set_proviso(req, earlier);
}

static void check_job_update(Request *req, Node job)
{
    const char *fix = "give the Job a new name, or delete it first";
    Node spec = node_member(job, "spec");
    bool scales = node_is(node_member(spec, "completionMode"), "Indexed") &&
                  release_of(req) >= ELASTIC_JOBS_SINCE;

    if (node_is_true(node_get(req->old, "/spec/manualSelector")))
        require_unchanged(req, job, "/spec/manualSelector", NO_NODE, fix);
    check_job_template_update(req, job, fix);
    if (!scales || !node_equal(node_member(spec, "completions"), node_member(spec, "parallelism")))
        require_unchanged(req, job, "/spec/completions", NO_NODE,
                          scales ? "set parallelism to the same number" : fix);
}

static bool holds_toleration(Arena *arena, Node tolerations, Node wanted)
{
    wanted = node_remove(arena, wanted, "/tolerationSeconds");
    EACH_ITEM (toleration, tolerations)
        if (node_equal(node_remove(arena, toleration, "/tolerationSeconds"), wanted))
            return true;
    return holds_unknown(tolerations);
}

/* While a pod is gated, where it may run can be narrowed. */
static void check_placement_update(Request *req, Node pod)
{
    const char *terms = "/spec/affinity/nodeAffinity/"
                        "requiredDuringSchedulingIgnoredDuringExecution/nodeSelectorTerms";
    Node gates = node_get(req->old, "/spec/schedulingGates");

    EACH_ITEM (gate, node_get(pod, "/spec/schedulingGates"))
        if (!node_exists(node_find(gates, "name", node_text_at(gate, "/name"))))
            field_error(req, RULE_API_IMMUTABLE_FIELD, gate, "cannot be added to an existing pod");
    if (!node_exists(gates) || !labels_contain(node_get(pod, "/spec/nodeSelector"),
                                               node_get(req->old, "/spec/nodeSelector")))
        require_unchanged(req, pod, "/spec/nodeSelector", NO_NODE, NULL);
    if (!node_exists(gates) ||
        (node_has(req->old, terms) &&
         node_count(node_get(req->old, terms)) != node_count(node_get(pod, terms))))
        require_unchanged(req, pod, "/spec/affinity/nodeAffinity", NO_NODE, NULL);
}

static void check_pod_annotations_update(Request *req, Node pod)
{
    Node old = node_get(req->old, "/metadata/annotations");
    EACH_MEMBER (key, value, node_get(pod, "/metadata/annotations"))
        if (text_starts_with(key, "container.apparmor.security.beta.kubernetes.io/") &&
            !node_equal(value, node_member(old, key)) && !holds_unknown(node_member(old, key)))
            finding_fix(field_error(req, RULE_API_IMMUTABLE_FIELD, value,
                                    "cannot be added or changed on an existing pod"),
                        "restore it, or replace the Pod");
}

static void check_pod_update(Request *req, Node pod)
{
    const char *deadline = "/spec/activeDeadlineSeconds";
    Node tolerations = node_get(pod, "/spec/tolerations");

    if (node_int(node_get(pod, deadline), INT64_MAX) >
        node_int(node_get(req->old, deadline), INT64_MAX))
        require_unchanged(req, pod, deadline, NO_NODE,
                          "a pod's deadline can only be brought forward");
    EACH_ITEM (old, node_get(req->old, "/spec/tolerations"))
        if (!holds_toleration(req->arena, tolerations, old))
            finding_fix(field_error_as(req, RULE_API_IMMUTABLE_FIELD, tolerations,
                                       "spec.tolerations can only be added to, but %s is gone",
                                       node_show(req->arena, old)),
                        "keep that toleration, or replace the Pod");
    check_placement_update(req, pod);
}

/* The annotation of old may only make way for a storageClassName that says the same. */
static void check_claim_class_update(Request *req, Node claim)
{
    const char *annotation = "/metadata/annotations/volume.beta.kubernetes.io~1storage-class";
    const char *field = "/spec/storageClassName";
    bool moves = node_has(req->old, annotation) && !node_has(claim, annotation) &&
                 !node_has(req->old, field) &&
                 node_equal(node_get(req->old, annotation), node_get(claim, field));
    if (!moves)
        require_unchanged(req, claim, annotation, NO_NODE,
                          "restore it, or make a new claim and copy the data");
}

/* Offline a claim has no status, and is taken to be bound. */
static void check_claim_update(Request *req, Node claim)
{
    const char *size = "/spec/resources/requests/storage";
    Node phase = node_get(req->old, "/status/phase");
    Node before = node_get(req->old, size), now = node_get(claim, size);
    Node capacity = node_get(req->old, "/status/capacity/storage");

    if (node_exists(phase) && !node_is(phase, "Bound")) {
        const char *fix = "wait until the claim is bound, or replace it";
        require_unchanged(req, claim, "/spec/resources", NO_NODE, fix);
        require_unchanged(req, claim, "/spec/volumeAttributesClassName", NO_NODE, fix);
        return;
    }
    if (!node_exists(now) || holds_unknown(before) ||
        quantity_compare(quantity_of(now), quantity_of(before)) >= 0)
        return;
    /* An expansion that failed can be taken back in part. */
    if (node_exists(capacity) && release_of(req) >= SHRINK_BACK_SINCE &&
        quantity_compare(quantity_of(now), quantity_of(capacity)) > 0)
        return;
    Finding *finding =
        field_invalid(req, RULE_API_IMMUTABLE_FIELD, now,
                      "a claim cannot shrink, and this one has %s", node_text(before));
    finding_fix(finding, "restore %s, or make a smaller claim and copy the data",
                node_text(before));
    finding_replace(finding, now, node_text(before));
}

static bool both_are(Request *req, Node object, const char *path, const char *text)
{
    return node_is(node_get(object, path), text) && node_is(node_get(req->old, path), text);
}

/* Offline, the address that the cluster allocated to the old Service is not known. */
static void check_cluster_ip_update(Request *req, Node service)
{
    const char *fix = "give the Service a new name, or delete it first";
    Node address = node_get(service, "/spec/clusterIP");

    if (node_has(req->old, "/spec/clusterIP"))
        require_unchanged(req, service, "/spec/clusterIP", NO_NODE, fix);
    else if (node_is(address, "None"))
        finding_fix(field_invalid(req, RULE_API_IMMUTABLE_FIELD, address,
                                  "the Service has an address, which it cannot give up"),
                    "%s", fix);
    else if (node_exists(address) && !holds_unknown(address))
        finding_fix(request_unknown(req, RULE_API_IMMUTABLE_FIELD, address,
                                    "spec.clusterIP cannot change, so %s must be the address that "
                                    "was allocated",
                                    node_text(address)),
                    "pass the Service with --live to be sure");
}

static void check_service_update(Request *req, Node service)
{
    if (node_is(node_get(service, "/spec/type"), "ExternalName") ||
        node_is(node_get(req->old, "/spec/type"), "ExternalName"))
        return;
    check_cluster_ip_update(req, service);
    if (node_has(req->old, "/spec/ipFamilies") &&
        !node_is(node_get(service, "/spec/clusterIP"), "None"))
        require_unchanged(req, service, "/spec/ipFamilies/0", NO_NODE, NULL);
    if (!both_are(req, service, "/spec/type", "LoadBalancer"))
        return;
    require_unchanged(req, service, "/spec/loadBalancerClass", NO_NODE, NULL);
    if (both_are(req, service, "/spec/externalTrafficPolicy", "Local") &&
        node_has(req->old, "/spec/healthCheckNodePort"))
        require_unchanged(req, service, "/spec/healthCheckNodePort", NO_NODE, NULL);
}

static bool holds_all(Node list, Node wanted)
{
    EACH_ITEM (item, wanted)
        if (!node_contains(list, node_text(item)))
            return false;
    return true;
}

/* The order of scopes does not count. */
static void check_quota_update(Request *req, Node quota)
{
    Node before = node_get(req->old, "/spec/scopes"), now = node_get(quota, "/spec/scopes");
    if (!holds_all(before, now) || !holds_all(now, before))
        require_unchanged(req, quota, "/spec/scopes", NO_NODE, NULL);
}

static void check_finalizers_update(Request *req, Node object)
{
    if (!node_has(req->old, "/metadata/deletionTimestamp"))
        return;
    EACH_ITEM (finalizer, node_get(object, "/metadata/finalizers"))
        if (!node_contains(node_get(req->old, "/metadata/finalizers"), node_text(finalizer)))
            finding_fix(field_error(req, RULE_API_IMMUTABLE_FIELD, finalizer,
                                    "cannot be added while the object is being deleted"),
                        "wait until the object is gone, and apply it again");
}

static const struct {
    const char *kind;
    void (*check)(Request *req, Node object);
} conditional[] = {
    {"Job.batch", check_job_update},
    {"Pod", check_pod_update},
    {"Pod", check_pod_annotations_update},
    {"PersistentVolumeClaim", check_claim_class_update},
    {"PersistentVolumeClaim", check_claim_update},
    {"Service", check_service_update},
    {"ResourceQuota", check_quota_update},
};

static void validate_update(Request *req, Node object)
{
    require_fixed_fields_unchanged(req, object);
    check_finalizers_update(req, object);
    for (size_t i = 0; i < COUNT_OF(conditional); i++)
        if (text_equal(conditional[i].kind, req->id.group_kind))
            conditional[i].check(req, object);
}

const Stage immutability_stage = {.name = "validation",
                                  .phase = PHASE_VALIDATE,
                                  .on = ON_UPDATE,
                                  .validate = validate_update,
                                  .certain = true};
