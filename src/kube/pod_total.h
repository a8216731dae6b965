/* What a whole pod requests or is limited to. */
#ifndef KUBE_POD_TOTAL_H
#define KUBE_POD_TOTAL_H

#include "kube/quantity.h"

typedef struct {
    Quantity amount;
    Node largest; /* the value that adds most to it; empty where nothing states the resource */
} PodTotal;

/* `side` is "requests" or "limits". Without the overhead. */
PodTotal pod_total(Node pod_spec, const char *side, const char *resource);
/* The request or limit that is written in `holder`, a container or a pod spec. */
Node stated_amount(Node holder, const char *side, const char *resource);

#endif
