about: An owner reference to the trigger takes its uid, which only the cluster knows.
source: confirmed with Kyverno v1.19.0, pkg/background/generate/generator.go
after: |
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: policy}
  spec:
    rules:
    - name: rule
      match: {resources: {kinds: [Deployment]}}
      generate:
        apiVersion: v1
        kind: ConfigMap
        name: settings
        namespace: "{{ request.namespace }}"
        data:
          metadata:
            ownerReferences:
            - {apiVersion: apps/v1, kind: Deployment, name: web, uid: "{{ request.object.metadata.uid }}"}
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
expect:
  effects:
    create ConfigMap/shop/settings: {}
  noFindings:
  - kyverno/*
