about: A controller's pod has a name by the time that it is validated.
source: model-labelled from Kubernetes v1.34, pkg/admission/plugin/policy
after: |
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: named}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [pods]
    validations:
    - {expression: object.metadata.name.startsWith('web-') && request.name == object.metadata.name}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: named}
  spec:
    policyName: named
    validationActions: [Deny]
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
      pods:
        outcome: complete
  clean: true
