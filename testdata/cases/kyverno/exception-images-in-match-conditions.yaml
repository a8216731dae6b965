about: The match conditions of a policy see exceptions.allowedImages.
source: confirmed with Kyverno v1.19.0, test/conformance/chainsaw/mutating-policies/exceptions/exclude-images
before: |
  apiVersion: policies.kyverno.io/v1beta1
  kind: MutatingPolicy
  metadata: {name: p}
  spec:
    matchConstraints:
      resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [pods]}]
    matchConditions: [{name: listed, expression: "object.spec.containers[0].image in exceptions.allowedImages"}]
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: 'Object{metadata: Object.metadata{labels: {"seen": "yes"}}}'
  ---
  apiVersion: policies.kyverno.io/v1beta1
  kind: PolicyException
  metadata: {name: e, namespace: shop}
  spec:
    policyRefs: [{name: p, kind: MutatingPolicy}]
    images: ["example.com/web:1"]
after: |
  apiVersion: policies.kyverno.io/v1beta1
  kind: MutatingPolicy
  metadata: {name: p}
  spec:
    matchConstraints:
      resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [pods]}]
    matchConditions: [{name: listed, expression: "object.spec.containers[0].image in exceptions.allowedImages"}]
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration:
        expression: 'Object{metadata: Object.metadata{labels: {"seen": "yes"}}}'
  ---
  apiVersion: policies.kyverno.io/v1beta1
  kind: PolicyException
  metadata: {name: e, namespace: shop}
  spec:
    policyRefs: [{name: p, kind: MutatingPolicy}]
    images: ["example.com/web:1"]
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
      mutated:
        /metadata/labels/seen: 'yes'
  clean: true
