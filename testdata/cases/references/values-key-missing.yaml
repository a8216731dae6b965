about: valuesFrom reads values.yaml unless told otherwise, and the ConfigMap has only another key.
source: model-labelled from the documentation of Flux 2
before: |
  apiVersion: source.toolkit.fluxcd.io/v1
  kind: HelmRepository
  metadata:
    name: charts
    namespace: shop
  spec:
    interval: 1h
    url: https://charts.example.com
after: |
  apiVersion: source.toolkit.fluxcd.io/v1
  kind: HelmRepository
  metadata:
    name: charts
    namespace: shop
  spec:
    interval: 1h
    url: https://charts.example.com
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: cache-values
    namespace: shop
  data:
    prod.yaml: |
      replicas: 2
  ---
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata:
    name: cache
    namespace: shop
  spec:
    interval: 1h
    chart:
      spec:
        chart: cache
        version: 1.2.0
        sourceRef:
          kind: HelmRepository
          name: charts
    valuesFrom:
    - kind: ConfigMap
      name: cache-values
expect:
  flagged:
  - after.yaml
  findings:
  - reference/missing-key
