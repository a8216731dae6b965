about: A rule that lists DELETE generates when its trigger is deleted.
source: confirmed with Kyverno v1.19.0, pkg/webhooks/resource/generation/handler.go
before: |
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: policy}
  spec:
    rules:
    - name: rule
      match: {resources: {kinds: [Deployment], operations: [DELETE]}}
      generate:
        apiVersion: v1
        kind: ConfigMap
        name: settings
        namespace: "{{ request.namespace }}"
        data: {data: {gone: "{{ request.object.metadata.name }}"}}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec:
        containers: [{name: web, image: "web:latest"}]
after: |
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: policy}
  spec:
    rules:
    - name: rule
      match: {resources: {kinds: [Deployment], operations: [DELETE]}}
      generate:
        apiVersion: v1
        kind: ConfigMap
        name: settings
        namespace: "{{ request.namespace }}"
        data: {data: {gone: "{{ request.object.metadata.name }}"}}
expect:
  effects:
    create ConfigMap/shop/settings:
      /data/gone: web
