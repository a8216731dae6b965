about: A new Job has the labels of a Service whose pods are kept elsewhere.
source: model-labelled
before: |
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: shop}
  spec: {selector: {app: web}, ports: [{port: 80, targetPort: http}]}
after: |
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: shop}
  spec: {selector: {app: web}, ports: [{port: 80, targetPort: http}]}
  ---
  apiVersion: batch/v1
  kind: Job
  metadata: {name: migrate, namespace: shop}
  spec:
    template:
      metadata: {labels: {app: web}}
      spec: {restartPolicy: Never, containers: [{name: app, image: "app:1"}]}
expect:
  noFindings:
  - reference/missing-port
