/* A policy that gives a pod its security defaults and then checks it. PodSecurityPolicy descends
 * from OpenShift's SecurityContextConstraints, and both are read into this one form. */
#ifndef SYSTEMS_KUBERNETES_PODSECURITY_CONSTRAINTS_CONSTRAINT_H
#define SYSTEMS_KUBERNETES_PODSECURITY_CONSTRAINTS_CONSTRAINT_H

#include "findings/finding.h"

#define POD_SECCOMP_KEY "seccomp.security.alpha.kubernetes.io/pod"
#define CONTAINER_SECCOMP_PREFIX "container.seccomp.security.alpha.kubernetes.io/"
#define APPARMOR_PREFIX "container.apparmor.security.beta.kubernetes.io/"

typedef struct {
    int64_t min, max;
} IdRange;

typedef VECTOR(IdRange) IdRanges;

typedef struct {
    enum {
        IDS_ANY,
        IDS_MUST, /* in `ranges`, whose first id is the default */
        IDS_MAY,  /* in `ranges`, if set */
        IDS_NON_ROOT,
        IDS_ALLOTTED, /* as IDS_MUST, but the range is not known, except that it is far from 0 */
    } rule;
    IdRanges ranges;
} Ids;

typedef struct {
    const char *name;
    Node object; /* the policy, for findings */
    /* Holds the members that both kinds spell alike: capabilities, volumes, escalation,
     * readOnlyRootFilesystem and sysctls. What only one kind has is absent in the other. */
    Node spec;
    Ids user, group, fs_group, supplemental_groups;
    bool fixes_se_linux;    /* to `se_linux` */
    bool level_is_allotted; /* `se_linux` lacks its level, which is not known */
    Node se_linux;
    bool any_volume; /* whatever `volumes` lists */
    enum { HOST_PATH_AS_LISTED, HOST_PATH_ALLOWED, HOST_PATH_REFUSED } host_path;
    bool privileged, host_network, host_pid, host_ipc;
    bool needs_user_namespace, any_proc_mount;
    IdRanges host_ports;
    Strings seccomp_profiles;
    const char *default_seccomp;  /* NULL: none */
    Strings apparmor_profiles;    /* none: not checked */
    const char *default_apparmor; /* NULL: none */
    int sysctl_release;           /* the release whose safe sysctls are allowed */
    bool marks_non_root;          /* a user above 0 brings runAsNonRoot: true */
    bool spares_privileged;       /* a privileged container gets no default escalation */
} Constraint;

typedef struct {
    Node at;
    const char *text; /* "container web is privileged" */
    bool doubtful;    /* it rests on something allotted */
} Objection;

typedef VECTOR(Objection) Objections;

typedef struct {
    const Constraint *constraint;
    Node pod; /* with the defaults; the same node if there were none to add */
    Objections objections;
} Trial;

typedef VECTOR(Trial) Trials;

Trial constraint_try(Arena *arena, const Constraint *constraint, Node pod);
/* The pod of a trial that wins: `annotation` names the policy, and profiles that are given by
 * annotation reach their fields. */
Node trial_accept(Arena *arena, const Trial *trial, const char *annotation);
/* The first of those with the fewest objections; NULL where there is none. */
const Trial *trials_closest(Trials trials);
/* Adds what each policy objects to, and relates the closest one. */
void trials_explain(Trials trials, Finding *finding);

/* Of a list of {min, max}. */
IdRanges id_ranges_of(Arena *arena, Node list);

#endif
