about: A chart passes a word as the replica count to a file:// dependency in the repository.
source: the rendering is confirmed with Helm 4.2, helm template; the rest is model-labelled
commits:
- charts/web/Chart.yaml: |
    apiVersion: v2
    name: web
    version: 1.0.0
  charts/web/values.yaml: |
    replicas: 2
    image:
      tag: "1.0"
    resources:
      requests:
        cpu: 100m
  charts/web/templates/web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: shop}
    spec:
      replicas: {{ .Values.replicas }}
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers:
          - name: web
            image: "registry.example.com/web:{{ .Values.image.tag }}"
            resources:
              {{- toYaml .Values.resources | nindent 10 }}
  apps/shop/Chart.yaml: |
    apiVersion: v2
    name: shop
    version: 1.0.0
    dependencies:
    - name: web
      version: 1.0.0
      repository: file://../../charts/web
  apps/shop/values.yaml: |
    web:
      replicas: 3
edit:
  apps/shop/values.yaml: |
    web:
      replicas: three
expect:
  changes:
    Deployment/shop/web:
      action: update
      verdict: denied
  findings:
  - api/wrong-type
