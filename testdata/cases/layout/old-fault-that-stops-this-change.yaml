about: An old unknown field still has the edited object denied, so it is reported.
source: model-labelled from the design of preadmit
commits:
- web.yaml: |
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
            imagePullPolcy: Always
edit:
  web.yaml: |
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
            image: registry.example.com/web:1.1
            imagePullPolcy: Always
expect:
  changes:
    Deployment/shop/web:
      verdict: denied
  findings:
  - api/unknown-field
