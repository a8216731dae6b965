about: An Application deploys to a namespace that its AppProject does not list.
source: model-labelled from Argo CD, util/argo/argo.go
before: |
  apiVersion: argoproj.io/v1alpha1
  kind: AppProject
  metadata:
    name: retail
    namespace: argocd
  spec:
    sourceRepos:
    - '*'
    destinations:
    - server: '*'
      namespace: shop
    - server: '*'
      namespace: shop-*
after: |
  apiVersion: argoproj.io/v1alpha1
  kind: AppProject
  metadata:
    name: retail
    namespace: argocd
  spec:
    sourceRepos:
    - '*'
    destinations:
    - server: '*'
      namespace: shop
    - server: '*'
      namespace: shop-*
  ---
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    name: cache
    namespace: argocd
  spec:
    project: retail
    source:
      repoURL: https://charts.example.com
      chart: cache
      targetRevision: 1.2.0
    destination:
      server: https://kubernetes.default.svc
      namespace: billing
expect:
  flagged:
  - after.yaml
  findings:
  - reference/forbidden-by-project
