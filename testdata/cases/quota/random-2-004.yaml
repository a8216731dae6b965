about: 'Generated: a Deployment of 4 pods of 200m is released as 7 pods of 300m under a quota.'
source: recorded from Kubernetes v1.34.3
args:
- --complete
before: |
  apiVersion: v1
  kind: ResourceQuota
  metadata: {name: compute, namespace: shop}
  spec:
    hard: {requests.cpu: 1150m}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 4
    strategy:
      rollingUpdate: {maxSurge: 2, maxUnavailable: 1}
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
    hard: {requests.cpu: 1150m}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 7
    strategy:
      rollingUpdate: {maxSurge: 2, maxUnavailable: 1}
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
        before: 4
        after: 5
      said: 'exceeded quota: compute, requested: requests.cpu=200m, used: requests.cpu=1, limited: requests.cpu=1150m'
  quotas:
    shop/compute/requests.cpu:
      before: 800m
      after: '1'
  findings:
  - quota/rollout-blocked
