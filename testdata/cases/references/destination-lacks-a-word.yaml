about: One Application names the cluster of the others without its first word.
source: model-labelled
before: |
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: shop, namespace: argocd}
  spec:
    project: default
    source: {repoURL: "https://git.example.com/shop.git", path: deploy}
    destination: {name: moc-infra, namespace: shop}
  ---
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: search, namespace: argocd}
  spec:
    project: default
    source: {repoURL: "https://git.example.com/search.git", path: deploy}
    destination: {name: moc-infra, namespace: search}
  ---
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: mail, namespace: argocd}
  spec:
    project: default
    source: {repoURL: "https://git.example.com/mail.git", path: deploy}
    destination: {name: moc-infra, namespace: mail}
after: |
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: shop, namespace: argocd}
  spec:
    project: default
    source: {repoURL: "https://git.example.com/shop.git", path: deploy}
    destination: {name: moc-infra, namespace: shop}
  ---
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: search, namespace: argocd}
  spec:
    project: default
    source: {repoURL: "https://git.example.com/search.git", path: deploy}
    destination: {name: moc-infra, namespace: search}
  ---
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: mail, namespace: argocd}
  spec:
    project: default
    source: {repoURL: "https://git.example.com/mail.git", path: deploy}
    destination: {name: moc-infra, namespace: mail}
  ---
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: logs, namespace: argocd}
  spec:
    project: default
    source: {repoURL: "https://git.example.com/logs.git", path: deploy}
    destination: {name: infra, namespace: logs}
expect:
  findings: [reference/mistaken]
---
about: A cluster with a name of its own is simply new.
source: model-labelled
before: |
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: shop, namespace: argocd}
  spec:
    project: default
    source: {repoURL: "https://git.example.com/shop.git", path: deploy}
    destination: {name: moc-infra, namespace: shop}
  ---
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: search, namespace: argocd}
  spec:
    project: default
    source: {repoURL: "https://git.example.com/search.git", path: deploy}
    destination: {name: moc-infra, namespace: search}
  ---
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: mail, namespace: argocd}
  spec:
    project: default
    source: {repoURL: "https://git.example.com/mail.git", path: deploy}
    destination: {name: moc-infra, namespace: mail}
after: |
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: shop, namespace: argocd}
  spec:
    project: default
    source: {repoURL: "https://git.example.com/shop.git", path: deploy}
    destination: {name: moc-infra, namespace: shop}
  ---
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: search, namespace: argocd}
  spec:
    project: default
    source: {repoURL: "https://git.example.com/search.git", path: deploy}
    destination: {name: moc-infra, namespace: search}
  ---
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: mail, namespace: argocd}
  spec:
    project: default
    source: {repoURL: "https://git.example.com/mail.git", path: deploy}
    destination: {name: moc-infra, namespace: mail}
  ---
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: logs, namespace: argocd}
  spec:
    project: default
    source: {repoURL: "https://git.example.com/logs.git", path: deploy}
    destination: {name: edge, namespace: logs}
expect:
  quiet: true
