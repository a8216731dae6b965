about: A key with a stray colon becomes the name of a volume.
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
    scratch:
      tmp: /tmp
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
          volumes:
          {{- range $name, $path := .Values.scratch }}
          - name: {{ $name | quote }}
            emptyDir: {}
          {{- end }}
edit:
  charts/web/values.yaml: |
    replicas: 2
    image:
      tag: "1.0"
    resources:
      requests:
        cpu: 100m
    scratch:
      tmp: /tmp
      cache:: /cache
expect:
  changes:
    Deployment/shop/web:
      action: update
      verdict: denied
  findings:
  - api/invalid-name
