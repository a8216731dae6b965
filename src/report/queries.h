/* What to read of a cluster, in the format `queries`. */
#ifndef REPORT_QUERIES_H
#define REPORT_QUERIES_H

#include "kube/manifest.h"
#include "report/output.h"

void queries_write(ReportOutput *out, Manifests manifests);
/* The resource under which an object is asked for: "deployments.apps". */
const char *queries_resource_of(Arena *arena, Identity id);

#endif
