about: Every other namespace of the cluster has a manifest.
source: model-labelled
commits:
- clusters/prod/apps.yaml: |
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: apps, namespace: flux-system}
    spec:
      interval: 10m
      path: ./apps
      prune: true
      sourceRef: {kind: GitRepository, name: flux-system}
  apps/all.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata: {name: shop}
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings, namespace: shop}
    ---
    apiVersion: v1
    kind: Namespace
    metadata: {name: search}
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings, namespace: search}
    ---
    apiVersion: v1
    kind: Namespace
    metadata: {name: billing}
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings, namespace: billing}
    ---
    apiVersion: v1
    kind: Namespace
    metadata: {name: mail}
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings, namespace: mail}
    ---
    apiVersion: v1
    kind: Namespace
    metadata: {name: wiki}
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings, namespace: wiki}
    ---
edit:
  apps/new.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings, namespace: reports}
expect:
  findings: [reference/missing-namespace]
  flagged: [apps/new.yaml]
---
about: The Namespace comes with its first object.
source: model-labelled
commits:
- clusters/prod/apps.yaml: |
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: apps, namespace: flux-system}
    spec:
      interval: 10m
      path: ./apps
      prune: true
      sourceRef: {kind: GitRepository, name: flux-system}
  apps/all.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata: {name: shop}
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings, namespace: shop}
    ---
    apiVersion: v1
    kind: Namespace
    metadata: {name: search}
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings, namespace: search}
    ---
    apiVersion: v1
    kind: Namespace
    metadata: {name: billing}
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings, namespace: billing}
    ---
    apiVersion: v1
    kind: Namespace
    metadata: {name: mail}
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings, namespace: mail}
    ---
    apiVersion: v1
    kind: Namespace
    metadata: {name: wiki}
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings, namespace: wiki}
    ---
edit:
  apps/new.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings, namespace: reports}
    ---
    apiVersion: v1
    kind: Namespace
    metadata: {name: reports}
expect:
  quiet: true
