about: A definition requires a field that an untouched resource lacks.
source: confirmed on Kubernetes v1.34.3; the warning is model-labelled
before: |
  apiVersion: example.com/v1
  kind: Banner
  metadata:
    name: main
    namespace: shop
  spec:
    text: sale
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: banners.example.com
  spec:
    group: example.com
    scope: Namespaced
    names:
      kind: Banner
      plural: banners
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
                text:
                  type: string
after: |
  apiVersion: example.com/v1
  kind: Banner
  metadata:
    name: main
    namespace: shop
  spec:
    text: sale
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: banners.example.com
  spec:
    group: example.com
    scope: Namespaced
    names:
      kind: Banner
      plural: banners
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
              required:
              - owner
              properties:
                text:
                  type: string
                owner:
                  type: string
expect:
  flagged:
  - after.yaml
  findings:
  - crd/breaks-resources
