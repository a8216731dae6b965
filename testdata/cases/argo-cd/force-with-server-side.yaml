about: Force=true cannot be combined with server-side apply.
source: model-labelled from argoproj/argo-cd v3.5.1, gitops-engine/pkg/utils/kube/resource_ops.go
before: |
  apiVersion: batch/v1
  kind: Job
  metadata: {name: migrate, namespace: shop, annotations: {argocd.argoproj.io/sync-options: "Force=true,ServerSideApply=true"}}
  spec:
    template:
      spec:
        restartPolicy: Never
        containers: [{name: m, image: "example.com/m:1"}]
after: |
  apiVersion: batch/v1
  kind: Job
  metadata: {name: migrate, namespace: shop, annotations: {argocd.argoproj.io/sync-options: "Force=true,ServerSideApply=true"}}
  spec:
    template:
      spec:
        restartPolicy: Never
        containers: [{name: m, image: "example.com/m:2"}]
expect:
  changes:
    Job/shop/migrate:
      verdict: denied
  findings:
  - api/immutable-field
  - gitops/force-with-server-side
