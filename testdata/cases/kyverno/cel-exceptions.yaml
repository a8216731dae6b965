about: An exception exempts an object from a ValidatingPolicy wholly, or only for the images that it lists.
source: confirmed with Kyverno v1.19.0, pkg/cel/policies
after: |
  apiVersion: policies.kyverno.io/v1
  kind: ValidatingPolicy
  metadata: {name: pinned}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [pods]
    validations:
    - {expression: 'object.spec.containers.all(c, c.image in exceptions.allowedImages || image(c.image).tag() != ''latest'')'}
  ---
  apiVersion: policies.kyverno.io/v1
  kind: PolicyException
  metadata: {name: whole, namespace: shop}
  spec:
    policyRefs:
    - {name: pinned, kind: ValidatingPolicy}
    matchConditions:
    - {name: only, expression: 'object.metadata.?labels.?app.orValue(object.metadata.?name.orValue('''')) == ''legacy'''}
  ---
  apiVersion: policies.kyverno.io/v1
  kind: PolicyException
  metadata: {name: tool, namespace: shop}
  spec:
    policyRefs:
    - {name: pinned, kind: ValidatingPolicy}
    matchConditions:
    - {name: only, expression: 'true'}
    images: [tool]
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: legacy, namespace: shop}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: legacy}
    template:
      metadata:
        labels: {app: legacy}
      spec:
        containers:
        - {name: web, image: web}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: tool, namespace: shop}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: tool}
    template:
      metadata:
        labels: {app: tool}
      spec:
        containers:
        - {name: web, image: tool}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: web, image: web}
expect:
  changes:
    Deployment/shop/legacy:
      verdict: admitted
      pods:
        outcome: complete
    Deployment/shop/tool:
      verdict: admitted
      pods:
        outcome: complete
    Deployment/shop/web:
      verdict: denied
  findings:
  - kyverno/violation
