about: A kind that is in beta here may have reached v1 in the user's release, and is no slip for another kind.
source: model-labelled from Kubernetes v1.34.3, pkg/registry/admissionregistration/rest/storage_apiserver.go
after: |
  apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingAdmissionPolicy
  metadata:
    name: sidecars
  spec:
    reinvocationPolicy: Never
    matchConstraints:
      resourceRules: [{operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}]
    mutations: [{patchType: ApplyConfiguration, applyConfiguration: {expression: "Object{}"}}]
expect:
  clean: true
