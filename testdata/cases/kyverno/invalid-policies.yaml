about: Each of these policies has one fault for which Kyverno refuses it.
source: confirmed with Kyverno v1.19.0, pkg/validation/policy/validate.go
after: |
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: syntax}
  spec:
    rules:
    - name: rule
      match: {resources: {kinds: [ConfigMap]}}
      validate:
        deny:
          conditions:
          - key: "{{ request.object.metadata.labels.app-name }}"
            operator: Equals
            value: a
  ---
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: operator}
  spec:
    rules:
    - name: rule
      match: {resources: {kinds: [ConfigMap]}}
      validate:
        deny:
          conditions:
          - key: a
            operator: Equls
            value: a
  ---
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: element}
  spec:
    rules:
    - name: rule
      match: {resources: {kinds: [ConfigMap]}}
      validate:
        deny:
          conditions:
          - key: "{{ element.name }}"
            operator: Equals
            value: a
  ---
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: requester}
  spec:
    rules:
    - name: rule
      match: {resources: {kinds: [ConfigMap]}}
      validate:
        deny:
          conditions:
          - key: "{{ request.userInfo.username }}"
            operator: Equals
            value: a
  ---
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: twins}
  spec:
    rules:
    - name: rule
      match: {resources: {kinds: [Pod]}}
      validate:
        pattern: {spec: {containers: [{image: "!*:latest"}]}}
    - name: rule
      match: {resources: {kinds: [Pod]}}
      validate:
        pattern: {spec: {containers: [{image: "!*:latest"}]}}
  ---
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: patch}
  spec:
    rules:
    - name: rule
      match: {resources: {kinds: [Pod]}}
      mutate: {patchesJson6902: "[{op: add, path: spec/x, value: 1}]"}
expect:
  changes:
    ClusterPolicy/syntax:
      verdict: denied
    ClusterPolicy/operator:
      verdict: denied
    ClusterPolicy/element:
      verdict: denied
    ClusterPolicy/requester:
      verdict: denied
    ClusterPolicy/twins:
      verdict: denied
    ClusterPolicy/patch:
      verdict: denied
  findings:
  - kyverno/invalid-policy
