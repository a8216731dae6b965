#include "systems/kubernetes/workloads/workload.h"

#include "doc/edit.h"
#include "kube/pod_spec.h"
#include "systems/kubernetes/owners.h"
#include "systems/kubernetes/workloads/claims.h"

const WorkloadKind *workload_kind(Cluster *cluster, const char *kind)
{
    EACH (offer, cluster_offers(cluster, WORKLOAD_KINDS))
        if (text_equal(((const WorkloadKind *)offer)->kind, kind))
            return offer;
    return NULL;
}

static bool is_given_workload(Cluster *cluster, const char *kind, const char *ns, const char *name)
{
    return workload_kind(cluster, kind) && cluster_recall(cluster, kind, ns, name);
}

bool has_given_controller(Cluster *cluster, const char *ns, Node object)
{
    Node owner = controller_reference(object);
    if (!node_exists(owner))
        return false;
    const char *kind = owner_kind(cluster_arena(cluster), owner);
    return !text_equal(kind, "CronJob.batch") &&
           is_given_workload(cluster, kind, ns, node_text_at(owner, "/name"));
}

bool pod_is_in_cohort(Cluster *cluster, const char *ns, Node pod)
{
    if (has_given_controller(cluster, ns, pod))
        return true;
    /* Its ReplicaSet may be missing from a partial --live, but is named after the Deployment. */
    const char *owner = node_text_at(controller_reference(pod), "/name");
    const char *hash = node_text_at(pod, "/metadata/labels/pod-template-hash");
    if (!*hash || strlen(owner) <= strlen(hash) || !text_ends_with(owner, hash))
        return false;
    const char *name = text_slice(cluster_arena(cluster), owner, strlen(owner) - strlen(hash) - 1);
    return is_given_workload(cluster, "Deployment.apps", ns, name);
}

static Node with_template(const Workload *workload, Cluster *cluster, const Object *object)
{
    if (!workload->kind->find_template || !node_exists(object->stored))
        return object->stored;
    return node_set(cluster_arena(cluster), object->stored,
                    pod_template_path(object->id.group_kind),
                    workload->kind->find_template(cluster, object));
}

Node workload_before(const Workload *workload)
{
    Identity id = workload->object->id;
    Cluster *before = cluster_before(workload->cluster);
    if (!workload->kind->find_template || !node_exists(workload->object->before))
        return workload->object->before;
    return with_template(workload, before, cluster_recall(before, id.group_kind, id.ns, id.name));
}

Node workload_stored(const Workload *workload)
{
    return with_template(workload, workload->cluster, workload->object);
}

static Answer settle_old_pod(const Cohort *cohort)
{
    const Workload *workload = cohort->workload;
    return cluster_submit(cluster_before(workload->cluster),
                          (Submission){.by = workload->object->id.kind,
                                       .cause = workload->object,
                                       .object = workload_pod(workload, cohort->source),
                                       .dry_run = true,
                                       .settling = true,
                                       .unlisted = true});
}

static void count_old_state(Workload *workload)
{
    const Object *object = workload->object;
    const char *revision_kind = workload->kind->revision_kind;
    workload->old =
        cohort_new(workload, "Pod", "old pod", workload_before(workload), settle_old_pod);
    if (revision_kind) {
        const char *noun = kind_without_group(cluster_arena(workload->cluster), revision_kind);
        workload->revisions = cohort_new(workload, revision_kind, noun, node_empty_map(), NULL);
    }
    if (!node_exists(object->before))
        return;
    RolloutPlan plan = workload->kind->plan(workload, workload->old->source);
    if (plan.idle || plan.transient)
        return;
    workload->has_revision = true;
    workload->old->before = workload->old->count = plan.replicas;
    /* Revisions that --live gives are stored objects, and counted as such. */
    if (revision_kind &&
        !dependents_of(cluster_before(workload->cluster), object, revision_kind).count)
        workload->revisions->before = workload->revisions->count = 1;
    claims_count_old_state(workload);
}

