about: An edited ConfigMap has Kyverno patch the Deployment that the rule targets.
source: confirmed with Kyverno v1.19.0, pkg/engine/handlers/mutation/mutate_existing.go
before: |
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: policy}
  spec:
    rules:
    - name: rule
      match: {resources: {kinds: [ConfigMap]}}
      mutate:
        targets: [{apiVersion: apps/v1, kind: Deployment, namespace: "{{ request.namespace }}", name: "w*"}]
        patchStrategicMerge:
          spec: {template: {metadata: {annotations: {mode: "{{ request.object.data.mode }}-{{ target.metadata.name }}"}}}}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: settings, namespace: shop}
  data: {mode: strict}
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
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: cart, namespace: shop}
  spec:
    selector: {matchLabels: {app: cart}}
    template:
      metadata: {labels: {app: cart}}
      spec:
        containers: [{name: web, image: "web:latest"}]
after: |
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: policy}
  spec:
    rules:
    - name: rule
      match: {resources: {kinds: [ConfigMap]}}
      mutate:
        targets: [{apiVersion: apps/v1, kind: Deployment, namespace: "{{ request.namespace }}", name: "w*"}]
        patchStrategicMerge:
          spec: {template: {metadata: {annotations: {mode: "{{ request.object.data.mode }}-{{ target.metadata.name }}"}}}}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: settings, namespace: shop}
  data: {mode: lax}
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
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: cart, namespace: shop}
  spec:
    selector: {matchLabels: {app: cart}}
    template:
      metadata: {labels: {app: cart}}
      spec:
        containers: [{name: web, image: "web:latest"}]
expect:
  effects:
    update Deployment/shop/web:
      /spec/template/metadata/annotations/mode: lax-web
  noEffects:
  - update Deployment/shop/cart
  clean: true
