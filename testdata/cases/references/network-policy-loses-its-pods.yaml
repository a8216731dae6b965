about: A pod label changes, and the NetworkPolicy that guarded those pods selects none.
source: model-labelled from Kubernetes 1.34
before: |
  apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata:
    name: front
    namespace: shop
  spec:
    podSelector:
      matchLabels:
        tier: front
    policyTypes:
    - Ingress
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: web
    template:
      metadata:
        labels:
          app: web
          tier: front
      spec:
        containers:
        - name: web
          image: registry.example.com/shop/web:1.0
after: |
  apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata:
    name: front
    namespace: shop
  spec:
    podSelector:
      matchLabels:
        tier: front
    policyTypes:
    - Ingress
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: web
    template:
      metadata:
        labels:
          app: web
          tier: edge
      spec:
        containers:
        - name: web
          image: registry.example.com/shop/web:1.0
expect:
  flagged:
  - after.yaml
  findings:
  - reference/selects-nothing
