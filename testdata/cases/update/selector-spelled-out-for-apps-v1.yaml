about: A selector that a removed API version took from the template may be spelled out.
source: model-labelled from Kubernetes v1.15, pkg/apis/apps/v1beta1/defaults.go
before: |
  apiVersion: apps/v1beta1
  kind: StatefulSet
  metadata: {name: db}
  spec:
    serviceName: db
    template: {metadata: {labels: {app: db}}, spec: {containers: [{name: db, image: "db:1"}]}}
after: |
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db}
  spec:
    serviceName: db
    selector: {matchLabels: {app: db}}
    template: {metadata: {labels: {app: db}}, spec: {containers: [{name: db, image: "db:1"}]}}
expect:
  clean: true
