about: The values file of a helmCharts entry is no YAML.
source: the rendering is confirmed with kustomize 5.8 and Helm 4.2; the rest is model-labelled
commits:
- prod/charts/web/Chart.yaml: |
    apiVersion: v2
    name: web
    version: 1.0.0
  prod/charts/web/values.yaml: |
    replicas: 2
    image:
      tag: "1.0"
    resources:
      requests:
        cpu: 100m
  prod/charts/web/templates/web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: {{ .Release.Name }}
      namespace: {{ .Release.Namespace }}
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
  prod/kustomization.yaml: |
    helmCharts:
    - name: web
      releaseName: store
      namespace: shop
      valuesFile: values.yaml
  prod/values.yaml: |
    replicas: 3
edit:
  prod/values.yaml: |
    replicas: [
expect:
  errorIn:
  - prod/*
  noChanges:
  - delete *
  findings:
  - helm/invalid-chart
