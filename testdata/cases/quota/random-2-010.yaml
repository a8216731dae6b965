about: 'Generated: a Deployment of 4 pods of 100m is released as 4 pods of 300m under a quota.'
source: recorded from Kubernetes v1.34.3
args:
- --complete
before: |
  apiVersion: v1
  kind: ResourceQuota
  metadata: {name: compute, namespace: shop}
  spec:
    hard: {requests.cpu: 1400m}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 4
    strategy:
      rollingUpdate: {maxSurge: 50%, maxUnavailable: 0}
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
            requests: {cpu: 100m}
after: |
  apiVersion: v1
  kind: ResourceQuota
  metadata: {name: compute, namespace: shop}
  spec:
    hard: {requests.cpu: 1400m}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 4
    strategy:
      rollingUpdate: {maxSurge: 50%, maxUnavailable: 0}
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
            requests: {cpu: 300m}
expect:
  changes:
    Deployment/shop/web:
      action: update
      verdict: admitted
      pods:
        newRevision: true
        outcome: complete
        before: 4
        after: 4
  quotas:
    shop/compute/requests.cpu:
      before: 400m
      after: 1200m
  clean: true
  findings:
  - quota/no-room-to-roll
