about: The server extends the selector of a new pod, so any later apply tries to undo that.
source: recorded from Kubernetes v1.34.3
args:
- --complete
before: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: web
    namespace: shop
    labels:
      app: web
  spec:
    containers:
    - name: web
      image: web:1
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - topologyKey: zone
          labelSelector: {}
          matchLabelKeys:
          - app
after: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: web
    namespace: shop
    labels:
      app: web
      team: a
  spec:
    containers:
    - name: web
      image: web:1
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - topologyKey: zone
          labelSelector: {}
          matchLabelKeys:
          - app
expect:
  changes:
    Pod/shop/web:
      action: update
      verdict: denied
      said: 'The Pod "web" is invalid: spec: Forbidden: pod updates may not change fields other than `spec.containers[*].image`,`spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` (only  ... ": "In", -        "values": [ -         "web" -        ] -       } -      ] -     }, +     "LabelSelector": {},       "Namespaces": null,       "TopologyKey": "zone",       "NamespaceSelector": null, '
  findings:
  - api/immutable-field
