/* Whether a DeploymentConfig starts a rollout, once its triggers have fired. */
#ifndef SYSTEMS_OPENSHIFT_ROLLOUTS_START_H
#define SYSTEMS_OPENSHIFT_ROLLOUTS_START_H

#include "systems/openshift/triggers/trigger.h"

typedef enum {
    START_NOT_NEEDED, /* what runs has this template */
    START_GOES,
    START_UNKNOWN, /* the tag of `trigger` is not given */
    START_PAUSED,
    START_WAITS,        /* the tag of `trigger` has no image */
    START_MANUAL,       /* only `oc rollout latest` starts it */
    START_NO_IMAGE,     /* never: nothing fills in the image of the container `at` */
    START_NO_CONTAINER, /* never: its triggers, such as `trigger`, name no container */
} StartKind;

typedef struct {
    StartKind kind;
    Trigger trigger; /* zeroed where none is the reason */
    Node at;
} Start;

/* `running` is the state of the config that was last rolled out; empty before the first rollout. */
Start rollout_start(Cluster *cluster, Identity id, Node config, Node running);

#endif
