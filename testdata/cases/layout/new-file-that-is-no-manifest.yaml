about: A settings file of another tool beside a kustomization is no forgotten manifest.
source: model-labelled from the design of preadmit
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
  base/.yamllint.yaml: |
    extends: default
  base/OWNERS.yaml: |
    teams: [web]
expect:
  quiet: true
  noChanges:
  - '*'
