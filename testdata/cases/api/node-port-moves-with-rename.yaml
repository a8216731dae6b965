about: A renamed Service cannot take its node port along, as the old one is pruned last.
source: model-labelled from Kubernetes v1.34, the Service registry's port allocator
before: |
  apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: shop
  spec:
    type: NodePort
    ports:
    - port: 80
      nodePort: 30080
after: |
  apiVersion: v1
  kind: Service
  metadata:
    name: store
    namespace: shop
  spec:
    type: NodePort
    ports:
    - port: 80
      nodePort: 30080
expect:
  changes:
    Service/shop/store:
      verdict: denied
  findings:
  - admission/node-port-taken
