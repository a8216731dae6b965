missing-path:
  level: error
  summary: A Flux Kustomization or Argo CD Application applies a directory that is not there
  reason: >-
    The controller stops with an error. It applies nothing from this definition and prunes
    nothing, so what it applied before keeps running as it is.
  fix: Correct the path. To remove the objects, remove the definition along with its directory.
  example:
    args: [--all]
    files:
      clusters/prod/apps.yaml: |
        apiVersion: kustomize.toolkit.fluxcd.io/v1
        kind: Kustomization
        metadata: {name: apps, namespace: flux-system}
        spec:
          path: ./apps/prod
          prune: true
          sourceRef: {kind: GitRepository, name: flux-system}
