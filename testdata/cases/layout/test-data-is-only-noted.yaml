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
args: [tests/data]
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
---
about: A directory that is only called tests may be an environment.
source: model-labelled
commits:
- apps/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings}
edit:
  envs/tests/sample.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: sample}
    data: {count: 1}
expect:
  errorIn: [envs/tests/sample.yaml]
  findings: [api/wrong-type]
