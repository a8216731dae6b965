/* The Priority admission plugin: a pod gets its class's priority, and only one class is the global
 * default. */
#include "doc/edit.h"
#include "generated/catalogue/admission.h"
#include "generated/catalogue/pods.h"
#include "generated/facts/pod_additions.h"
#include "systems/kubernetes/admission/admission.h"

static const char priority_class[] = "PriorityClass.scheduling.k8s.io";

static bool is_default(Node class)
{
    return node_is_true(node_member(class, "globalDefault"));
}

/* The global default class; of several, the lowest. */
static Node global_default(Cluster *cluster)
{
    Node lowest = NO_NODE;
    EACH (class, cluster_list(cluster, priority_class, ""))
        if (is_default(class->stored) && node_int(node_get(class->stored, "/value"), 0) <
                                             node_int(node_get(lowest, "/value"), INT64_MAX))
            lowest = class->stored;
    return lowest;
}

static Node class_of(Request *req, Node name)
{
    Node class = node_exists(name) ? NO_NODE : global_default(req->cluster);
    if (!node_exists(class))
        class = node_member(node_get(facts_pod_additions(), "/priorityClasses"), node_text(name));
    return node_exists(class)
               ? class
               : request_need(req, RULE_PODS_MISSING_CLASS, priority_class, "", name);
}

static void check_agrees(Request *req, Node pod, const char *field, Node set, bool certain)
{
    Node spec = node_get(pod, "/spec"), given = node_member(spec, field);
    if (!node_exists(given) || node_equal(given, set))
        return;
    const char *class = node_text_at(spec, "/priorityClassName");
    Finding *finding = (certain ? request_deny : request_unknown)(
        req, RULE_PODS_CLASS_MISMATCH, given, "%s%s gives it %s %s, not %s",
        *class ? "PriorityClass " : "having no PriorityClass", class, field, node_text(set),
        node_text(given));
    finding_add_cause(finding, set, "what the class sets");
    finding_fix(finding, "leave %s out, and name a class that sets it in priorityClassName", field);
}

static Node resolve_priority(Request *req, Node pod)
{
    Arena *arena = req->arena;
    Node name = node_get(pod, "/spec/priorityClassName"), class = class_of(req, name);
    if (!node_exists(class) || !node_is_map(node_get(pod, "/spec")))
        return pod;
    if (!node_exists(name))
        name = node_get(class, "/metadata/name");
    Node value = node_get(class, "/value"), policy = node_get(class, "/preemptionPolicy");
    if (!node_exists(value))
        value = node_from_int(arena, 0);

    pod = node_set(arena, pod, "/spec/priorityClassName", name);
    /* A cluster may have a default class that is in no input. */
    bool certain = node_exists(name) || cluster_settings(req->cluster)->complete;
    check_agrees(req, pod, "priority", value, certain);
    check_agrees(req, pod, "preemptionPolicy", policy, certain);
    if (node_exists(name)) {
        if (node_int(value, 0))
            pod = node_set_default(arena, pod, "/spec/priority", value);
        if (node_is(policy, "Never"))
            pod = node_set_default(arena, pod, "/spec/preemptionPolicy", policy);
        pod = request_credit(req, pod, "Priority");
    }
    pod = node_set_default(arena, pod, "/spec/priority", value);
    return node_set_default(arena, pod, "/spec/preemptionPolicy", policy);
}

const Stage priority_stage = {.name = "Priority",
                              .phase = PHASE_MUTATE,
                              .kinds = KINDS("Pod"),
                              .on = ON_CREATE,
                              .mutate = resolve_priority,
                              .unlisted = true,
                              .consults = KINDS(priority_class)};

static void admit_class(Request *req, Node class)
{
    if (!is_default(class) || is_default(req->old))
        return;
    EACH (other, cluster_list(req->cluster, req->id.group_kind, "")) {
        /* One that this change edits may step down first, as the order of files decides. */
        if (!is_default(other->stored) ||
            (node_exists(other->manifest) && !is_default(other->manifest)))
            continue;
        finding_relate(request_deny(req, RULE_ADMISSION_SECOND_DEFAULT_PRIORITY,
                                    node_member(class, "globalDefault"),
                                    "PriorityClass %s is the global default already",
                                    other->id.name),
                       node_member(other->stored, "globalDefault"), "the present default");
    }
}

const Stage default_priority_stage = {.name = "Priority",
                                      .phase = PHASE_ADMIT,
                                      .kinds = KINDS(priority_class),
                                      .on = ON_WRITE,
                                      .validate = admit_class};
