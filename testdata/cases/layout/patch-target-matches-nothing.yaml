about: A patch's target misspells the name, and kustomize applies it to nothing.
source: the rendering is confirmed with kustomize 5.8; the rest is model-labelled from interface.md
commits:
- base/kustomization.yaml: |
    resources:
    - web.yaml
  base/web.yaml: |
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
  prod/kustomization.yaml: |
    resources:
    - ../base
edit:
  prod/kustomization.yaml: |
    resources:
    - ../base
    patches:
    - target: {kind: Deployment, name: wbe}
      patch: |
        - {op: replace, path: /spec/replicas, value: 3}
expect:
  flagged:
  - prod/kustomization.yaml
  noChanges:
  - '*'
  findings:
  - kustomize/unmatched-patch
