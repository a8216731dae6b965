/* The group kinds of OpenShift that have behaviour here. */
#ifndef SYSTEMS_OPENSHIFT_KINDS_H
#define SYSTEMS_OPENSHIFT_KINDS_H

#define DEPLOYMENT_CONFIG "DeploymentConfig.apps.openshift.io"
#define BUILD_CONFIG "BuildConfig.build.openshift.io"
#define IMAGE "Image.image.openshift.io"
#define IMAGE_STREAM "ImageStream.image.openshift.io"
#define IMAGE_STREAM_TAG "ImageStreamTag.image.openshift.io"
#define IMAGE_STREAM_IMPORT "ImageStreamImport.image.openshift.io"
#define IMAGE_STREAM_MAPPING "ImageStreamMapping.image.openshift.io"
#define CLUSTER_QUOTA "ClusterResourceQuota.quota.openshift.io"
#define SCC "SecurityContextConstraints.security.openshift.io"

/* Those that heed the trigger annotation, and all that can follow a tag. */
#define ANNOTATED_KINDS "Deployment.apps", "DaemonSet.apps", "StatefulSet.apps", "CronJob.batch"
#define TRIGGERED_KINDS DEPLOYMENT_CONFIG, ANNOTATED_KINDS

#endif
