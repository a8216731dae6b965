about: List keys are compared after defaulting, a null item needs nullable or a default, and an embedded resource needs its kind.
source: recorded from Kubernetes v1.34.3
args:
- --complete
after: |
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: meshs.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Mesh, plural: meshs}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties:
                ports:
                  type: array
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys: [port, protocol]
                  items:
                    type: object
                    required: [port]
                    properties:
                      port: {type: integer}
                      protocol: {type: string, default: TCP}
                tags:
                  type: array
                  x-kubernetes-list-type: set
                  items: {type: string}
                gaps:
                  type: array
                  items: {type: string, nullable: true}
                filled:
                  type: array
                  items: {type: string, default: x}
                anything: {type: object, additionalProperties: true}
                none: {type: object, additionalProperties: false}
                pair:
                  type: object
                  minProperties: 1
                  maxProperties: 2
                  additionalProperties: {type: string}
                inner: {type: object, x-kubernetes-embedded-resource: true, x-kubernetes-preserve-unknown-fields: true}
                step: {type: number, multipleOf: 0.1}
                small: {type: integer, format: int32}
                mode:
                  type: string
                  not:
                    enum: [off-limits]
                free:
                  type: array
                  x-kubernetes-preserve-unknown-fields: true
                  items: {type: object}
                needy:
                  type: object
                  required: [a]
                  properties:
                    a: {type: string, nullable: true}
  ---
  apiVersion: example.com/v1
  kind: Mesh
  metadata: {name: two-protocols, namespace: shop}
  spec:
    ports:
    - {port: 1}
    - {port: 1, protocol: UDP}
  ---
  apiVersion: example.com/v1
  kind: Mesh
  metadata: {name: key-by-default, namespace: shop}
  spec:
    ports:
    - {port: 1}
    - {port: 1, protocol: TCP}
  ---
  apiVersion: example.com/v1
  kind: Mesh
  metadata: {name: tag-twice, namespace: shop}
  spec:
    tags: [a, a]
  ---
  apiVersion: example.com/v1
  kind: Mesh
  metadata: {name: null-tag, namespace: shop}
  spec:
    tags: [null]
  ---
  apiVersion: example.com/v1
  kind: Mesh
  metadata: {name: nullable-item, namespace: shop}
  spec:
    gaps: [null]
  ---
  apiVersion: example.com/v1
  kind: Mesh
  metadata: {name: defaulted-item, namespace: shop}
  spec:
    filled: [null]
  ---
  apiVersion: example.com/v1
  kind: Mesh
  metadata: {name: null-field, namespace: shop}
  spec: {tags: null}
  ---
  apiVersion: example.com/v1
  kind: Mesh
  metadata: {name: null-unknown, namespace: shop}
  spec: {tgas: null}
  ---
  apiVersion: example.com/v1
  kind: Mesh
  metadata: {name: flat-anything, namespace: shop}
  spec:
    anything: {a: 1}
  ---
  apiVersion: example.com/v1
  kind: Mesh
  metadata: {name: nested-anything, namespace: shop}
  spec:
    anything:
      a: {b: 1}
  ---
  apiVersion: example.com/v1
  kind: Mesh
  metadata: {name: closed, namespace: shop}
  spec:
    none: {a: 1}
  ---
  apiVersion: example.com/v1
  kind: Mesh
  metadata: {name: too-few, namespace: shop}
  spec:
    pair: {}
  ---
  apiVersion: example.com/v1
  kind: Mesh
  metadata: {name: too-many, namespace: shop}
  spec:
    pair: {a: a, b: b, c: c}
  ---
  apiVersion: example.com/v1
  kind: Mesh
  metadata: {name: embedded, namespace: shop}
  spec:
    inner:
      apiVersion: v1
      kind: Pod
      spec: {a: 1}
  ---
  apiVersion: example.com/v1
  kind: Mesh
  metadata: {name: embedded-bare, namespace: shop}
  spec:
    inner:
      spec: {}
  ---
  apiVersion: example.com/v1
  kind: Mesh
  metadata: {name: embedded-metadata, namespace: shop}
  spec:
    inner:
      apiVersion: v1
      kind: Pod
      metadata: {nmae: a}
  ---
  apiVersion: example.com/v1
  kind: Mesh
  metadata: {name: on-step, namespace: shop}
  spec: {step: 0.3}
  ---
  apiVersion: example.com/v1
  kind: Mesh
  metadata: {name: off-step, namespace: shop}
  spec: {step: 0.35}
  ---
  apiVersion: example.com/v1
  kind: Mesh
  metadata: {name: beyond-32-bits, namespace: shop}
  spec: {small: 3000000000}
  ---
  apiVersion: example.com/v1
  kind: Mesh
  metadata: {name: ruled-out, namespace: shop}
  spec: {mode: off-limits}
  ---
  apiVersion: example.com/v1
  kind: Mesh
  metadata: {name: free-items, namespace: shop}
  spec:
    free:
    - {a: 1}
  ---
  apiVersion: example.com/v1
  kind: Mesh
  metadata: {name: required-null, namespace: shop}
  spec:
    needy: {a: null}
