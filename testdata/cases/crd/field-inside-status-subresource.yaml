about: The status subresource of a definition is an empty struct, so a field in it is unknown.
source: recorded from Kubernetes v1.34.3
args:
- --complete
after: |
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: filters.example.com
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Filter, plural: filters}
    versions:
    - name: v1
      served: true
      storage: true
      subresources:
        status: {enabled: true}
      schema:
        openAPIV3Schema: {type: object}
expect:
  changes:
    CustomResourceDefinition/filters.example.com:
      action: create
      verdict: denied
      said: 'Error from server (BadRequest): error when creating "STDIN": CustomResourceDefinition in version "v1" cannot be handled as a CustomResourceDefinition: strict decoding error: unknown field "spec.versions[0].subresources.status.enabled"'
  findings:
  - api/unknown-field
