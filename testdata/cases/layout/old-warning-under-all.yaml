about: --all reports a fault however old it is.
source: model-labelled from the design of preadmit
args:
- --all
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
            ports: [{name: http, containerPort: 8080}]
          - name: proxy
            image: registry.example.com/proxy:1.0
            ports: [{name: http, containerPort: 8081}]
expect:
  flagged:
  - web.yaml
  findings:
  - api/shadowed-entry
