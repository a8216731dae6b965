about: What a synchronizing GeneratingPolicy copies follows its source.
source: confirmed with Kyverno v1.19.0, pkg/cel/policies
before: |
  apiVersion: policies.kyverno.io/v1
  kind: GeneratingPolicy
  metadata: {name: copy}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [namespaces]
    evaluation:
      synchronize: {enabled: true}
    matchConditions:
    - {name: tenants, expression: object.metadata.name != 'platform'}
    generate:
    - {expression: 'generator.Apply(object.metadata.name, [resource.Get(''v1'', ''configmaps'', ''platform'', ''modes'')])'}
  ---
  apiVersion: v1
  kind: Namespace
  metadata: {name: platform}
  ---
  apiVersion: v1
  kind: Namespace
  metadata: {name: shop}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: modes, namespace: platform}
  data: {allowed: strict}
after: |
  apiVersion: policies.kyverno.io/v1
  kind: GeneratingPolicy
  metadata: {name: copy}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [namespaces]
    evaluation:
      synchronize: {enabled: true}
    matchConditions:
    - {name: tenants, expression: object.metadata.name != 'platform'}
    generate:
    - {expression: 'generator.Apply(object.metadata.name, [resource.Get(''v1'', ''configmaps'', ''platform'', ''modes'')])'}
  ---
  apiVersion: v1
  kind: Namespace
  metadata: {name: platform}
  ---
  apiVersion: v1
  kind: Namespace
  metadata: {name: shop}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: modes, namespace: platform}
  data: {allowed: lax}
expect:
  effects:
    update ConfigMap/shop/modes:
      /data/allowed: lax
