about: resource.Get and resource.List are answered from the given objects; the network, the clock and an object in no input are unknown.
source: model-labelled from Kyverno v1.19.0, pkg/cel/policies
after: |
  apiVersion: policies.kyverno.io/v1
  kind: ValidatingPolicy
  metadata: {name: given}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [given]
    validations:
    - {expression: 'resource.Get(''v1'', ''configmaps'', ''platform'', ''modes'').data.allowed == object.data.mode'}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: given, namespace: shop}
  data: {mode: debug}
  ---
  apiVersion: policies.kyverno.io/v1
  kind: ValidatingPolicy
  metadata: {name: listed}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [listed]
    validations:
    - {expression: 'resource.List(''v1'', ''configmaps'', ''platform'').items.size() == 1'}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: listed, namespace: shop}
  data: {mode: debug}
  ---
  apiVersion: policies.kyverno.io/v1
  kind: ValidatingPolicy
  metadata: {name: absent}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [absent]
    validations:
    - {expression: 'resource.Get(''v1'', ''configmaps'', ''platform'', ''other'').data.a == ''b'''}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: absent, namespace: shop}
  data: {mode: debug}
  ---
  apiVersion: policies.kyverno.io/v1
  kind: ValidatingPolicy
  metadata: {name: network}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [network]
    validations:
    - {expression: 'http.Get(''https://example.com'').ok == true'}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: network, namespace: shop}
  data: {mode: debug}
  ---
  apiVersion: policies.kyverno.io/v1
  kind: ValidatingPolicy
  metadata: {name: clock}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [clock]
    validations:
    - {expression: time.now().getHours() < 17}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: clock, namespace: shop}
  data: {mode: debug}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: modes, namespace: platform}
  data: {allowed: strict}
expect:
  changes:
    ConfigMap/shop/given:
      verdict: denied
    ConfigMap/shop/listed:
      verdict: admitted
    ConfigMap/shop/absent:
      verdict: unknown
    ConfigMap/shop/network:
      verdict: unknown
    ConfigMap/shop/clock:
      verdict: unknown
  findings:
  - kyverno/unevaluated
  - kyverno/violation
