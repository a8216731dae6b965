about: Server-side, a custom resource's set keeps the item that another manager added.
source: model-labelled, after kubectl diff on Kubernetes v1.34.3 kept such an item of another object
command: plan
args: [--server-side]
commits:
- all.yaml: |
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: widgets.example.com}
    spec:
      group: example.com
      scope: Namespaced
      names: {kind: Widget, plural: widgets}
      versions:
      - name: v1
        served: true
        storage: true
        schema:
          openAPIV3Schema:
            type: object
            properties:
              tags: {type: array, x-kubernetes-list-type: set, items: {type: string}}
    ---
    apiVersion: example.com/v1
    kind: Widget
    metadata: {name: a, namespace: shop}
    tags: [red]
live: |
  apiVersion: example.com/v1
  kind: Widget
  metadata:
    name: a
    namespace: shop
    managedFields:
    - {manager: kubectl, operation: Apply, fieldsV1: {"f:tags": {'v:"red"': {}}}}
    - {manager: tagger, operation: Update, fieldsV1: {"f:tags": {'v:"blue"': {}}}}
  tags: [red, blue]
expect:
  noChanges: ["* Widget/*"]
