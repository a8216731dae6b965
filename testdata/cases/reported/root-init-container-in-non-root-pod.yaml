about: An init container runs as user 0 in a pod that must not run as root; admission passes it and the kubelet never starts it.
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
          runAsNonRoot: true
          runAsUser: 1000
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
          runAsNonRoot: true
          runAsUser: 1000
        initContainers:
        - name: chown
          image: registry.example.com/shop/chown:1.0
          securityContext:
            runAsUser: 0
        containers:
        - name: web
          image: registry.example.com/shop/web:1.0
expect:
  changes:
    Deployment/shop/web:
      verdict: admitted
      pods:
        outcome: blocked
  findings:
  - pods/runs-as-root
