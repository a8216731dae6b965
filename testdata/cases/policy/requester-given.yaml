about: With --as, a condition on the requester is decided.
source: model-labelled from Kubernetes v1.34, pkg/admission/plugin/policy
args:
- --as
- admin
after: |
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: exempt}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [exempt]
    matchConditions:
    - {name: others, expression: request.userInfo.username != 'admin'}
    validations:
    - {expression: 'false'}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: exempt}
  spec:
    policyName: exempt
    validationActions: [Deny]
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: exempt, namespace: shop}
  data: {mode: debug}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: group}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [group]
    validations:
    - {expression: '''deployers'' in request.userInfo.groups'}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: group}
  spec:
    policyName: group
    validationActions: [Deny]
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: group, namespace: shop}
  data: {mode: debug}
expect:
  changes:
    ConfigMap/shop/exempt:
      verdict: admitted
    ConfigMap/shop/group:
      verdict: denied
  findings:
  - policy/violation
