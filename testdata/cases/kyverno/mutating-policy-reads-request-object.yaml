about: A MutatingPolicy has the object under request too.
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
        expression: "Object{metadata: Object.metadata{labels: {'name': request.object.metadata.name}}}"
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
      mutated: {/metadata/labels/name: web}
