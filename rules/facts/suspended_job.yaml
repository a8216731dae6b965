# What may change in the template of a suspended Job, in the form of `mutable` in immutable.yaml.
# Up to 1.35, the Job must never have started.
unstarted:
  metadata: {labels: always, annotations: always}
  spec: &placement
    affinity: {nodeAffinity: always}
    nodeSelector: always
    schedulingGates: always
    tolerations: always
# From 1.36, it must have no active pod.
idle:
  metadata: always
  spec:
    <<: *placement
    containers: {resources: always}
    initContainers: {resources: always}
