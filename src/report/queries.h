/* What to read of a cluster, in the format `queries`. */
#ifndef REPORT_QUERIES_H
#define REPORT_QUERIES_H

#include "kube/manifest.h"
#include "report/output.h"

/* Starts a snapshot that lacks something. "NAMESPACE RESOURCE" pairs follow, between commas. */
#define QUERIES_UNREAD "# not readable: "

void queries_write(ReportOutput *out, Manifests manifests);
/* The resource under which an object is asked for: "deployments.apps". */
const char *queries_resource_of(Arena *arena, Identity id);

#endif
