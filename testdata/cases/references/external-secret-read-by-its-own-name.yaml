about: The pods name an ExternalSecret, whose Secret has another name.
source: model-labelled from the documentation of External Secrets
args:
- --complete
before: |
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: externalsecrets.external-secrets.io
  spec:
    group: external-secrets.io
    scope: Namespaced
    names:
      kind: ExternalSecret
      plural: externalsecrets
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          x-kubernetes-preserve-unknown-fields: true
  ---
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
after: |
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: externalsecrets.external-secrets.io
  spec:
    group: external-secrets.io
    scope: Namespaced
    names:
      kind: ExternalSecret
      plural: externalsecrets
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          x-kubernetes-preserve-unknown-fields: true
  ---
  apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  metadata:
    name: database
    namespace: shop
  spec:
    secretStoreRef:
      kind: ClusterSecretStore
      name: vault
    target:
      name: db-login
    data:
    - secretKey: password
      remoteRef:
        key: shop/password
  ---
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
          envFrom:
          - secretRef:
              name: database
expect:
  changes:
    Deployment/shop/web:
      verdict: admitted
      pods:
        outcome: blocked
  findings:
  - reference/mistaken
  - reference/not-found
