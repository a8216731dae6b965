about: In partition style the new ReplicaSet starts with one pod, even where maxSurge is 0.
source: confirmed with Kruise Rollouts v0.6.2, pkg/controller/deployment/util/deployment_util.go
before: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 5
    strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec:
        containers: [{name: web, image: "example.com/web:1"}]
  ---
  apiVersion: rollouts.kruise.io/v1beta1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  spec:
    workloadRef: {apiVersion: apps/v1, kind: Deployment, name: web}
    strategy: {canary: {steps: [{replicas: 50%, pause: {}}]}}
after: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 5
    strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec:
        containers: [{name: web, image: "example.com/web:2"}]
  ---
  apiVersion: rollouts.kruise.io/v1beta1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  spec:
    workloadRef: {apiVersion: apps/v1, kind: Deployment, name: web}
    strategy: {canary: {steps: [{replicas: 50%, pause: {}}]}}
expect:
  changes:
    Deployment/shop/web:
      pods: {outcome: held, before: 5, peak: 6, after: 5}
  findings: [rollout/gated, rollout/drift]
