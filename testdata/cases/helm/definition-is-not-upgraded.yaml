about: Helm never updates crds/, so an object with a new field meets the old schema.
source: confirmed on Kubernetes v1.34.3 with Helm 4.2, helm install and upgrade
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
  charts/web/crds/widgets.yaml: |
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: widgets.example.com}
    spec:
      group: example.com
      scope: Namespaced
      names: {kind: Widget, plural: widgets}
      versions:
      - name: v1
        served: true
        storage: true
        schema:
          openAPIV3Schema:
            type: object
            properties:
              spec:
                type: object
                properties:
                  size: {type: integer}
  charts/web/templates/widget.yaml: |
    apiVersion: example.com/v1
    kind: Widget
    metadata: {name: first, namespace: shop}
    spec:
      size: 1
edit:
  charts/web/crds/widgets.yaml: |
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: widgets.example.com}
    spec:
      group: example.com
      scope: Namespaced
      names: {kind: Widget, plural: widgets}
      versions:
      - name: v1
        served: true
        storage: true
        schema:
          openAPIV3Schema:
            type: object
            properties:
              spec:
                type: object
                properties:
                  size: {type: integer}
                  colour: {type: string}
  charts/web/templates/widget.yaml: |
    apiVersion: example.com/v1
    kind: Widget
    metadata: {name: first, namespace: shop}
    spec:
      size: 1
      colour: red
expect:
  flagged:
  - charts/web/*
  findings:
  - api/dropped-field
