about: A chart that is not rendered may make the Secret, so its absence is no error even from complete inputs.
source: 'model-labelled from the interface: an error must be certain'
args:
- --complete
before: |
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: helmreleases.helm.toolkit.fluxcd.io
  spec:
    group: helm.toolkit.fluxcd.io
    scope: Namespaced
    names:
      kind: HelmRelease
      plural: helmreleases
    versions:
    - name: v2
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          x-kubernetes-preserve-unknown-fields: true
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: helmrepositories.source.toolkit.fluxcd.io
  spec:
    group: source.toolkit.fluxcd.io
    scope: Namespaced
    names:
      kind: HelmRepository
      plural: helmrepositories
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          x-kubernetes-preserve-unknown-fields: true
  ---
  apiVersion: source.toolkit.fluxcd.io/v1
  kind: HelmRepository
  metadata:
    name: charts
    namespace: shop
  spec:
    interval: 1h
    url: https://charts.example.com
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
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: web
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: registry.example.com/shop/web:1.0
after: |
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: helmreleases.helm.toolkit.fluxcd.io
  spec:
    group: helm.toolkit.fluxcd.io
    scope: Namespaced
    names:
      kind: HelmRelease
      plural: helmreleases
    versions:
    - name: v2
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          x-kubernetes-preserve-unknown-fields: true
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: helmrepositories.source.toolkit.fluxcd.io
  spec:
    group: source.toolkit.fluxcd.io
    scope: Namespaced
    names:
      kind: HelmRepository
      plural: helmrepositories
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          x-kubernetes-preserve-unknown-fields: true
  ---
  apiVersion: source.toolkit.fluxcd.io/v1
  kind: HelmRepository
  metadata:
    name: charts
    namespace: shop
  spec:
    interval: 1h
    url: https://charts.example.com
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
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: web
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: registry.example.com/shop/web:1.0
          env:
          - name: VALUE
            valueFrom:
              secretKeyRef:
                name: cache-auth
                key: password
expect:
  clean: true
  findings:
  - reference/not-found
