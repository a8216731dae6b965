about: A definition moves its storage to v1, and a later commit drops v1beta1, which storedVersions still lists.
source: confirmed on Kubernetes v1.34.3
commits:
- crd.yaml: |
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: filters.example.com}
    spec:
      group: example.com
      scope: Namespaced
      names: {kind: Filter, plural: filters}
      versions:
      - {name: v1beta1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}
- crd.yaml: |
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: filters.example.com}
    spec:
      group: example.com
      scope: Namespaced
      names: {kind: Filter, plural: filters}
      versions:
      - {name: v1beta1, served: true, storage: false, schema: {openAPIV3Schema: {type: object}}}
      - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}
edit:
  crd.yaml: |
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: filters.example.com}
    spec:
      group: example.com
      scope: Namespaced
      names: {kind: Filter, plural: filters}
      versions:
      - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}
expect:
  flagged:
  - crd.yaml
  findings:
  - crd/former-storage-version
