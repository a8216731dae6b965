/* Which policies RBAC lets a pod `use`: those granted to its service account or to its creator. */
#ifndef SYSTEMS_KUBERNETES_PODSECURITY_CONSTRAINTS_RIGHTS_H
#define SYSTEMS_KUBERNETES_PODSECURITY_CONSTRAINTS_RIGHTS_H

#include "engine/system.h"

#define ROLE "Role.rbac.authorization.k8s.io"
#define ROLE_BINDING "RoleBinding.rbac.authorization.k8s.io"
#define CLUSTER_ROLE "ClusterRole.rbac.authorization.k8s.io"
#define CLUSTER_ROLE_BINDING "ClusterRoleBinding.rbac.authorization.k8s.io"
#define RBAC_KINDS ROLE, ROLE_BINDING, CLUSTER_ROLE, CLUSTER_ROLE_BINDING

/* A kind of policy, as roles name it. */
typedef struct {
    const char *const *groups;
    const char *resource;
    const char
        *role_prefix; /* of the built-in ClusterRole for each policy; NULL if there are none */
} PolicyResource;

/* The users and groups that a pod acts as. */
typedef struct {
    const char *account; /* the name of its service account */
    Strings users, groups;
} Subjects;

typedef struct {
    bool all;
    Strings names;
    const char *unseen_role; /* a role that is bound and in no input, and so may grant more */
} Rights;

Subjects subjects_of(Request *req, Node pod);
/* In `cluster`, which may be the old state. */
Rights rights_to_use(Request *req, Cluster *cluster, const Subjects *subjects,
                     const PolicyResource *resource);
bool rights_include(const Rights *rights, const char *name);
/* Whether a role or binding gave anybody the use of a policy in the old state. */
bool granted_use_before(Cluster *cluster, const Object *object, const PolicyResource *resource);
/* Whether a role of the old or the new state names the resource at all. */
bool roles_mention(Cluster *cluster, const PolicyResource *resource);

/* Keeps what is remembered about bindings up to date. */
extern const Stage rights_stage;

#endif
