about: A sidecar's port is renamed while an unchanged Service targets the old name.
source: model-labelled
before: |
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: shop}
  spec: {selector: {app: web}, ports: [{port: 80, targetPort: http}]}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}, annotations: {}}
      spec:
        initContainers:
        - {name: proxy, image: "proxy:1", restartPolicy: Always, ports: [{name: http, containerPort: 80}]}
        containers: [{name: app, image: "app:1"}]
after: |
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: shop}
  spec: {selector: {app: web}, ports: [{port: 80, targetPort: http}]}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}, annotations: {}}
      spec:
        initContainers:
        - {name: proxy, image: "proxy:1", restartPolicy: Always, ports: [{name: web, containerPort: 80}]}
        containers: [{name: app, image: "app:1"}]
expect:
  findings:
  - reference/missing-port
