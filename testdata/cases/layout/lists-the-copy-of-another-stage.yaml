about: A kustomization lists another stage's file, and its own new copy is in none.
source: model-labelled from a fault in the history of hmcts/sds-flux-config
commits:
- build/test/kustomization.yaml: |
    resources:
    - agents.yaml
  build/test/agents.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: agents, namespace: build}
    data:
      pool: test
  build/live/kustomization.yaml: |
    resources:
    - account.yaml
  build/live/account.yaml: |
    apiVersion: v1
    kind: ServiceAccount
    metadata: {name: agent, namespace: build}
edit:
  build/live/agents.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: agents, namespace: build}
    data:
      pool: live
  build/live/kustomization.yaml: |
    resources:
    - account.yaml
    - ../test/agents.yaml
expect:
  flagged:
  - build/live/*
  files:
    build/live/agents.yaml: no-effect
  findings:
  - kustomize/unlisted