Workload *workload_of(Cluster *cluster, Object *object)
{
    static const char key = 0;
    const WorkloadKind *kind = workload_kind(cluster, object->id.group_kind);
    if (!kind ||
        has_given_controller(cluster, object->id.ns,
                             node_exists(object->before) ? object->before : object->stored))
        return NULL;
    Workload *workload = object_state(cluster, object, &key, sizeof(Workload));
    if (!workload->kind) {
        *workload = (Workload){.cluster = cluster, .object = object, .kind = kind};
        count_old_state(workload);
    }
    return workload;
}

void workload_reach(Cluster *cluster, Object *object)
{
    Workload *workload = workload_of(cluster, object);
    if (workload)
        workload->is_reached = true;
    cluster_wake(cluster, object);
}

static Answer admit_pod(const Cohort *cohort)
{
    const Workload *workload = cohort->workload;
    const Object *object = workload->object;
    Node written = object->change && cohort == workload->fresh ? object->change->patched : NO_NODE;
    return workload_try(workload, workload->cluster, workload_pod(workload, cohort->source),
                        pod_template_of(object->id.group_kind, written));
}

Cohort *workload_add_pods(Workload *workload, const char *noun)
{
    return cohort_new(workload, "Pod", noun, workload_stored(workload), admit_pod);
}

void workload_open(Workload *workload)
{
    const Object *object = workload->object;
    if (workload->fresh)
        return;
    workload->lines = ledger_lines(workload->cluster, object->id.ns);
    workload->outdated = node_exists(object->before) && workload_has_new_revision(workload);
    workload->regrown = cohort_new(workload, "Pod", "old pod", workload->old->source, admit_pod);
    workload->fresh = workload_add_pods(workload, "new pod");
    workload->ready_limit = ALL_PODS;
    workload->peak = workload->old->count;
    if (object->change && object->change->action == ACTION_RECREATE)
        cohort_resize(workload->old, 0);
    EACH (cohort, workload->cohorts)
        cohort->start = cohort->count;
}

Cohorts workload_all_cohorts(const Workload *workload)
{
    const Workload *follower = workload->plan->follower;
    if (!follower)
        return workload->cohorts;
    Cohorts all = {0};
    EACH (cohort, workload->cohorts)
        PUSH(cluster_arena(workload->cluster), &all, cohort);
    EACH (cohort, follower->cohorts)
        PUSH(cluster_arena(workload->cluster), &all, cohort);
    return all;
}

int64_t workload_pods(const Workload *workload)
{
    int64_t pods = workload->old->count;
    if (!workload->plan)
        return pods;
    if (workload->plan->extra_pods_in_peak)
        pods += workload->plan->extra_pods->count;
    if (workload->plan->counts_follower)
        pods += workload_pods(workload->plan->follower);
    return pods + workload->regrown->count + workload->fresh->count;
}

int64_t workload_stale_pods(const Workload *workload)
{
    return workload->outdated ? workload->old->count + workload->regrown->count : 0;
}

bool workload_has_new_revision(const Workload *workload)
{
    const Object *object = workload->object;
    Node old = pod_template_of(object->id.group_kind, workload->old->source);
    Node now = pod_template_of(object->id.group_kind, workload_stored(workload));
    return workload->kind->compares_text ? !node_equal(old, now) : !templates_equal(old, now);
}

int64_t workload_replicas(Node object)
{
    return most(0, least(node_int(node_get(object, "/spec/replicas"), 1), ALL_PODS));
}

int64_t scaled_count(Node count_or_percentage, int64_t total, Rounding rounding)
{
    const char *text = node_text(count_or_percentage);
    if (!text_ends_with(text, "%"))
        return most(0, least(node_int(count_or_percentage, 0), ALL_PODS));
    int64_t percent = 0;
    for (; *text >= '0' && *text <= '9'; text++)
        percent = least(percent * 10 + (*text - '0'), ALL_PODS);
    return least((total * percent + (rounding == ROUND_UP ? 99 : 0)) / 100, ALL_PODS);
}
