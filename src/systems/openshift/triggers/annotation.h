/* The annotation image.openshift.io/triggers. */
#ifndef SYSTEMS_OPENSHIFT_TRIGGERS_ANNOTATION_H
#define SYSTEMS_OPENSHIFT_TRIGGERS_ANNOTATION_H

#include "systems/openshift/triggers/trigger.h"

typedef struct {
    Node text;
    Triggers triggers;
    const char *fault, *fix; /* why all or some of it is passed over; NULL if nothing is */
    bool is_void;            /* all of it is */
} Annotation;

/* Allocates nothing where the object has no such annotation. */
Annotation annotation_read(Arena *arena, Identity id, Node object);

#endif
