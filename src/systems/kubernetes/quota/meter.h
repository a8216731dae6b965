/* What the name of a quota's resource measures. */
#ifndef SYSTEMS_KUBERNETES_QUOTA_METER_H
#define SYSTEMS_KUBERNETES_QUOTA_METER_H

#include "engine/cluster.h"

typedef struct Meter Meter;

struct Meter {
    /* NULL for a name that is never enforced. */
    Quantity (*measure)(const Meter *meter, Node object);
    const char *kind;            /* NULL for count/..., until an object of that kind is met */
    const char *plural, *group;  /* of count/... */
    const char *side, *resource; /* of a pod's amounts */
    const char *storage_class;   /* NULL: any */
};

Meter meter_for(Arena *arena, const char *resource);
bool meter_measures(Meter *meter, Cluster *cluster, const char *kind);
/* The value in `object` that the meter mostly reads, or the object. */
Node meter_source(const Meter *meter, Node object);
/* Whether an object falls under all the scopes of a quota's spec. */
bool scopes_match(Node quota_spec, const char *kind, Node object);

#endif
