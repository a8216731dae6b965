about: A ClusterRole is added to an Application whose project allows no cluster-scoped kinds, and Argo CD refuses the sync.
source: model-labelled from Argo CD, pkg/apis/application/v1alpha1/app_project_types.go
commits:
- apps/web/web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: shop}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
  argocd/project.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: AppProject
    metadata: {name: shop, namespace: argocd}
    spec:
      sourceRepos: ["*"]
      destinations: [{server: "https://kubernetes.default.svc", namespace: shop}]
  argocd/web.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata:
      name: web
      namespace: argocd
    spec:
      project: shop
      source: {repoURL: "https://git.example.com/shop.git", path: apps/web}
      destination: {server: "https://kubernetes.default.svc", namespace: shop}
      syncPolicy:
        automated: {prune: true}
edit:
  apps/web/role.yaml: |
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRole
    metadata: {name: node-reader}
    rules: [{apiGroups: [""], resources: [nodes], verbs: [get]}]
expect:
  flagged:
  - '*'
  findings:
  - reference/forbidden-by-project
