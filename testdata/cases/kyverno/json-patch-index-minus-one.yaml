about: The index -1 makes a list that is absent.
source: confirmed with Kyverno v1.19.0
args: [--complete]
after: |
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: p}
  spec:
    rules:
    - name: r
      match: {any: [{resources: {kinds: [Pod]}}]}
      mutate:
        patchesJson6902: |
          - {op: add, path: /spec/containers/0/env/-1, value: {name: ZONE, value: a}}
  ---
  apiVersion: v1
  kind: Namespace
  metadata: {name: shop}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop}
  spec:
    containers: [{name: web, image: "example.com/web:1"}]
expect:
  changes:
    Pod/shop/web:
      verdict: admitted
      mutated: {/spec/containers/0/env/0/name: ZONE}
---
about: The index -1 adds at the end of a list.
source: confirmed with Kyverno v1.19.0
args: [--complete]
after: |
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: p}
  spec:
    rules:
    - name: r
      match: {any: [{resources: {kinds: [Pod]}}]}
      mutate:
        patchesJson6902: |
          - {op: add, path: /spec/containers/0/env/-1, value: {name: ZONE, value: a}}
  ---
  apiVersion: v1
  kind: Namespace
  metadata: {name: shop}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop}
  spec:
    containers: [{name: web, image: "example.com/web:1", env: [{name: MODE, value: a}]}]
expect:
  changes:
    Pod/shop/web:
      verdict: admitted
      mutated: {/spec/containers/0/env/1/name: ZONE}
