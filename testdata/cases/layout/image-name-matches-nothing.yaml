about: An images entry misspells its name, so the release does not happen.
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
    images:
    - {name: registry.example.com/wbe, newTag: "1.1"}
expect:
  flagged:
  - prod/kustomization.yaml
  files:
    prod/kustomization.yaml: no-effect
  noChanges:
  - '*'
  findings:
  - kustomize/unmatched-image
