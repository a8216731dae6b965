about: A new manifest lies beside a kustomization that does not list it.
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
  base/extra.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: extra, namespace: shop}
    data:
      mode: safe
expect:
  flagged:
  - base/*
  files:
    base/extra.yaml: no-effect
  findings:
  - kustomize/unlisted
