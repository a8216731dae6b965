about: Flux does not recreate an object whose update a policy refuses as Forbidden.
source: confirmed with kustomize-controller v1.9.4, ssa/errors/immutable.go
before: |
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: p}
  spec:
    matchConstraints: {resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [UPDATE], resources: [configmaps]}]}
    validations: [{expression: "object.data.k == oldObject.data.k", message: refused, reason: Forbidden}]
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: p}
  spec: {policyName: p, validationActions: [Deny]}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: a, namespace: shop, annotations: {kustomize.toolkit.fluxcd.io/force: enabled}}
  data: {k: v}
after: |
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: p}
  spec:
    matchConstraints: {resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [UPDATE], resources: [configmaps]}]}
    validations: [{expression: "object.data.k == oldObject.data.k", message: refused, reason: Forbidden}]
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: p}
  spec: {policyName: p, validationActions: [Deny]}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: a, namespace: shop, annotations: {kustomize.toolkit.fluxcd.io/force: enabled}}
  data: {k: w}
expect:
  changes:
    ConfigMap/shop/a:
      verdict: denied
      action: update
  findings:
  - policy/violation
