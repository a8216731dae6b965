about: A new Kustomization names a directory that its parent's OCI source, made from this repository, lacks.
source: model-labelled from a fault in the history of a public repository
commits:
- kubernetes/clusters/prod/cluster.yaml: |
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: cluster, namespace: flux-system}
    spec:
      interval: 10m
      path: ./apps/all
      prune: true
      sourceRef: {kind: OCIRepository, name: flux-system}
  kubernetes/apps/all/kustomization.yaml: |
    resources:
    - namespace.yaml
  kubernetes/apps/all/namespace.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata: {name: shop}
edit:
  kubernetes/apps/all/kustomization.yaml: |
    resources:
    - namespace.yaml
    - mail.yaml
  kubernetes/apps/all/mail.yaml: |
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: mail, namespace: flux-system}
    spec:
      interval: 10m
      path: ./apps/mail/apps
      prune: true
      sourceRef: {kind: OCIRepository, name: flux-system}
  kubernetes/apps/mail/app/mail.yaml: |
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
  findings:
  - gitops/missing-path
  - kustomize/unlisted
  errorIn:
  - kubernetes/apps/all/mail.yaml
