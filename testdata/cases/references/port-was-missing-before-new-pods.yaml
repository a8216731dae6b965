about: A port that was already missing is no news when a second workload matches the Service.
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
    selector: {matchLabels: {app: web, part: web}}
    template:
      metadata: {labels: {app: web, part: web}}
      spec: {containers: [{name: app, image: "app:1", ports: [{name: web, containerPort: 80}]}]}
after: |
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: shop}
  spec: {selector: {app: web}, ports: [{port: 80, targetPort: http}]}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: api, namespace: shop}
  spec:
    selector: {matchLabels: {app: web, part: api}}
    template:
      metadata: {labels: {app: web, part: api}}
      spec: {containers: [{name: app, image: "app:1", ports: [{name: web, containerPort: 80}]}]}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    selector: {matchLabels: {app: web, part: web}}
    template:
      metadata: {labels: {app: web, part: web}}
      spec: {containers: [{name: app, image: "app:1", ports: [{name: web, containerPort: 80}]}]}
expect:
  noFindings:
  - reference/missing-port
