about: A Secret is renamed while the values of a chart that is not fetched name it.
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
  apps/release.yaml: |
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: {name: reports, namespace: shop}
    spec:
      interval: 1h
      chart:
        spec: {chart: job, version: 1.0.0, sourceRef: {kind: HelmRepository, name: charts}}
      values:
        auth: {existingSecret: db-login}
        nameOverride: reports
  apps/charts.yaml: |
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmRepository
    metadata: {name: charts, namespace: shop}
    spec: {url: "https://charts.example.com"}
  apps/login.yaml: |
    apiVersion: v1
    kind: Secret
    metadata: {name: db-login, namespace: shop}
    stringData: {password: hunter22}
  apps/other.yaml: |
    apiVersion: v1
    kind: Secret
    metadata: {name: reports, namespace: shop}
    stringData: {password: hunter22}
edit:
  apps/login.yaml: |
    apiVersion: v1
    kind: Secret
    metadata: {name: postgres, namespace: shop}
    stringData: {password: hunter22}
expect:
  findings: [reference/removed]
---
about: The values hold the name of a removed Secret under a key that is about something else.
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
  apps/release.yaml: |
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: {name: reports, namespace: shop}
    spec:
      interval: 1h
      chart:
        spec: {chart: job, version: 1.0.0, sourceRef: {kind: HelmRepository, name: charts}}
      values:
        auth: {existingSecret: db-login}
        nameOverride: reports
  apps/charts.yaml: |
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmRepository
    metadata: {name: charts, namespace: shop}
    spec: {url: "https://charts.example.com"}
  apps/login.yaml: |
    apiVersion: v1
    kind: Secret
    metadata: {name: db-login, namespace: shop}
    stringData: {password: hunter22}
  apps/other.yaml: |
    apiVersion: v1
    kind: Secret
    metadata: {name: reports, namespace: shop}
    stringData: {password: hunter22}
edit:
  apps/other.yaml: null
expect:
  quiet: true
