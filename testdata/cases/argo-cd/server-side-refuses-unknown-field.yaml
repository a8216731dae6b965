about: Validate=false does not let an unknown field through server-side apply.
source: model-labelled from argoproj/argo-cd v3.5.1, gitops-engine/pkg/utils/kube/resource_ops.go
after: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, annotations: {argocd.argoproj.io/sync-options: "Validate=false,ServerSideApply=true"}}
  spec:
    replicas: 1
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec:
        containers: [{name: web, image: "example.com/web:1", imagePullPolcy: Always}]
expect:
  changes:
    Deployment/shop/web:
      verdict: denied
  findings:
  - api/unknown-field
