about: A foreach rewrites each image, and the containers stay in their order.
source: confirmed with Kyverno v1.19.0, pkg/engine/handlers/mutation/common.go
after: |
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: policy}
  spec:
    rules:
    - name: rule
      match: {resources: {kinds: [Pod]}}
      mutate:
        foreach:
        - list: request.object.spec.containers
          patchStrategicMerge:
            spec: {containers: [{name: "{{ element.name }}", image: "mirror/{{ trim_prefix(element.image, 'mirror/') }}"}]}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec:
        containers: [{name: a, image: "a:1"}, {name: b, image: "b:1"}]
expect:
  changes:
    Deployment/shop/web:
      mutated:
        /spec/template/spec/containers/0/image: mirror/a:1
        /spec/template/spec/containers/1/image: mirror/b:1
