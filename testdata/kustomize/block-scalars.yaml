about: A block scalar at the end of a file gains no line break, and one in `patches` loses its last.
files:
  kustomization.yaml: |
    resources: [literal.yaml, folded.yaml, targets.yaml]
    patches:
    - path: patch.yaml
    - target: {name: trimmed}
      patch: |
        - op: add
          path: /data/b
          value: |
            x
    patchesJson6902:
    - target: {version: v1, kind: ConfigMap, name: untrimmed}
      patch: |
        - op: add
          path: /data/b
          value: |
            x
  literal.yaml: |-
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: literal}
    data:
      a: |
        x
  folded.yaml: |-
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: folded}
    data:
      a: >
        x
  patch.yaml: |-
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: literal}
    data:
      b: |
        x
  targets.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: trimmed}
    data:
      a: |
        x
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: untrimmed}
    data:
      a: |
        x
output: |
  apiVersion: v1
  data:
    a: x
  kind: ConfigMap
  metadata:
    name: folded
  ---
  apiVersion: v1
  data:
    a: x
    b: x
  kind: ConfigMap
  metadata:
    name: literal
  ---
  apiVersion: v1
  data:
    a: |
      x
    b: x
  kind: ConfigMap
  metadata:
    name: trimmed
  ---
  apiVersion: v1
  data:
    a: |
      x
    b: |
      x
  kind: ConfigMap
  metadata:
    name: untrimmed
