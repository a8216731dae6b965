about: A script uses a shell variable that Flux's substitution does not know, so Flux blanks it or fails.
source: model-labelled from Flux pkg/kustomize, kustomize_varsub.go
commits:
- apps/shop/claim.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: uploads, namespace: shop, labels: {release: r1}}
    spec:
      accessModes: [ReadWriteOnce]
      resources: {requests: {storage: 5Gi}}
  clusters/prod/shop.yaml: |
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: shop, namespace: flux-system}
    spec:
      interval: 10m
      path: ./apps/shop
      prune: true
      sourceRef: {kind: GitRepository, name: flux-system}
      postBuild:
        substitute: {REGION: north}
edit:
  apps/shop/tidy.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: tidy, namespace: shop}
    data:
      tidy.sh: |
        scratch=cache-${REGION}
        find "/uploads/${scratch}" -mtime +7 -delete
expect:
  flagged:
  - apps/shop/tidy.yaml
  findings:
  - gitops/undefined-variable
