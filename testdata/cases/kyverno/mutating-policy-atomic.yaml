about: An apply configuration may not set a map that is atomic.
source: confirmed with Kyverno v1.19.0
args: [--complete]
after: |
  apiVersion: policies.kyverno.io/v1
  kind: MutatingPolicy
  metadata: {name: p}
  spec:
    matchConstraints:
      resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: "Object{spec: Object.spec{nodeSelector: {'disk': 'fast'}}}"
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
      verdict: denied
  findings: [kyverno/rule-error]
---
about: With useServerSideApply it may.
source: confirmed with Kyverno v1.19.0
args: [--complete]
after: |
  apiVersion: policies.kyverno.io/v1
  kind: MutatingPolicy
  metadata: {name: p}
  spec:
    evaluation: {useServerSideApply: true}
    matchConstraints:
      resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: "Object{spec: Object.spec{nodeSelector: {'disk': 'fast'}}}"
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
      mutated: {/spec/nodeSelector/disk: fast}
