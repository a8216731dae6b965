about: A definition loses a field that an untouched resource sets.
source: confirmed on Kubernetes v1.34.3; the warning is model-labelled
before: |
  apiVersion: example.com/v1
  kind: Coupon
  metadata:
    name: main
    namespace: shop
  spec:
    code: spring
    percent: 10
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: coupons.example.com
  spec:
    group: example.com
    scope: Namespaced
    names:
      kind: Coupon
      plural: coupons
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
                code:
                  type: string
                percent:
                  type: integer
after: |
  apiVersion: example.com/v1
  kind: Coupon
  metadata:
    name: main
    namespace: shop
  spec:
    code: spring
    percent: 10
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: coupons.example.com
  spec:
    group: example.com
    scope: Namespaced
    names:
      kind: Coupon
      plural: coupons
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
                code:
                  type: string
expect:
  flagged:
  - after.yaml
  findings:
  - crd/breaks-resources
