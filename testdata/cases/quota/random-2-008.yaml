about: 'Generated: a Deployment of 6 pods of 300m is released as 8 pods of 300m under a quota.'
source: recorded from Kubernetes v1.34.3
args:
- --complete
before: |
  apiVersion: v1
  kind: ResourceQuota
  metadata: {name: compute, namespace: shop}
  spec:
    hard: {requests.cpu: 2100m}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 6
    strategy:
      rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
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
    hard: {requests.cpu: 2100m}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 8
    strategy:
      rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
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
        outcome: blocked
        before: 6
        after: 7
      said: 'exceeded quota: compute, requested: requests.cpu=300m, used: requests.cpu=2100m, limited: requests.cpu=2100m'
  quotas:
    shop/compute/requests.cpu:
      before: 1800m
      after: 2100m
  findings:
  - quota/rollout-blocked
