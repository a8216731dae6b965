about: Without that annotation, the claim goes with its template.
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
  charts/web/templates/claim.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: uploads, namespace: shop}
    spec:
      accessModes: [ReadWriteOnce]
      resources:
        requests:
          storage: 5Gi
edit:
  charts/web/templates/claim.yaml: null
expect:
  changes:
    PersistentVolumeClaim/shop/uploads:
      action: delete
      losesData: true
  findings:
  - lifecycle/data-loss
