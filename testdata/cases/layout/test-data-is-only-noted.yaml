about: A faulty manifest among test data fails nothing.
source: model-labelled
commits:
- apps/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings}
edit:
  tests/data/sample.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: sample}
    data: {count: 1}
expect:
  clean: true
  findings: [api/wrong-type]
---
args: [tests]
about: Test data that a PATH names is checked in full.
source: model-labelled
commits:
- apps/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings}
edit:
  tests/data/sample.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: sample}
    data: {count: 1}
expect:
  errorIn: [tests/data/sample.yaml]
  findings: [api/wrong-type]
