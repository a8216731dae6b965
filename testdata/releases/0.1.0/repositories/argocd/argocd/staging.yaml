apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: shop-staging, namespace: argocd}
spec:
  project: default
  source: {repoURL: "https://git.example.com/fleet.git", path: apps/staging}
  destination: {server: "https://staging.example.com:6443", namespace: shop}
