/* What is known of a cluster besides its objects. */
#ifndef ENGINE_SETTINGS_H
#define ENGINE_SETTINGS_H

#include "base/vector.h"

#include <stdint.h>

typedef struct {
    const char *name; /* NULL where it is not known who asks */
    Strings groups;
} User;

typedef struct {
    int kube_minor;     /* 34 for Kubernetes 1.34 */
    bool kube_is_newer; /* than that, which is the newest that is known */
    int kruise_minor;   /* 6 for Kruise Rollouts 0.6 */
    int64_t nodes;      /* negative where not given */
    bool complete;      /* what is in no input is not in the cluster */
    unsigned apply;     /* APPLY_ flags for every manifest */
    User requester;
    int64_t commit_time; /* in an audit, seconds since 1970; else 0 */
} Settings;

#endif
