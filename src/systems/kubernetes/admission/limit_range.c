/* The LimitRanger admission plugin. */
#include "doc/edit.h"
#include "generated/catalogue/limit-range.h"
#include "kube/pod_spec.h"
#include "kube/pod_total.h"
#include "systems/kubernetes/admission/admission.h"

/* A default keeps its position, so a finding that it causes leads to the LimitRange. */
static Node with_defaults(Arena *arena, Node resources, const char *side, Node defaults)
{
    Node amounts = node_member(resources, side);
    EACH_MEMBER (resource, amount, defaults)
        if (!node_exists(node_member(amounts, resource)))
            amounts = node_put(arena, amounts, resource, amount);
    return node_put(arena, resources, side, amounts);
}

static Node fill_from(Request *req, Node pod, Node item)
{
    static const char *const lists[] = {"/spec/initContainers", "/spec/containers"};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        Node containers = node_get(pod, lists[i]);
        Editor edited = editor_new(req->arena, containers);
        EACH_ITEM (container, containers) {
            Node own = node_get(container, "/resources");
            Node filled = with_defaults(req->arena, own, "limits", node_get(item, "/default"));
            filled =
                with_defaults(req->arena, filled, "requests", node_get(item, "/defaultRequest"));
            if (filled.value != own.value)
                editor_set(&edited, container_at.index,
                           node_put(req->arena, container, "resources", filled));
        }
        Node filled = editor_finish(&edited);
        if (filled.value != containers.value)
            pod = node_set(req->arena, pod, lists[i], filled);
    }
    return pod;
}

static Node fill_defaults(Request *req, Node pod)
{
    EACH (range, cluster_list(req->cluster, "LimitRange", req->id.ns)) {
        /* Within one LimitRange the last item wins. */
        Node items = node_get(range->stored, "/spec/limits");
        for (size_t i = node_count(items); i--;)
            if (node_is(node_get(node_at(items, i), "/type"), "Container"))
                pod = fill_from(req, pod, node_at(items, i));
    }
    return pod;
}

const Stage limit_range_defaults_stage = {.name = "LimitRanger",
                                          .phase = PHASE_MUTATE,
                                          .kinds = KINDS("Pod"),
                                          .on = ON_CREATE,
                                          .mutate = fill_defaults,
                                          .consults = KINDS("LimitRange")};

/* What one item of a LimitRange binds: a container, a whole pod, or a claim. */
typedef struct {
    Request *req;
    const Object *range;
    Node holder;
    enum { CONTAINER, POD, CLAIM } type;
} Subject;

static PodTotal amount_of(const Subject *subject, const char *side, const char *resource)
{
    if (subject->type == POD)
        return pod_total(subject->holder, side, resource);
    Node stated = stated_amount(subject->holder, side, resource);
    return (PodTotal){quantity_of(stated), stated};
}

static const char *name_of(const Subject *subject)
{
    if (subject->type == CONTAINER)
        return text_concat(subject->req->arena, "container ",
                           node_text_at(subject->holder, "/name"), "");
    return subject->type == POD ? "the pod as a whole" : "the claim";
}

static void deny_unstated(const Subject *subject, Node bound, const char *bound_name,
                          const char *side, const char *resource)
{
    Node resources = node_get(subject->holder, "/resources");
    Finding *finding =
        request_deny(subject->req, RULE_LIMIT_RANGE_UNSTATED,
                     node_count(resources) ? resources : node_get(subject->holder, "/name"),
                     "the %s of LimitRange %s needs %s.%s above 0, which %s does not state",
                     bound_name, subject->range->id.name, side, resource, name_of(subject));
    finding_add_cause(finding, bound, "the %s of LimitRange %s", bound_name,
                      subject->range->id.name);
    finding_fix(finding, "set resources.%s.%s", side, resource);
}

