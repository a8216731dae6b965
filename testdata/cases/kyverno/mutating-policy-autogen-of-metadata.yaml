about: Autogen leaves the type Object.metadata in the template, which denies every controller.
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
        expression: "Object{metadata: Object.metadata{labels: {'seen': 'yes'}}}"
  ---
  apiVersion: v1
  kind: Namespace
  metadata: {name: shop}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec:
        containers: [{name: web, image: "example.com/web:1"}]
expect:
  changes:
    Deployment/shop/web:
      verdict: denied
  findings: [kyverno/rule-error]
---
about: Without autogen the pods alone are mutated.
source: confirmed with Kyverno v1.19.0
args: [--complete]
after: |
  apiVersion: policies.kyverno.io/v1
  kind: MutatingPolicy
  metadata: {name: p}
  spec:
    autogen: {podControllers: {controllers: []}}
    matchConstraints:
      resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: "Object{metadata: Object.metadata{labels: {'seen': 'yes'}}}"
  ---
  apiVersion: v1
  kind: Namespace
  metadata: {name: shop}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec:
        containers: [{name: web, image: "example.com/web:1"}]
expect:
  changes:
    Deployment/shop/web:
      verdict: admitted
      podMutated: {/metadata/labels/seen: 'yes'}
