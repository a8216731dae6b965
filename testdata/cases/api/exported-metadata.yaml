about: A uid, resourceVersion, generation and creation time from an export do not hinder a create.
source: recorded from Kubernetes v1.34.3
args:
- --complete
after: |
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: a, namespace: shop, uid: 123e4567-e89b-42d3-a456-426614174000, resourceVersion: '7',
    generation: 3, creationTimestamp: '2024-01-01T00:00:00Z'}
expect:
  changes:
    ConfigMap/shop/a:
      action: create
      verdict: admitted
  clean: true
