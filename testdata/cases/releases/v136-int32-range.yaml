about: A custom resource must keep to the range of format int32.
source: model-labelled from Kubernetes 1.36, release notes
args:
- --kube-version
- '1.36'
after: |
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: queues.shop.example
  spec:
    group: shop.example
    scope: Namespaced
    names:
      kind: Queue
      plural: queues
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
                depth:
                  type: integer
                  format: int32
  ---
  apiVersion: shop.example/v1
  kind: Queue
  metadata:
    name: orders
    namespace: shop
  spec:
    depth: 3000000000
expect:
  changes:
    Queue/shop/orders:
      verdict: denied
  findings:
  - crd/invalid-value
