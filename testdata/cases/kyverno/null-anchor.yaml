about: A client-side apply drops an anchor whose value is null, so the policy forbids nothing.
source: confirmed with Kyverno v1.19.0
args: [--complete]
after: |
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: no-host-path}
  spec:
    rules:
    - name: host-path
      match: {any: [{resources: {kinds: [Pod]}}]}
      validate:
        failureAction: Enforce
        pattern: {spec: {=(volumes): [{X(hostPath): null}]}}
  ---
  apiVersion: v1
  kind: Namespace
  metadata: {name: shop}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop}
  spec:
    volumes: [{name: host, hostPath: {path: /etc}}]
    containers: [{name: web, image: "example.com/web:1"}]
expect:
  changes:
    Pod/shop/web: {verdict: admitted}
  findings: [kyverno/anchor-dropped]
---
about: A server-side apply keeps the null, and the anchor is enforced.
source: confirmed with Kyverno v1.19.0
args: [--complete, --server-side]
after: |
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: no-host-path}
  spec:
    rules:
    - name: host-path
      match: {any: [{resources: {kinds: [Pod]}}]}
      validate:
        failureAction: Enforce
        pattern: {spec: {=(volumes): [{X(hostPath): null}]}}
  ---
  apiVersion: v1
  kind: Namespace
  metadata: {name: shop}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop}
  spec:
    volumes: [{name: host, hostPath: {path: /etc}}]
    containers: [{name: web, image: "example.com/web:1"}]
expect:
  changes:
    Pod/shop/web: {verdict: denied}
  findings: [kyverno/violation]
---
about: A quoted null is a text, which every apply keeps.
source: confirmed with Kyverno v1.19.0
args: [--complete]
after: |
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: no-host-path}
  spec:
    rules:
    - name: host-path
      match: {any: [{resources: {kinds: [Pod]}}]}
      validate:
        failureAction: Enforce
        pattern: {spec: {=(volumes): [{X(hostPath): "null"}]}}
  ---
  apiVersion: v1
  kind: Namespace
  metadata: {name: shop}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop}
  spec:
    volumes: [{name: host, hostPath: {path: /etc}}]
    containers: [{name: web, image: "example.com/web:1"}]
expect:
  changes:
    Pod/shop/web: {verdict: denied}
  findings: [kyverno/violation]
