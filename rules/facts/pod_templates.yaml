# Where each kind of workload keeps its pod template.
Deployment.apps: /spec/template
StatefulSet.apps: /spec/template
DaemonSet.apps: /spec/template
CronJob.batch: /spec/jobTemplate/spec/template
Job.batch: /spec/template
ReplicaSet.apps: /spec/template
ReplicationController: /spec/template
CloneSet.apps.kruise.io: /spec/template
StatefulSet.apps.kruise.io: /spec/template
DaemonSet.apps.kruise.io: /spec/template
DeploymentConfig.apps.openshift.io: /spec/template
Rollout.argoproj.io: /spec/template
