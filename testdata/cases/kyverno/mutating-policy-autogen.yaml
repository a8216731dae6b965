about: A MutatingPolicy for pods reaches a Deployment's template, and its new container goes last.
source: confirmed with Kyverno v1.19.0, pkg/cel/policies
after: |
  apiVersion: policies.kyverno.io/v1
  kind: MutatingPolicy
  metadata: {name: proxy}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [pods]
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration: {expression: 'Object{spec: Object.spec{containers: [Object.spec.containers{name: ''proxy'', image: object.spec.containers[0].image}]}}'}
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
        - {name: web, image: 'web:1'}
expect:
  changes:
    Deployment/shop/web:
      mutated:
        /spec/template/spec/containers/1/name: proxy
        /spec/template/spec/containers/1/image: web:1
  clean: true
