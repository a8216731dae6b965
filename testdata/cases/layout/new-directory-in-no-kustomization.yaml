about: A new directory has its own kustomization, but none that Flux applies lists it.
source: model-labelled from a fault in the history of a public repository
commits:
- clusters/prod/flux-system/sync.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata: {name: flux-system}
    ---
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata: {name: flux-system, namespace: flux-system}
    spec:
      interval: 1m
      url: https://git.example.com/fleet.git
      ref: {branch: main}
    ---
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: flux-system, namespace: flux-system}
    spec:
      interval: 10m
      path: ./clusters/prod
      prune: true
      sourceRef: {kind: GitRepository, name: flux-system}
  clusters/prod/namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata: {name: shop}
  clusters/prod/apps.yaml: |
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: apps, namespace: flux-system}
    spec:
      interval: 10m
      path: ./apps/all
      prune: true
      sourceRef: {kind: GitRepository, name: flux-system}
  apps/all/kustomization.yaml: |
    resources:
    - ../web
  apps/web/kustomization.yaml: |
    resources:
    - web.yaml
  apps/web/web.yaml: |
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
edit:
  apps/mail/kustomization.yaml: |
    resources:
    - mail.yaml
  apps/mail/mail.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: mail, namespace: shop}
    spec:
      replicas: 2
      selector: {matchLabels: {app: mail}}
      template:
        metadata: {labels: {app: mail}}
        spec:
          containers:
          - name: mail
            image: registry.example.com/mail:1.0
expect:
  flagged:
  - apps/*
  clusters: 1
  findings:
  - kustomize/unlisted
