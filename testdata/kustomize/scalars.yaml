about: kustomize reads YAML 1.2, and makes strings of annotations.
files:
  kustomization.yaml: |
    resources: [thing.yaml]
  thing.yaml: |
    apiVersion: example.com/v1
    kind: Thing
    metadata:
      name: thing
      labels: {number: 1, word: yes}
      annotations: {number: 1.10, flag: True, nothing: null, bare: , day: 2024-03-01}
    spec:
      words: [yes, No, on, y, true, False]
      numbers: [40721e3, 0440, 0x10, 1.10, 1_000]
      days: [2024-03-01, "2024-03-01", 2024-03-01T10:00:00Z]
      position: {x: 1, y: 2, off: duty}
      folded: >
        one
        two(
          indented
          more
        )

        three
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: empty, annotations: {}}
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: local
      annotations: {config.kubernetes.io/local-config: "true"}

# Recorded from kustomize v5.8.1.
output: |
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: empty
  ---
  apiVersion: example.com/v1
  kind: Thing
  metadata:
    annotations:
      bare: ""
      day: "2024-03-01"
      flag: "True"
      nothing: "null"
      number: "1.10"
    labels:
      number: 1
      word: "yes"
    name: thing
  spec:
    days:
    - "2024-03-01T00:00:00Z"
    - "2024-03-01"
    - "2024-03-01T10:00:00Z"
    folded: |
      one two(
  
        indented
        more
      )
      three
    numbers:
    - 40721000
    - 288
    - 16
    - 1.1
    - 1000
    position:
      "off": duty
      x: 1
      "y": 2
    words:
    - "yes"
    - "No"
    - "on"
    - "y"
    - true
    - false
