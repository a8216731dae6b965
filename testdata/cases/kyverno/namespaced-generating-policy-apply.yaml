about: In a NamespacedGeneratingPolicy, generator.apply takes the objects alone.
source: confirmed with Kyverno v1.19.0, test/conformance/chainsaw/namespaced-generating-policies/data/generate-cm
after: |
  apiVersion: policies.kyverno.io/v1beta1
  kind: NamespacedGeneratingPolicy
  metadata: {name: p, namespace: shop}
  spec:
    evaluation: {synchronize: {enabled: true}}
    matchConstraints:
      resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [services]}]
    generate:
    - expression: >-
        generator.apply([{"apiVersion": dyn("v1"), "kind": dyn("ConfigMap"), "metadata": dyn({"name": "made"})}])
expect:
  changes:
    NamespacedGeneratingPolicy/shop/p:
      verdict: admitted
  clean: true
