about: A PostSync hook does run, and finds the quota full.
source: model-labelled from argoproj/argo-cd v3.5.1, gitops-engine/pkg/sync/sync_context.go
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
  apps/shop/web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: shop}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers:
          - name: web
            image: registry.example.com/web:1.0
  apps/shop/quota.yaml: |
    apiVersion: v1
    kind: ResourceQuota
    metadata: {name: compute, namespace: shop}
    spec:
      hard: {pods: "2"}
edit:
  apps/shop/smoke.yaml: |
    apiVersion: batch/v1
    kind: Job
    metadata:
      name: smoke
      namespace: shop
      annotations: {argocd.argoproj.io/hook: "PostSync"}
    spec:
      template:
        spec:
          restartPolicy: Never
          containers:
          - name: main
            image: registry.example.com/smoke:1.0
expect:
  changes:
    Job/shop/smoke:
      action: create
      verdict: admitted
      pods:
        outcome: blocked
  findings:
  - quota/rollout-blocked