expect:
  changes:
    CustomResourceDefinition/meshs.example.com:
      action: create
      verdict: admitted
    Mesh/shop/two-protocols:
      action: create
      verdict: admitted
    Mesh/shop/key-by-default:
      action: create
      verdict: denied
      said: 'The Mesh "key-by-default" is invalid: spec.ports[1]: Duplicate value: {"port":1,"protocol":"TCP"}'
    Mesh/shop/tag-twice:
      action: create
      verdict: denied
      said: 'The Mesh "tag-twice" is invalid: spec.tags[1]: Duplicate value: "a"'
    Mesh/shop/null-tag:
      action: create
      verdict: denied
      said: 'The Mesh "null-tag" is invalid: spec.tags[0]: Invalid value: "null": spec.tags[0] in body must be of type string: "null"'
    Mesh/shop/nullable-item:
      action: create
      verdict: admitted
    Mesh/shop/defaulted-item:
      action: create
      verdict: admitted
    Mesh/shop/null-field:
      action: create
      verdict: admitted
    Mesh/shop/null-unknown:
      action: create
      verdict: admitted
    Mesh/shop/flat-anything:
      action: create
      verdict: admitted
    Mesh/shop/nested-anything:
      action: create
      verdict: denied
      said: 'Error from server (BadRequest): error when creating "STDIN": Mesh in version "v1" cannot be handled as a Mesh: strict decoding error: unknown field "spec.anything.a.b"'
    Mesh/shop/closed:
      action: create
      verdict: denied
      said: 'The Mesh "closed" is invalid: spec.none: Invalid value: "a": spec.none.a in body is a forbidden property'
    Mesh/shop/too-few:
      action: create
      verdict: denied
      said: 'The Mesh "too-few" is invalid: spec.pair: Invalid value: 0: spec.pair in body should have at least 1 properties'
    Mesh/shop/too-many:
      action: create
      verdict: denied
      said: 'The Mesh "too-many" is invalid: spec.pair: Too many: 3: must have at most 2 items'
    Mesh/shop/embedded:
      action: create
      verdict: admitted
    Mesh/shop/embedded-bare:
      action: create
      verdict: denied
      said: 'The Mesh "embedded-bare" is invalid:  * spec.inner.apiVersion: Required value * spec.inner.kind: Required value'
    Mesh/shop/embedded-metadata:
      action: create
      verdict: denied
      said: 'Error from server (BadRequest): error when creating "STDIN": Mesh in version "v1" cannot be handled as a Mesh: strict decoding error: unknown field "spec.inner.metadata.nmae"'
    Mesh/shop/on-step:
      action: create
      verdict: admitted
    Mesh/shop/off-step:
      action: create
      verdict: denied
      said: 'The Mesh "off-step" is invalid: spec.step: Invalid value: 0.35: spec.step in body should be a multiple of 0.1'
    Mesh/shop/beyond-32-bits:
      action: create
      verdict: admitted
    Mesh/shop/ruled-out:
      action: create
      verdict: denied
      said: 'The Mesh "ruled-out" is invalid: <nil>: Invalid value: "": "spec.mode" must not validate the schema (not)'
    Mesh/shop/free-items:
      action: create
      verdict: admitted
    Mesh/shop/required-null:
      action: create
      verdict: denied
      said: 'The Mesh "required-null" is invalid: spec.needy.a: Required value'
  findings:
  - api/unknown-field
  - crd/invalid-value
