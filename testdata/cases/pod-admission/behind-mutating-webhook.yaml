about: A webhook that matches could supply the missing image.
source: model-labelled from Kubernetes v1.34, the MutatingAdmissionWebhook plugin
before: |
  apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
  metadata:
    name: inject
  webhooks:
  - name: inject.example.com
    admissionReviewVersions:
    - v1
    sideEffects: None
    clientConfig:
      service:
        name: inject
        namespace: shop
    objectSelector:
      matchLabels:
        inject: 'true'
    rules:
    - operations:
      - CREATE
      apiGroups:
      - ''
      apiVersions:
      - v1
      resources:
      - pods
after: |
  apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
  metadata:
    name: inject
  webhooks:
  - name: inject.example.com
    admissionReviewVersions:
    - v1
    sideEffects: None
    clientConfig:
      service:
        name: inject
        namespace: shop
    objectSelector:
      matchLabels:
        inject: 'true'
    rules:
    - operations:
      - CREATE
      apiGroups:
      - ''
      apiVersions:
      - v1
      resources:
      - pods
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: matched
    namespace: shop
    labels:
      inject: 'true'
  spec:
    containers:
    - name: web
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: passed-over
    namespace: shop
    labels:
      inject: 'false'
  spec:
    containers:
    - name: web
expect:
  changes:
    Pod/shop/matched:
      verdict: unknown
    Pod/shop/passed-over:
      verdict: denied
  findings:
  - api/required-field
