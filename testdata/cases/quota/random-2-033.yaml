about: 'Generated: a Deployment of 3 pods of 300m is released as 3 pods of 300m under a quota.'
source: recorded from Kubernetes v1.34.3
args:
- --complete
before: |
  apiVersion: v1
  kind: ResourceQuota
  metadata: {name: compute, namespace: shop}
  spec:
    hard: {requests.cpu: 1200m}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 3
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
            requests: {cpu: 300m}
after: |
  apiVersion: v1
  kind: ResourceQuota
  metadata: {name: compute, namespace: shop}
  spec:
    hard: {requests.cpu: 1200m}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 3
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
        before: 3
        after: 3
  quotas:
    shop/compute/requests.cpu:
      before: 900m
      after: 900m
  clean: true
