about: The scope of a definition cannot change, and its storage version cannot be dropped.
source: recorded from Kubernetes v1.34.3
args:
- --complete
before: |
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: moveds.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Moved, plural: moveds}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: {type: object}
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: scopeds.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Scoped, plural: scopeds}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: {type: object}
after: |
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: moveds.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Moved, plural: moveds}
    versions:
    - name: v2
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: {type: object}
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: scopeds.example.com}
  spec:
    group: example.com
    scope: Cluster
    names: {kind: Scoped, plural: scopeds}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: {type: object}
expect:
  changes:
    CustomResourceDefinition/moveds.example.com:
      action: update
      verdict: denied
      said: 'The CustomResourceDefinition "moveds.example.com" is invalid: status.storedVersions[0]: Invalid value: "v1": missing from spec.versions; v1 was previously a storage version, and must remain in spec.versions until a storage migration ensures no data remains persisted in v1 and removes v1 from status.storedVersions'
    CustomResourceDefinition/scopeds.example.com:
      action: update
      verdict: denied
      said: 'The CustomResourceDefinition "scopeds.example.com" is invalid: spec.scope: Invalid value: "Cluster": field is immutable'
  findings:
  - crd/invalid-definition
