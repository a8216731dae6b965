about: A StatefulSet's template may have any hostname and subdomain, since its controller replaces them.
source: recorded from Kubernetes v1.37.3
args:
- --complete
- --kube-version
- '1.37'
after: |
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: web, namespace: shop}
  spec:
    selector:
      matchLabels: {a: b}
    template:
      metadata:
        labels: {a: b}
      spec:
        containers:
        - {name: web, image: 'x:1'}
        hostname: A_b
        subdomain: 1Gi
expect:
  changes:
    StatefulSet/shop/web:
      action: create
      verdict: admitted
      pods:
        outcome: complete
        before: 0
        after: 1
  clean: true
