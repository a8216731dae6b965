about: Whoever syncs by hand may delete the Job first.
source: model-labelled
commits:
- argocd/shop.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: shop, namespace: argocd}
    spec:
      project: default
      source: {repoURL: "https://git.example.com/shop.git", path: apps/shop}
      destination: {server: "https://kubernetes.default.svc", namespace: shop}
  apps/shop/job.yaml: |
    apiVersion: batch/v1
    kind: Job
    metadata: {name: migrate}
    spec:
      template:
        spec:
          restartPolicy: Never
          containers: [{name: migrate, image: "migrate:1"}]
edit:
  apps/shop/job.yaml: |
    apiVersion: batch/v1
    kind: Job
    metadata: {name: migrate}
    spec:
      template:
        spec:
          restartPolicy: Never
          containers: [{name: migrate, image: "migrate:2"}]
expect:
  changes:
    Job/shop/migrate: {verdict: unknown}
  findings: [api/immutable-field]
  clean: true
---
about: An automated sync deletes nothing first.
source: model-labelled
commits:
- argocd/shop.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: shop, namespace: argocd}
    spec:
      project: default
      source: {repoURL: "https://git.example.com/shop.git", path: apps/shop}
      destination: {server: "https://kubernetes.default.svc", namespace: shop}
      syncPolicy: {automated: {}}
  apps/shop/job.yaml: |
    apiVersion: batch/v1
    kind: Job
    metadata: {name: migrate}
    spec:
      template:
        spec:
          restartPolicy: Never
          containers: [{name: migrate, image: "migrate:1"}]
edit:
  apps/shop/job.yaml: |
    apiVersion: batch/v1
    kind: Job
    metadata: {name: migrate}
    spec:
      template:
        spec:
          restartPolicy: Never
          containers: [{name: migrate, image: "migrate:2"}]
expect:
  changes:
    Job/shop/migrate: {verdict: denied}
  findings: [api/immutable-field]
