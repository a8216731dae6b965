about: A chart makes an object that its subchart makes too.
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
  charts/web/charts/mail/Chart.yaml: |
    apiVersion: v2
    name: mail
    version: 1.0.0
  charts/web/charts/mail/templates/account.yaml: |
    apiVersion: v1
    kind: ServiceAccount
    metadata:
      name: sender
      namespace: shop
      labels: {from: mail}
edit:
  charts/web/templates/account.yaml: |
    apiVersion: v1
    kind: ServiceAccount
    metadata:
      name: sender
      namespace: shop
      labels: {from: web}
expect:
  flagged:
  - charts/web/*
  findings:
  - input/duplicate
