/* The patterns and string formats of CRD schemas. */
#ifndef SYSTEMS_KUBERNETES_CRD_FORMATS_H
#define SYSTEMS_KUBERNETES_CRD_FORMATS_H

#include "base/regex.h"
#include "engine/cluster.h"

/* Compiled once for each cluster. NULL where it does not compile. */
Regex *crd_pattern(Cluster *cluster, const char *pattern);
/* An example of the format where `text` does not have it; NULL if it does, or nobody knows it. */
const char *crd_format_error(Cluster *cluster, const char *format, Bytes text);

#endif
