# Finalizers that Kubernetes' own controllers let go of by themselves.
- orphan
- foregroundDeletion
- kubernetes
- kubernetes.io/pv-protection
- kubernetes.io/pvc-protection
- batch.kubernetes.io/job-tracking
- customresourcecleanup.apiextensions.k8s.io
- service.kubernetes.io/load-balancer-cleanup
