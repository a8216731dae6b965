about: A definition replaces the version that it has been storing.
source: confirmed on Kubernetes v1.34.3
before: |
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: baskets.example.com
  spec:
    group: example.com
    scope: Namespaced
    names:
      kind: Basket
      plural: baskets
    versions:
    - name: v1beta1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties:
                size:
                  type: integer
after: |
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: baskets.example.com
  spec:
    group: example.com
    scope: Namespaced
    names:
      kind: Basket
      plural: baskets
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties:
                size:
                  type: integer
expect:
  changes:
    CustomResourceDefinition/baskets.example.com:
      verdict: denied
  findings:
  - crd/invalid-definition
