about: The diff has what the manifest changed, and no default that follows from it.
source: model-labelled from interface.md
before: |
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
after: |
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
          image: registry.example.com/web:latest
expect:
  changes:
    Deployment/shop/web:
      action: update
      verdict: admitted
      diff:
        /spec/template/spec/containers/0/image:
        - registry.example.com/web:1.0
        - registry.example.com/web:latest
        /spec/template/spec/containers/0/imagePullPolicy: null
        /metadata/generation: null
  findings:
  - apply/stale-default
