about: 'Generated: a Deployment of 6 pods of 100m is released as 6 pods of 200m under a quota.'
source: recorded from Kubernetes v1.34.3
args:
- --complete
before: |
  apiVersion: v1
  kind: ResourceQuota
  metadata: {name: compute, namespace: shop}
  spec:
    hard: {requests.cpu: 650m}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 6
    strategy:
      rollingUpdate: {maxSurge: 0, maxUnavailable: 2}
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
    hard: {requests.cpu: 650m}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 6
    strategy:
      rollingUpdate: {maxSurge: 0, maxUnavailable: 2}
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
        outcome: blocked
        before: 6
        after: 4
      said: 'exceeded quota: compute, requested: requests.cpu=200m, used: requests.cpu=500m, limited: requests.cpu=650m'
  quotas:
    shop/compute/requests.cpu:
      before: 600m
      after: 500m
  findings:
  - quota/rollout-blocked
