/* Workloads and their pods. A kind of workload reads its spec into a RolloutPlan; one controller
 * plays every plan against admission and the quotas. */
#ifndef SYSTEMS_KUBERNETES_WORKLOADS_WORKLOAD_H
#define SYSTEMS_KUBERNETES_WORKLOADS_WORKLOAD_H

#include "systems/kubernetes/workloads/cohort.h"

#define ALL_PODS INT32_MAX

/* Brings `cohort` to `count`; steps.h makes these. */
typedef struct {
    const char *name; /* may be NULL */
    Cohort *cohort;
    int64_t count;
    Cohort *replaced; /* optional: goes to `replaced_count` meanwhile, at its workload's pace */
    int64_t replaced_count;
    bool optional;
} RolloutStep;

typedef struct {
    int64_t replicas;
    VECTOR(RolloutStep) steps; /* where there are any, they stand for `roll` */
    const char *next_step_name;
    Workload *follower;
    bool counts_follower; /* the follower's pods are reported as the workload's own */
    /* Goes as far as it can, from wherever it stands. It is run again when room may have come
     * free, and from the start to try out a fix, so it keeps all its state in cohorts. */
    void (*roll)(Workload *workload);
    int64_t surge, unavailable;
    Node unavailable_at; /* set where a higher maxUnavailable can stand in for room */
    int64_t kept;        /* pods that stay at the old revision on purpose */
    int64_t displaced;   /* old pods that lose their place besides those scaled away */
    int64_t leading;     /* new pods that must all run before an old one may go */
    /* Pods that run beside the rollout and go when it is done. `extra_pods` NULL: like the new
     * ones. */
    Cohort *extra_pods;
    int64_t extra_pod_count;
    bool extra_pods_in_peak; /* they count in the workload's own peak */

    Node started_by;      /* the edit that starts it, where that is not one of its own template */
    const char *held_by;  /* why it may stop short on purpose */
    bool waits;           /* held although it has all that the plan asks for */
    bool halted;          /* its controller does nothing, for a fault that is reported elsewhere */
    bool idle;            /* it has no pods, and gets none while it is held */
    bool grows_old;       /* more replicas go to the old revision first */
    bool no_revision;     /* no object is made for the new revision */
    bool ordered;         /* displaced pods go only when the missing ones run */
    bool patient;         /* with only some of its pods it is slowed, not stuck */
    bool transient;       /* the pods are those of one run, and go again */
    bool awaits_approval; /* held whatever happens; the figures are those of the whole release */
    bool reverts;         /* if it cannot finish, it is undone */
    bool unknown;         /* nobody can tell whether it starts */
    RuleId stuck_rule;    /* for a refusal by quota; NULL: the usual one */
} RolloutPlan;

typedef struct {
    const char *kind;
    const char *creator;       /* the service account in kube-system that creates its pods */
    const char *revision_kind; /* what it makes for each revision, as far as quotas care */
    const char *pod_owner;     /* the kind that owns its pods, where that is not its own */
    bool has_ordinals;         /* pods have fixed names, and claims of their own */
    bool compares_text;        /* 1073741824 for 1Gi is a new revision */
    bool shares_selectors;     /* another kind's pods may match its selector, and no harm is done */
    /* Optional: the pod template of `object`'s stored form, where that is not simply a field. */
    Node (*find_template)(Cluster *cluster, const Object *object);
    /* `object` is workload_before when the old state is counted, and else workload_stored. */
    RolloutPlan (*plan)(Workload *workload, Node object);
} WorkloadKind;

/* Extension points: a WorkloadKind, and a RolloutOverride. */
#define WORKLOAD_KINDS "workload kinds"
#define ROLLOUT_OVERRIDES "workload governors"

/* Something that takes a rollout out of the hands of the workload's own controller. */
typedef struct {
    void (*adjust)(Workload *workload, RolloutPlan *plan);
} RolloutOverride;

struct Workload {
    Cluster *cluster;
    Object *object;
    const WorkloadKind *kind;
    Cohorts cohorts;         /* all that it makes, the ones below too */
    Cohort *old;             /* the pods of the old state */
    Cohort *revisions;       /* NULL if the kind has none */
    bool has_revision;       /* it ran in the old state, if only with no replicas */
    VECTOR(Cohort *) claims; /* one for each claim template */

    /* Set when the change reaches the workload. */
    Cohort *regrown; /* pods of the old revision that are made now */
    Cohort *fresh;   /* pods of the current revision that are made now */
    const RolloutPlan *plan;
    Lines lines;
    bool outdated;       /* the old pods are of another revision */
    int64_t ready_limit; /* how many of the new pods become ready, as a rule ALL_PODS */
    Cohort *refused;     /* what was last refused */
    int64_t peak;
    size_t step;      /* the first of the plan's steps that is not finished */
    Workload *leader; /* the one whose plan has it as its follower */
    bool is_reached;  /* though its own object is unchanged */
    bool is_played;
};

/* NULL for a kind that is no workload. */
const WorkloadKind *workload_kind(Cluster *cluster, const char *kind);
/* NULL also for one that another workload stands for, as a Deployment does for its ReplicaSet. */
Workload *workload_of(Cluster *cluster, Object *object);
/* Whether a given workload controls `object`, and stands for its pods. A CronJob has none at rest,
 * so its Jobs stand for themselves. */
bool has_given_controller(Cluster *cluster, const char *ns, Node object);
/* Whether a stored pod is one of those that a workload's cohorts count. */
bool pod_is_in_cohort(Cluster *cluster, const char *ns, Node pod);

/* The object's old and present state, with the template that its kind finds for it. */
Node workload_before(const Workload *workload);
Node workload_stored(const Workload *workload);
/* Has the rollout of `object` played, whether or not it has changed. */
void workload_reach(Cluster *cluster, Object *object);
/* Sets what a workload has once the change reaches it, but for the plan. */
void workload_open(Workload *workload);
/* A further cohort of pods of the present template. */
Cohort *workload_add_pods(Workload *workload, const char *noun);
/* Its cohorts, and those of its follower. */
Cohorts workload_all_cohorts(const Workload *workload);

/* With those of its follower, where the plan counts them. */
int64_t workload_pods(const Workload *workload);
/* Those that are yet to be replaced. */
int64_t workload_stale_pods(const Workload *workload);
bool workload_has_new_revision(const Workload *workload);
/* The value in the manifest that best stands for the edit of its pod template. */
Node workload_template_edit(const Object *object);

/* The dry run of something that the workload's controller creates. */
Answer workload_try(const Workload *workload, Cluster *cluster, Node object, Node written);
/* The pod that `object`, a state of the workload, makes. */
Node workload_pod(const Workload *workload, Node object);

/* spec.replicas, which is 1 where it is absent. */
int64_t workload_replicas(Node object);
/* A count, or a percentage of `total`. */
typedef enum { ROUND_DOWN, ROUND_UP } Rounding;
int64_t scaled_count(Node count_or_percentage, int64_t total, Rounding rounding);
/* As the Deployment controller compares them: quantities by value, without pod-template-hash. */
bool templates_equal(Node a, Node b);

#endif
