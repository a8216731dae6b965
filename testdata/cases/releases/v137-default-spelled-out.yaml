about: A StatefulSet's maxUnavailable defaults to 1, so spelling that out is no change.
source: recorded from Kubernetes v1.37.3
args:
- --complete
- --kube-version
- '1.37'
before: |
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
    updateStrategy:
      rollingUpdate: {maxUnavailable: 1}
expect:
  changes:
    StatefulSet/shop/web:
      action: none
      verdict: admitted
  clean: true
