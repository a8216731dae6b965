about: Of two hooks with one generateName, the first is not lost behind the second.
source: model-labelled from argoproj/argo-cd v3.5.1, controller/state.go
commits:
- argocd/shop.yaml: |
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
  apps/shop/settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: settings, namespace: shop}
    data:
      mode: safe
edit:
  apps/shop/rows.yaml: |
    apiVersion: batch/v1
    kind: Job
    metadata:
      generateName: migrate-
      namespace: shop
      annotations: {argocd.argoproj.io/hook: "PreSync"}
    spec:
      template:
        spec:
          restartPolicy: Never
          containers:
          - name: main
            image: registry.example.com/rows:1.0
            imagePullPolicy: Sometimes
  apps/shop/schema.yaml: |
    apiVersion: batch/v1
    kind: Job
    metadata:
      generateName: migrate-
      namespace: shop
      annotations: {argocd.argoproj.io/hook: "PreSync"}
    spec:
      template:
        spec:
          restartPolicy: Never
          containers:
          - name: main
            image: registry.example.com/schema:1.0
expect:
  errorIn:
  - apps/shop/rows.yaml
  findings:
  - api/unsupported-value
