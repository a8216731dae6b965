about: A root that names an OpenAPI file is judged like any other.
source: the rendering is confirmed with kustomize 5.8; the rest is model-labelled from interface.md
commits:
- prod/kustomization.yaml: |
    resources:
    - web.yaml
    - report.yaml
    openapi:
      path: schema.json
  prod/schema.json: |
    {"definitions": {}}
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
  prod/report.yaml: |
    apiVersion: batch/v1
    kind: CronJob
    metadata: {name: report, namespace: shop}
    spec:
      schedule: "0 3 * * *"
      jobTemplate:
        spec:
          template:
            spec:
              restartPolicy: Never
              containers:
              - name: main
                image: registry.example.com/report:1.0
edit:
  prod/report.yaml: |
    apiVersion: batch/v1
    kind: CronJob
    metadata: {name: report, namespace: shop}
    spec:
      schedule: "0 25 * * *"
      jobTemplate:
        spec:
          template:
            spec:
              restartPolicy: Never
              containers:
              - name: main
                image: registry.example.com/report:1.0
expect:
  changes:
    CronJob/shop/report:
      action: update
      verdict: denied
  errorIn:
  - prod/report.yaml
  findings:
  - api/invalid-schedule
