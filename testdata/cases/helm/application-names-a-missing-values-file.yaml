about: An Application names a values file that is not there.
source: the rendering is confirmed with Helm 4.2; what Argo CD passes to it is model-labelled from argoproj/argo-cd v3.5.1, util/helm/cmd.go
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
    metadata:
      name: {{ .Release.Name }}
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
  charts/web/values-prod.yaml: |
    replicas: 3
  argocd/shop.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: store, namespace: argocd}
    spec:
      project: default
      source:
        repoURL: https://git.example.com/fleet.git
        path: charts/web
        helm:
          valueFiles: [values-prod.yaml]
      destination: {server: "https://kubernetes.default.svc", namespace: shop}
      syncPolicy:
        automated: {prune: true}
        syncOptions: [CreateNamespace=true]
edit:
  argocd/shop.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: store, namespace: argocd}
    spec:
      project: default
      source:
        repoURL: https://git.example.com/fleet.git
        path: charts/web
        helm:
          valueFiles: [values-production.yaml]
      destination: {server: "https://kubernetes.default.svc", namespace: shop}
      syncPolicy:
        automated: {prune: true}
        syncOptions: [CreateNamespace=true]
expect:
  errorIn:
  - argocd/shop.yaml
  noChanges:
  - delete *
  findings:
  - helm/missing-file
