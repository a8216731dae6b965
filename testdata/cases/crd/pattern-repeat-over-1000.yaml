about: A pattern may repeat at most 1000 times.
source: recorded from Kubernetes v1.34.3
args:
- --complete
after: |
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: widgets.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {plural: widgets, kind: Widget}
    versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, properties: {spec: {type: object, properties: {size: {type: string, pattern: '^[a-z]{1,1024}$'}}}}}}}]
expect:
  changes:
    CustomResourceDefinition/widgets.example.com:
      action: create
      verdict: denied
      said: 'The CustomResourceDefinition "widgets.example.com" is invalid: spec.validation.openAPIV3Schema.properties[spec].properties[size].pattern: Invalid value: "^[a-z]{1,1024}$": must be a valid regular expression, but isn''t: error parsing regexp: invalid repeat count: `{1,1024}`'
  findings:
  - crd/invalid-schema
