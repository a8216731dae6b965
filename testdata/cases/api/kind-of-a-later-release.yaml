about: MutatingAdmissionPolicy reaches v1 with Kubernetes 1.36.
source: model-labelled from Kubernetes v1.36.8, api/openapi-spec/swagger.json
args: [--kube-version, "1.36"]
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