/* `beyond` is 1 for a max and -1 for a min. */
static bool check_bound(const Subject *subject, Node bound, int beyond, const char *side,
                        const char *resource)
{
    PodTotal stated = amount_of(subject, side, resource);
    if (!node_exists(stated.largest) || node_has_flag(stated.largest, VALUE_UNKNOWN) ||
        quantity_compare(stated.amount, quantity_of(bound)) != beyond)
        return true;
    const char *bound_name = beyond > 0 ? "max" : "min";
    Finding *finding = request_deny(
        subject->req, RULE_LIMIT_RANGE_OUT_OF_RANGE, stated.largest,
        "%s has %s.%s of %s, %s the %s of %s in LimitRange %s", name_of(subject), side, resource,
        quantity_text(subject->req->arena, stated.amount), beyond > 0 ? "above" : "below",
        bound_name, node_text(bound), subject->range->id.name);
    finding_add_cause(finding, bound, "the %s of LimitRange %s", bound_name,
                      subject->range->id.name);
    finding_fix(finding, "keep %s.%s at %s or %s, or widen the LimitRange", side, resource,
                node_text(bound), beyond > 0 ? "less" : "more");
    return false;
}

/* A min is about the request and a max about the limit, but each binds the other side too. */
static void check_bounds(const Subject *subject, Node bounds, int beyond)
{
    bool about_limit = beyond > 0 && subject->type != CLAIM;
    const char *needed = about_limit ? "limits" : "requests";
    EACH_MEMBER (resource, bound, bounds) {
        if (node_has_flag(bound, VALUE_UNKNOWN))
            continue;
        if (!node_exists(amount_of(subject, needed, resource).largest))
            deny_unstated(subject, bound, beyond > 0 ? "max" : "min", needed, resource);
        else if (check_bound(subject, bound, beyond, needed, resource) && subject->type != CLAIM)
            check_bound(subject, bound, beyond, about_limit ? "requests" : "limits", resource);
    }
}

static void check_ratio(const Subject *subject, Node bound, const char *resource)
{
    PodTotal request = amount_of(subject, "requests", resource);
    PodTotal limit = amount_of(subject, "limits", resource);
    if (node_has_flag(request.largest, VALUE_UNKNOWN) ||
        node_has_flag(limit.largest, VALUE_UNKNOWN))
        return;
    if (!quantity_sign(request.amount) || !quantity_sign(limit.amount)) {
        deny_unstated(subject, bound, "maxLimitRequestRatio",
                      quantity_sign(request.amount) ? "limits" : "requests", resource);
        return;
    }
    if (quantity_compare(quantity_times(limit.amount, 1000),
                         quantity_times(request.amount, quantity_millis(quantity_of(bound)))) <= 0)
        return;
    Finding *finding = request_deny(
        subject->req, RULE_LIMIT_RANGE_RATIO, limit.largest,
        "the %s limit of %s is %.3g times its request, and LimitRange %s allows %g", resource,
        name_of(subject), quantity_float(limit.amount) / quantity_float(request.amount),
        subject->range->id.name, quantity_float(quantity_of(bound)));
    finding_add_cause(finding, request.largest, "the request");
    finding_add_cause(finding, bound, "the ratio of LimitRange %s", subject->range->id.name);
}

static void check_item(const Subject *subject, Node item)
{
    check_bounds(subject, node_get(item, "/min"), -1);
    check_bounds(subject, node_get(item, "/max"), 1);
    if (subject->type != CLAIM)
        EACH_MEMBER (resource, bound, node_get(item, "/maxLimitRequestRatio"))
            check_ratio(subject, bound, resource);
}

static void check_ranges(Request *req, Node object)
{
    bool is_pod = text_equal(req->id.kind, "Pod");
    Node spec = node_get(object, "/spec");
    if (is_pod && req->operation == ON_UPDATE)
        return;
    EACH (range, cluster_list(req->cluster, "LimitRange", req->id.ns))
        EACH_ITEM (item, node_get(range->stored, "/spec/limits")) {
            Node type = node_get(item, "/type");
            if (node_is(type, req->id.kind))
                check_item(&(Subject){req, range, spec, is_pod ? POD : CLAIM}, item);
            else if (is_pod && node_is(type, "Container"))
                EACH_CONTAINER (container, spec)
                    check_item(&(Subject){req, range, container, CONTAINER}, item);
        }
}

const Stage limit_range_stage = {.name = "LimitRanger",
                                 .phase = PHASE_ADMIT,
                                 .kinds = KINDS("Pod", "PersistentVolumeClaim"),
                                 .on = ON_WRITE,
                                 .validate = check_ranges,
                                 .consults = KINDS("LimitRange")};
