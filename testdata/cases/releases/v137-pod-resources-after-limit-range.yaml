about: From 1.37 a pod's own request defaults to what a LimitRange gave its containers, and not to its limit.
source: recorded from Kubernetes v1.37.3
args:
- --complete
- --kube-version
- '1.37'
after: |
  apiVersion: v1
  kind: LimitRange
  metadata: {name: defaults, namespace: shop}
  spec:
    limits:
    - type: Container
      defaultRequest: {cpu: 100m}
  ---
  apiVersion: v1
  kind: ResourceQuota
  metadata: {name: compute, namespace: shop}
  spec:
    hard: {requests.cpu: 500m}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    selector:
      matchLabels: {a: b}
    template:
      metadata:
        labels: {a: b}
      spec:
        containers:
        - {name: web, image: 'x:1'}
        resources:
          limits: {cpu: '1'}
expect:
  changes:
    LimitRange/shop/defaults:
      action: create
      verdict: admitted
    ResourceQuota/shop/compute:
      action: create
      verdict: admitted
    Deployment/shop/web:
      action: create
      verdict: admitted
      pods:
        outcome: complete
        before: 0
        after: 1
      podMutated:
        /spec/containers/0/resources/requests/cpu: 100m
  quotas:
    shop/compute/requests.cpu:
      after: 100m
  clean: true
