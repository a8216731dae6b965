about: An edit of a field that the server drops changes nothing.
source: recorded from Kubernetes v1.37.3
args:
- --complete
- --kube-version
- '1.37'
before: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    selector:
      matchLabels: {a: b}
    template:
      metadata:
        labels: {a: b}
      spec:
        containers:
        - name: web
          image: x:1
          lifecycle: {stopSignal: SIGUSR1}
after: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    selector:
      matchLabels: {a: b}
    template:
      metadata:
        labels: {a: b}
      spec:
        containers:
        - name: web
          image: x:1
          lifecycle: {stopSignal: SIGUSR2}
expect:
  changes:
    Deployment/shop/web:
      action: none
      verdict: admitted
  clean: true
