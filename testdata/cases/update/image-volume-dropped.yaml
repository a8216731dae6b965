about: An image volume is dropped as a whole, with its mounts, before its name is checked.
source: recorded from Kubernetes v1.34.3
args:
- --complete
- --server-side
before: |
  apiVersion: v1
  kind: PodTemplate
  metadata: {name: web, namespace: shop}
  template:
    spec:
      containers: [{name: web, image: "web:1"}]
      volumes: [{name: tmp, emptyDir: {}}]
after: |
  apiVersion: v1
  kind: PodTemplate
  metadata: {name: web, namespace: shop}
  template:
    spec:
      containers: [{name: web, image: "web:1", volumeMounts: [{name: model, mountPath: /model}]}]
      volumes: [{name: tmp, emptyDir: {}}, {name: model, image: {reference: "model:1"}}, {image: {pullPolicy: Always}}]
expect:
  changes:
    PodTemplate/shop/web:
      action: none
      verdict: admitted
  clean: true
  findings:
  - api/gated-field
