about: What is not known offline makes the verdict unknown, unless the object passes either way.
source: model-labelled from Kubernetes v1.34, pkg/admission/plugin/policy
after: |
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: exempt-passes}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [exempt-passes]
    matchConditions:
    - {name: others, expression: request.userInfo.username != 'admin'}
    validations:
    - {expression: object.data.mode == 'debug'}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: exempt-passes}
  spec:
    policyName: exempt-passes
    validationActions: [Deny]
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: exempt-passes, namespace: shop}
  data: {mode: debug}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: exempt-fails}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [exempt-fails]
    matchConditions:
    - {name: others, expression: request.userInfo.username != 'admin'}
    validations:
    - {expression: object.data.mode == 'strict'}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: exempt-fails}
  spec:
    policyName: exempt-fails
    validationActions: [Deny]
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: exempt-fails, namespace: shop}
  data: {mode: debug}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: authorizer}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [authorizer]
    validations:
    - {expression: authorizer.requestResource.check('get').allowed()}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: authorizer}
  spec:
    policyName: authorizer
    validationActions: [Deny]
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: authorizer, namespace: shop}
  data: {mode: debug}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: namespace-label}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [namespace-label]
    validations:
    - {expression: namespaceObject.metadata.labels.stage == 'prod'}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: namespace-label}
  spec:
    policyName: namespace-label
    validationActions: [Deny]
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: namespace-label, namespace: shop}
  data: {mode: debug}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: uid}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [uid]
    validations:
    - {expression: object.metadata.uid != ''}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: uid}
  spec:
    policyName: uid
    validationActions: [Deny]
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: uid, namespace: shop}
  data: {mode: debug}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: param-elsewhere}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [param-elsewhere]
    paramKind: {apiVersion: v1, kind: ConfigMap}
    validations:
    - {expression: params != null}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: param-elsewhere}
  spec:
    policyName: param-elsewhere
    validationActions: [Deny]
    paramRef: {name: kept-elsewhere, parameterNotFoundAction: Deny}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: param-elsewhere, namespace: shop}
  data: {mode: debug}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: param-sent-later}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [param-sent-later]
    paramKind: {apiVersion: v1, kind: ConfigMap}
    validations:
    - {expression: params.data.mode == 'debug'}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: param-sent-later}
  spec:
    policyName: param-sent-later
    validationActions: [Deny]
    paramRef: {name: zz-limits, parameterNotFoundAction: Deny}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: param-sent-later, namespace: shop}
  data: {mode: debug}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: zz-limits, namespace: shop}
  data: {mode: debug}
expect:
  changes:
    ConfigMap/shop/exempt-passes:
      verdict: admitted
    ConfigMap/shop/exempt-fails:
      verdict: unknown
    ConfigMap/shop/authorizer:
      verdict: unknown
    ConfigMap/shop/namespace-label:
      verdict: unknown
    ConfigMap/shop/uid:
      verdict: unknown
    ConfigMap/shop/param-elsewhere:
      verdict: unknown
    ConfigMap/shop/param-sent-later:
      verdict: admitted
  clean: true
  findings:
  - policy/unevaluated
