# What Kyverno's chart keeps from its webhooks by default.
unseen_namespaces: [kube-system, kube-public, kube-node-lease, kyverno]
unseen_kinds: [Event, Node, APIService, Binding, ReplicaSet]

# The controllers that autogen copies a rule for Pods to, by kind, with their API versions.
autogen:
  DaemonSet: apps/v1
  Deployment: apps/v1
  Job: batch/v1
  StatefulSet: apps/v1
  ReplicaSet: apps/v1
  ReplicationController: v1
  CronJob: batch/v1

# What the chart lets the background controller write. Any other kind needs a grant.
writable_kinds: [ConfigMap, ResourceQuota, LimitRange, NetworkPolicy, Ingress, IngressClass, Role,
                 RoleBinding, ResourceClaim, ResourceClaimTemplate]
