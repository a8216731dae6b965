about: A new file is listed only in a kustomization that no cluster applies.
source: model-labelled
commits:
- clusters/prod/apps.yaml: |
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: apps, namespace: flux-system}
    spec:
      interval: 10m
      path: ./apps/prod
      prune: true
      sourceRef: {kind: GitRepository, name: flux-system}
  apps/prod/kustomization.yaml: |
    resources: [../web/a.yaml]
  apps/web/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings, namespace: shop}
  apps/web/kustomization.yaml: |
    resources: [a.yaml]
edit:
  apps/web/b.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: more, namespace: shop}
  apps/web/kustomization.yaml: |
    resources: [a.yaml, b.yaml]
expect:
  findings: [kustomize/unlisted]
  flagged: [apps/web/b.yaml]
