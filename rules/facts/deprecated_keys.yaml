# Keys that the API server warns about, each with what to use instead.
node_labels:
  beta.kubernetes.io/arch: kubernetes.io/arch
  beta.kubernetes.io/os: kubernetes.io/os
  beta.kubernetes.io/instance-type: node.kubernetes.io/instance-type
  failure-domain.beta.kubernetes.io/region: topology.kubernetes.io/region
  failure-domain.beta.kubernetes.io/zone: topology.kubernetes.io/zone
  node-role.kubernetes.io/master: node-role.kubernetes.io/control-plane
# Pod stands for pod templates too.
annotations:
  scheduler.alpha.kubernetes.io/critical-pod: {kinds: [Pod], use: spec.priorityClassName}
  security.alpha.kubernetes.io/sysctls: {kinds: [Pod], use: spec.securityContext.sysctls}
  security.alpha.kubernetes.io/unsafe-sysctls: {kinds: [Pod], use: spec.securityContext.sysctls}
  service.kubernetes.io/topology-aware-hints:
    {kinds: [Service], since: 27, use: service.kubernetes.io/topology-mode}
  kubernetes.io/enforce-mountable-secrets:
    {kinds: [ServiceAccount], since: 32, use: separate namespaces to keep Secrets apart}
  volume.beta.kubernetes.io/storage-class:
    {kinds: [PersistentVolumeClaim, PersistentVolume], since: 27, use: spec.storageClassName}
