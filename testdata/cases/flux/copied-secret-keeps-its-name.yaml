about: A Secret copied to another application keeps the first one's name, so two Kustomizations write one object.
source: confirmed with kustomize-controller v1.9.4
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
    metadata: {name: web, namespace: flux-system}
    spec:
      interval: 10m
      path: ./apps/web
      prune: true
      sourceRef: {kind: GitRepository, name: flux-system}
    ---
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: mail, namespace: flux-system}
    spec:
      interval: 10m
      path: ./apps/mail
      prune: true
      sourceRef: {kind: GitRepository, name: flux-system}
  apps/web/token.yaml: |
    apiVersion: v1
    kind: Secret
    metadata: {name: web-token, namespace: shop}
    stringData:
      token: first
  apps/mail/settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: mail, namespace: shop}
    data:
      mode: safe
edit:
  apps/mail/token.yaml: |
    apiVersion: v1
    kind: Secret
    metadata: {name: web-token, namespace: shop}
    stringData:
      token: second
expect:
  flagged:
  - apps/*/token.yaml
  findings:
  - input/duplicate
