about: A container must not run as root and inherits user 0 from its pod.
source: model-labelled from Kubernetes 1.34, pkg/kubelet/kuberuntime/security_context_others.go
before: |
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
      spec:
        securityContext:
          runAsUser: 0
        containers:
        - name: web
          image: registry.example.com/shop/web:1.0
after: |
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
      spec:
        securityContext:
          runAsUser: 0
        containers:
        - name: web
          image: registry.example.com/shop/web:1.0
          securityContext:
            runAsNonRoot: true
expect:
  changes:
    Deployment/shop/web:
      verdict: admitted
      pods:
        outcome: blocked
  findings:
  - pods/runs-as-root
