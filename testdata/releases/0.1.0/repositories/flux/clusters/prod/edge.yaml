apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: edge, namespace: flux-system}
spec:
  interval: 10m
  path: ./edge
  prune: true
  sourceRef: {kind: GitRepository, name: flux-system}
  kubeConfig: {secretRef: {name: edge}}
