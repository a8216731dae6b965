about: A file that is listed after a remote base is still judged.
source: 'model-labelled: a fault in a local file holds whatever the part that cannot be rendered adds'
commits:
- prod/kustomization.yaml: |
    resources:
    - https://git.example.com/vendor/gateway//deploy?ref=v1.0.0
    - web.yaml
  prod/web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: shop}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers:
          - name: web
            image: registry.example.com/web:1.0
edit:
  prod/web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: shop}
    spec:
      replicas: two
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers:
          - name: web
            image: registry.example.com/web:1.0
expect:
  changes:
    Deployment/shop/web:
      action: update
      verdict: denied
  errorIn:
  - prod/web.yaml
  findings:
  - api/wrong-type
