about: An images entry gives a tag with a plus sign, which no image can have.
source: model-labelled from the grammar of distribution/reference
commits:
- app/web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: shop
    spec:
      replicas: 2
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
  app/kustomization.yaml: |
    resources:
    - web.yaml
edit:
  app/kustomization.yaml: |
    resources:
    - web.yaml
    images:
    - name: registry.example.com/shop/web
      newTag: 1.1.0+build7
expect:
  errorIn:
  - app/*
  findings:
  - pods/invalid-image
