/* The images that a workload's triggers give it. Where the real one cannot be known, a stand-in
 * with VALUE_UNKNOWN takes its place, so that revisions still compare and pods are still judged. */
#ifndef SYSTEMS_OPENSHIFT_TRIGGERS_FIRING_H
#define SYSTEMS_OPENSHIFT_TRIGGERS_FIRING_H

#include "systems/openshift/triggers/trigger.h"

typedef struct {
    Trigger trigger;
    TagImage source;
    bool moved; /* the change gives the tag another image */
    Node image;
} Firing;

typedef VECTOR(Firing) Firings;

/* For `object`, which was `before` in the old state. The result lives in the cluster's arena. */
Firings triggers_fire(Cluster *cluster, Identity id, Node object, Node before);
Node firing_apply(Arena *arena, const Firing *firing, Node object);
Node stand_in_image(Arena *arena, const char *source);

#endif
