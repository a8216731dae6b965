about: An ArtifactGenerator's paths start where its source does, here at kubernetes/.
source: model-labelled from the layout of a public repository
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
    - generator.yaml
    - quota.yaml
    - shop.yaml
  kubernetes/apps/all/generator.yaml: |
    apiVersion: source.extensions.fluxcd.io/v1beta1
    kind: ArtifactGenerator
    metadata: {name: split, namespace: flux-system}
    spec:
      sources: [{alias: top, kind: OCIRepository, name: flux-system}]
      artifacts:
      - name: shop
        copy: [{from: "@top/apps/shop/", to: "@artifact/apps/shop/"}]
  kubernetes/apps/all/quota.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata: {name: shop}
    ---
    apiVersion: v1
    kind: ResourceQuota
    metadata: {name: compute, namespace: shop}
    spec:
      hard: {pods: "4"}
  kubernetes/apps/all/shop.yaml: |
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: shop, namespace: flux-system}
    spec:
      interval: 10m
      path: ./apps/shop
      prune: true
      sourceRef: {kind: ExternalArtifact, name: shop}
  kubernetes/apps/shop/kustomization.yaml: |
    resources:
    - web.yaml
  kubernetes/apps/shop/web.yaml: |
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
  kubernetes/apps/shop/web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: shop}
    spec:
      replicas: 6
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers:
          - name: web
            image: registry.example.com/web:1.0
expect:
  changes:
    Deployment/shop/web:
      action: update
      verdict: admitted
      pods:
        outcome: blocked
  clusters: 1
  findings:
  - quota/rollout-blocked
