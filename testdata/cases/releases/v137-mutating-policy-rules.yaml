about: A MutatingAdmissionPolicy cannot match a deletion, and its binding says what a missing parameter means.
source: recorded from Kubernetes v1.37.3
args:
- --complete
- --kube-version
- '1.37'
after: |
  apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingAdmissionPolicy
  metadata: {name: fine}
  spec:
    reinvocationPolicy: Never
    matchConstraints:
      resourceRules:
      - operations: [CREATE]
        apiGroups: ['']
        apiVersions: [v1]
        resources: [configmaps]
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration: {expression: 'Object{}'}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingAdmissionPolicy
  metadata: {name: deleting}
  spec:
    reinvocationPolicy: Never
    matchConstraints:
      resourceRules:
      - operations: [DELETE]
        apiGroups: ['']
        apiVersions: [v1]
        resources: [configmaps]
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration: {expression: 'Object{}'}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: silent}
  spec:
    policyName: fine
    paramRef: {name: a}
expect:
  changes:
    MutatingAdmissionPolicy/fine:
      action: create
      verdict: admitted
    MutatingAdmissionPolicy/deleting:
      action: create
      verdict: denied
      said: 'The MutatingAdmissionPolicy "deleting" is invalid: spec.matchConstraints.resourceRules.operations: Unsupported value: "DELETE": supported values: "*", "CONNECT", "CREATE", "UPDATE"'
    MutatingAdmissionPolicyBinding/silent:
      action: create
      verdict: denied
      said: 'The MutatingAdmissionPolicyBinding "silent" is invalid: spec.paramRef.parameterNotFoundAction: Required value'
  findings:
  - api/required-field
  - api/unsupported-value
