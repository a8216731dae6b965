/* A DeploymentConfig's ImageChange triggers and the entries of the trigger annotation, as one. */
#ifndef SYSTEMS_OPENSHIFT_TRIGGERS_TRIGGER_H
#define SYSTEMS_OPENSHIFT_TRIGGERS_TRIGGER_H

#include "systems/openshift/images/tag.h"

typedef struct {
    TagName tag;
    Node at;            /* where the tag is named */
    Strings images;     /* pointers to the images that it sets */
    const char *memory; /* the pointer to lastTriggeredImage; NULL in an annotation */
    bool automatic;
} Trigger;

typedef VECTOR(Trigger) Triggers;

/* `object` is a state of `id`. Nothing of an annotation that OpenShift passes over is included. */
Triggers triggers_of(Arena *arena, Identity id, Node object);
/* Absent, or white space that stands in until a trigger fires. */
bool image_is_blank(Node image);
/* The first image of `trigger` that is blank in `object`, as a pointer; else NULL. */
const char *trigger_blank_image(const Trigger *trigger, Node object);
/* Says why the first pods of `workload` wait for the trigger's tag, or that nobody can tell. */
void trigger_report_wait(Cluster *cluster, const Object *workload, const Trigger *trigger);

#endif
