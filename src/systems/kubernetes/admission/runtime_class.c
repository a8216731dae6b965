/* The RuntimeClass admission plugin. */
#include "doc/edit.h"
#include "generated/catalogue/pods.h"
#include "systems/kubernetes/admission/admission.h"

static const char runtime_class[] = "RuntimeClass.node.k8s.io";

static bool amounts_equal(Node a, Node b)
{
    EACH_MEMBER (resource, amount, a)
        if (!node_exists(node_member(b, resource)) ||
            quantity_compare(quantity_of(amount), quantity_of(node_member(b, resource))) != 0)
            return false;
    return node_count(a) == node_count(b);
}

static Node with_overhead(Request *req, Node pod, Node class)
{
    Node given = node_get(pod, "/spec/overhead"), fixed = node_get(class, "/overhead/podFixed");
    if (!node_count(given))
        return node_count(fixed) ? node_set(req->arena, pod, "/spec/overhead", fixed) : pod;
    if (!amounts_equal(given, fixed)) {
        Finding *finding = request_deny(req, RULE_PODS_CLASS_MISMATCH, given,
                                        "its overhead must be that of its RuntimeClass%s",
                                        node_exists(class) ? "" : ", and it names none");
        finding_add_cause(finding, fixed, "what the class sets");
        finding_fix(finding, "leave overhead out");
    }
    return pod;
}

static Node with_node_selector(Request *req, Node pod, Node class)
{
    Node selector = node_get(pod, "/spec/nodeSelector");
    EACH_MEMBER (key, value, node_get(class, "/scheduling/nodeSelector")) {
        Node own = node_member(selector, key);
        if (!node_exists(own)) {
            selector = node_put(req->arena, selector, key, value);
        } else if (!node_equal(own, value)) {
            Finding *finding = request_deny(req, RULE_PODS_CLASS_MISMATCH, own,
                                            "RuntimeClass %s selects nodes with %s=%s, not %s",
                                            node_text_at(class, "/metadata/name"), key,
                                            node_text(value), node_text(own));
            finding_add_cause(finding, value, "what the class selects");
            finding_fix(finding, "drop %s from nodeSelector, or use another RuntimeClass", key);
        }
    }
    return node_set(req->arena, pod, "/spec/nodeSelector", selector);
}

static Node with_tolerations(Request *req, Node pod, Node class)
{
    EACH_ITEM (toleration, node_get(class, "/scheduling/tolerations")) {
        bool held = false;
        EACH_ITEM (own, node_get(pod, "/spec/tolerations"))
            held = held || node_equal(own, toleration);
        if (!held)
            pod = node_set(req->arena, pod, "/spec/tolerations/-", toleration);
    }
    return pod;
}

static Node apply_class(Request *req, Node pod)
{
    Node name = node_get(pod, "/spec/runtimeClassName");
    Node class = request_need(req, RULE_PODS_MISSING_CLASS, runtime_class, "", name);
    if (!node_exists(class))
        return node_exists(name) ? pod : with_overhead(req, pod, class);
    return with_tolerations(req, with_node_selector(req, with_overhead(req, pod, class), class),
                            class);
}

const Stage runtime_class_stage = {.name = "RuntimeClass",
                                   .phase = PHASE_MUTATE,
                                   .kinds = KINDS("Pod"),
                                   .on = ON_CREATE,
                                   .mutate = apply_class,
                                   .consults = KINDS(runtime_class)};
