about: A manifest's status is ignored where the definition has the status subresource, and stored and checked otherwise.
source: recorded from Kubernetes v1.34.3
args:
- --complete
before: |
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: watcheds.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Watched, plural: watcheds}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: {type: object}
            status:
              type: object
              properties:
                ready: {type: boolean}
      subresources:
        status: {}
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: plains.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Plain, plural: plains}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: {type: object}
            status:
              type: object
              properties:
                ready: {type: boolean}
  ---
  apiVersion: example.com/v1
  kind: Watched
  metadata: {name: edited, namespace: shop}
  spec: {}
  ---
  apiVersion: example.com/v1
  kind: Watched
  metadata: {name: mistyped, namespace: shop}
  spec: {}
  ---
  apiVersion: example.com/v1
  kind: Plain
  metadata: {name: edited, namespace: shop}
  spec: {}
  ---
  apiVersion: example.com/v1
  kind: Plain
  metadata: {name: mistyped, namespace: shop}
  spec: {}
after: |
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: watcheds.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Watched, plural: watcheds}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: {type: object}
            status:
              type: object
              properties:
                ready: {type: boolean}
      subresources:
        status: {}
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: plains.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Plain, plural: plains}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: {type: object}
            status:
              type: object
              properties:
                ready: {type: boolean}
  ---
  apiVersion: example.com/v1
  kind: Watched
  metadata: {name: edited, namespace: shop}
  spec: {}
  status: {ready: true}
  ---
  apiVersion: example.com/v1
  kind: Watched
  metadata: {name: mistyped, namespace: shop}
  spec: {}
  status: {ready: very}
  ---
  apiVersion: example.com/v1
  kind: Plain
  metadata: {name: edited, namespace: shop}
  spec: {}
  status: {ready: true}
  ---
  apiVersion: example.com/v1
  kind: Plain
  metadata: {name: mistyped, namespace: shop}
  spec: {}
  status: {ready: very}
expect:
  changes:
    Watched/shop/edited:
      action: none
      verdict: admitted
    Watched/shop/mistyped:
      action: none
      verdict: admitted
    Plain/shop/edited:
      verdict: admitted
    Plain/shop/mistyped:
      action: update
      verdict: denied
      said: 'The Plain "mistyped" is invalid: status.ready: Invalid value: "string": status.ready in body must be of type boolean: "string"'
  findings:
  - crd/invalid-value
