about: An edit of a dependency reaches the Application whose chart uses it.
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
  apps/shop/templates/quota.yaml: |
    apiVersion: v1
    kind: ResourceQuota
    metadata: {name: compute, namespace: shop}
    spec:
      hard: {requests.cpu: "1"}
  argocd/shop.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: shop, namespace: argocd}
    spec:
      project: default
      source:
        repoURL: https://git.example.com/fleet.git
        path: apps/shop
      destination: {server: "https://kubernetes.default.svc", namespace: shop}
      syncPolicy:
        automated: {prune: true}
        syncOptions: [CreateNamespace=true]
edit:
  charts/web/values.yaml: |
    replicas: 2
    image:
      tag: "1.0"
    resources:
      requests:
        cpu: 2
expect:
  changes:
    Deployment/shop/web:
      action: update
      verdict: admitted
      pods:
        outcome: blocked
  clusters: 1
  findings:
  - quota/rollout-blocked
