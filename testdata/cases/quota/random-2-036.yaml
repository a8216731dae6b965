about: 'Generated: a Deployment of 1 pods of 200m is released as 1 pods of 200m under a quota.'
source: recorded from Kubernetes v1.34.3
args:
- --complete
before: |
  apiVersion: v1
  kind: ResourceQuota
  metadata: {name: compute, namespace: shop}
  spec:
    hard: {requests.cpu: 450m}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 1
    strategy:
      rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - name: web
          image: web:1
          resources:
            requests: {cpu: 200m}
after: |
  apiVersion: v1
  kind: ResourceQuota
  metadata: {name: compute, namespace: shop}
  spec:
    hard: {requests.cpu: 450m}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 1
    strategy:
      rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - name: web
          image: web:2
          resources:
            requests: {cpu: 200m}
expect:
  changes:
    Deployment/shop/web:
      action: update
      verdict: admitted
      pods:
        newRevision: true
        outcome: complete
        before: 1
        after: 1
  quotas:
    shop/compute/requests.cpu:
      before: 200m
      after: 200m
  clean: true
