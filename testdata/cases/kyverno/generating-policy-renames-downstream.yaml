about: A synchronized GeneratingPolicy that renames its object deletes the old one.
source: confirmed with Kyverno v1.19.0, test/conformance/chainsaw/generating-policies/data/sync/sync-modify-policy-and-downstream-name
before: |
  apiVersion: policies.kyverno.io/v1beta1
  kind: GeneratingPolicy
  metadata: {name: p}
  spec:
    evaluation: {synchronize: {enabled: true}}
    matchConstraints:
      resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [namespaces]}]
    generate:
    - expression: >-
        generator.apply(object.metadata.name, [{"apiVersion": dyn("v1"), "kind": dyn("ConfigMap"), "metadata": dyn({"name": "first"})}])
  ---
  apiVersion: v1
  kind: Namespace
  metadata: {name: shop}
after: |
  apiVersion: policies.kyverno.io/v1beta1
  kind: GeneratingPolicy
  metadata: {name: p}
  spec:
    evaluation: {synchronize: {enabled: true}}
    matchConstraints:
      resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [namespaces]}]
    generate:
    - expression: >-
        generator.apply(object.metadata.name, [{"apiVersion": dyn("v1"), "kind": dyn("ConfigMap"), "metadata": dyn({"name": "second"})}])
  ---
  apiVersion: v1
  kind: Namespace
  metadata: {name: shop}
expect:
  effects:
    create ConfigMap/shop/second: {}
    delete ConfigMap/shop/first: {}
  findings:
  - kyverno/downstream-deleted
