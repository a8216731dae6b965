/* Projects: namespaces, as OpenShift sees them. */
#ifndef SYSTEMS_OPENSHIFT_PROJECT_H
#define SYSTEMS_OPENSHIFT_PROJECT_H

#include "engine/cluster.h"

/* The metadata of the Namespace or Project, also of one that is deleted; empty if not given. */
Node project_metadata(Cluster *cluster, const char *ns);
/* Whether the namespace starts before OpenShift's own admission plugins, which then spare it. */
bool project_has_run_level(Cluster *cluster, const char *ns);
/* Whether an object of OpenShift is in `ns`, among the cluster-scoped ones or in the change. Other
 * namespaces are not asked: reading them would slow down every repository that is not OpenShift. */
bool project_shows_openshift(Cluster *cluster, const char *ns);

#endif
