about: The edit that adds a remote resource also asks for 400 pods under a quota of 10.
source: 'model-labelled: a fault in a local file holds whatever the part that cannot be rendered adds'
commits:
- prod/web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: shop}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers:
          - name: web
            image: registry.example.com/web:1.0
  prod/quota.yaml: |
    apiVersion: v1
    kind: ResourceQuota
    metadata: {name: compute, namespace: shop}
    spec:
      hard: {pods: "10"}
  prod/kustomization.yaml: |
    resources:
    - web.yaml
    - quota.yaml
    replicas:
    - {name: web, count: 4}
edit:
  prod/kustomization.yaml: |
    resources:
    - web.yaml
    - quota.yaml
    - https://git.example.com/vendor/gateway//deploy?ref=v1.0.0
    replicas:
    - {name: web, count: 400}
expect:
  changes:
    Deployment/shop/web:
      action: update
      verdict: admitted
      pods:
        outcome: blocked
  files:
    prod/kustomization.yaml: partial
  findings:
  - quota/rollout-blocked
