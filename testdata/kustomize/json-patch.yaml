about: JSON patches, which find objects by their first name too, and whose renames are followed.
files:
  kustomization.yaml: |
    resources: [base]
    patches:
      - target: {kind: ServiceAccount, name: "w.*"}
        patch: |
          - {op: replace, path: /metadata/name, value: runner}
          - {op: add, path: /metadata/annotations/note, value: yes}
      - {target: {name: nobody}, path: operations.json}
    patchesJson6902:
      - {target: {version: v1, kind: Pod, name: web}, path: operations.json}
  operations.json: |
    [{"op": "copy", "from": "/spec/containers/0", "path": "/spec/containers/-"},
     {"op": "replace", "path": "/spec/containers/1/name", "value": "copy"},
     {"op": "replace", "path": "/spec/hostname", "value": "absent-before"},
     {"op": "test", "path": "/spec/containers/0/name", "value": "web"},
     {"op": "move", "from": "/spec/subdomain", "path": "/spec/nodeName"},
     {"op": "remove", "path": "/spec/containers/0/args/-1"}]
  base/kustomization.yaml: |
    namePrefix: a-
    resources: [web.yaml]
  base/web.yaml: |
    apiVersion: v1
    kind: ServiceAccount
    metadata: {name: web}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: web}
    spec:
      serviceAccountName: web
      subdomain: here
      containers: [{name: web, args: [a, b]}]

# Recorded from kustomize v5.8.1.
output: |
  apiVersion: v1
  kind: ServiceAccount
  metadata:
    annotations:
      note: "true"
    name: runner
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: a-web
  spec:
    containers:
    - args:
      - a
      name: web
    - args:
      - a
      - b
      name: copy
    hostname: absent-before
    nodeName: here
    serviceAccountName: runner
