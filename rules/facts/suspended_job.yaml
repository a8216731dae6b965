# What may change in the template of a Job that is suspended and has never started, in the form of
# `mutable` in immutable.yaml.
metadata: {labels: always, annotations: always}
spec:
  affinity: {nodeAffinity: always}
  nodeSelector: always
  schedulingGates: always
  tolerations: always
