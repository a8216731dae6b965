about: A schema must be structural, may use only part of OpenAPI and Go's regular expressions, and must accept its own defaults.
source: recorded from Kubernetes v1.34.3
args:
- --complete
after: |
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: sounds.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Sound, plural: sounds}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: array
              x-kubernetes-list-type: map
              x-kubernetes-list-map-keys: [a]
              items:
                type: object
                properties:
                  a: {type: string, default: x}
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: optionalkeys.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Optionalkey, plural: optionalkeys}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: array
              x-kubernetes-list-type: map
              x-kubernetes-list-map-keys: [a]
              items:
                type: object
                properties:
                  a: {type: string}
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: keylesss.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Keyless, plural: keylesss}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: array
              x-kubernetes-list-type: map
              items: {type: object}
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: objectsets.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Objectset, plural: objectsets}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: array
              x-kubernetes-list-type: set
              items: {type: object}
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: itemlesss.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Itemless, plural: itemlesss}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: {type: array}
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: references.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Reference, plural: references}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: {type: object, $ref: other}
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: ints.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Int, plural: ints}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: {type: int}
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: lookaheads.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Lookahead, plural: lookaheads}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: {type: string, pattern: '^(?!x)'}
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: backreferences.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Backreference, plural: backreferences}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: {type: string, pattern: (a)\1}
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: posixs.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Posix, plural: posixs}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: {type: string, pattern: '^[[:alpha:]\pL\w-]+\z'}
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: boths.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Both, plural: boths}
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
                a: {type: string}
              additionalProperties: {type: string}
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: closeds.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Closed, plural: closeds}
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
                a: {type: string}
              additionalProperties: false
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: openeds.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Opened, plural: openeds}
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
                a: {type: string}
              additionalProperties: true
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: typedbranchs.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Typedbranch, plural: typedbranchs}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: string
              anyOf:
              - {type: string}
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: spelleds.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Spelled, plural: spelleds}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              x-kubernetes-int-or-string: true
              anyOf:
              - {type: integer}
              - {type: string}
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: typedeithers.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Typedeither, plural: typedeithers}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: {type: string, x-kubernetes-int-or-string: true}
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: freeeithers.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Freeeither, plural: freeeithers}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: {x-kubernetes-preserve-unknown-fields: true, x-kubernetes-int-or-string: true}
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: undeclaredbranchs.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Undeclaredbranch, plural: undeclaredbranchs}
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
              oneOf:
              - properties:
                  a: {minLength: 1}
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: unknowndefaults.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Unknowndefault, plural: unknowndefaults}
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
                a: {type: string}
              default: {b: c}
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: nesteddefaults.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Nesteddefault, plural: nesteddefaults}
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
              required: [a]
              properties:
                a: {type: string, default: x}
              default: {}
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: incompletedefaults.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Incompletedefault, plural: incompletedefaults}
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
              required: [a]
              properties:
                a: {type: string}
              default: {}
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: falsepreserves.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Falsepreserve, plural: falsepreserves}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: {type: object, x-kubernetes-preserve-unknown-fields: false}
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: embeddeds.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Embedded, plural: embeddeds}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: {type: object, x-kubernetes-embedded-resource: true}
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: slipinitems.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Slipinitem, plural: slipinitems}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: array
              items: {type: string, descripton: a}
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: slips.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Slip, plural: slips}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: {type: string, descripton: a}
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: untypeditems.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Untypeditem, plural: untypeditems}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: array
              items: {minLength: 1}
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: listedstrings.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Listedstring, plural: listedstrings}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: {type: string, x-kubernetes-list-type: atomic}
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: straypropertys.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Strayproperty, plural: straypropertys}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: string
              properties:
                a: {type: string}
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: dialects.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Dialect, plural: dialects}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: {type: string, $schema: 'http://json-schema.org/schema#'}
expect:
  changes:
    CustomResourceDefinition/sounds.example.com:
      action: create
      verdict: admitted
    CustomResourceDefinition/optionalkeys.example.com:
      action: create
      verdict: denied
      said: 'The CustomResourceDefinition "optionalkeys.example.com" is invalid: spec.validation.openAPIV3Schema.properties[spec].items.properties[a].default: Required value: this property is in x-kubernetes-list-map-keys, so it must have a default or be a required property'
    CustomResourceDefinition/keylesss.example.com:
      action: create
      verdict: denied
      said: 'The CustomResourceDefinition "keylesss.example.com" is invalid: spec.validation.openAPIV3Schema.properties[spec].x-kubernetes-list-map-keys: Required value: must not be empty if x-kubernetes-list-type is map'
    CustomResourceDefinition/objectsets.example.com:
      action: create
      verdict: denied
      said: 'The CustomResourceDefinition "objectsets.example.com" is invalid: spec.validation.openAPIV3Schema.properties[spec].items.x-kubernetes-map-type: Invalid value: null: must be atomic as item of a list with x-kubernetes-list-type=set'
    CustomResourceDefinition/itemlesss.example.com:
      action: create
      verdict: denied
      said: 'The CustomResourceDefinition "itemlesss.example.com" is invalid: spec.validation.openAPIV3Schema.properties[spec].items: Required value: must be specified'
    CustomResourceDefinition/references.example.com:
      action: create
      verdict: denied
      said: 'The CustomResourceDefinition "references.example.com" is invalid: spec.validation.openAPIV3Schema.properties[spec].$ref: Forbidden: $ref is not supported'
    CustomResourceDefinition/ints.example.com:
      action: create
      verdict: denied
      said: 'The CustomResourceDefinition "ints.example.com" is invalid: spec.validation.openAPIV3Schema.properties[spec].type: Unsupported value: "int": supported values: "array", "boolean", "integer", "number", "object", "string"'
    CustomResourceDefinition/lookaheads.example.com:
      action: create
      verdict: denied
      said: 'The CustomResourceDefinition "lookaheads.example.com" is invalid: spec.validation.openAPIV3Schema.properties[spec].pattern: Invalid value: "^(?!x)": must be a valid regular expression, but isn''t: error parsing regexp: invalid or unsupported Perl syntax: `(?!`'
    CustomResourceDefinition/backreferences.example.com:
      action: create
      verdict: denied
      said: 'The CustomResourceDefinition "backreferences.example.com" is invalid: spec.validation.openAPIV3Schema.properties[spec].pattern: Invalid value: "(a)\\1": must be a valid regular expression, but isn''t: error parsing regexp: invalid escape sequence: `\1`'
    CustomResourceDefinition/posixs.example.com:
      action: create
      verdict: admitted
    CustomResourceDefinition/boths.example.com:
      action: create
      verdict: denied
      said: 'The CustomResourceDefinition "boths.example.com" is invalid: spec.validation.openAPIV3Schema.properties[spec].additionalProperties: Forbidden: additionalProperties and properties are mutual exclusive'
    CustomResourceDefinition/closeds.example.com:
      action: create
      verdict: denied
      said: 'The CustomResourceDefinition "closeds.example.com" is invalid: spec.validation.openAPIV3Schema.properties[spec].additionalProperties: Forbidden: additionalProperties and properties are mutual exclusive'
    CustomResourceDefinition/openeds.example.com:
      action: create
      verdict: admitted
    CustomResourceDefinition/typedbranchs.example.com:
      action: create
      verdict: denied
      said: 'The CustomResourceDefinition "typedbranchs.example.com" is invalid: spec.validation.openAPIV3Schema.properties[spec].anyOf[0].type: Forbidden: must be empty to be structural'
    CustomResourceDefinition/spelleds.example.com:
      action: create
      verdict: admitted
    CustomResourceDefinition/typedeithers.example.com:
      action: create
      verdict: admitted
    CustomResourceDefinition/freeeithers.example.com:
      action: create
      verdict: denied
      said: 'The CustomResourceDefinition "freeeithers.example.com" is invalid: spec.validation.openAPIV3Schema.properties[spec].x-kubernetes-preserve-unknown-fields: Invalid value: true: must be false if x-kubernetes-int-or-string is true'
    CustomResourceDefinition/undeclaredbranchs.example.com:
      action: create
      verdict: admitted
    CustomResourceDefinition/unknowndefaults.example.com:
      action: create
      verdict: denied
      said: 'The CustomResourceDefinition "unknowndefaults.example.com" is invalid: spec.validation.openAPIV3Schema.properties[spec].default: Invalid value: {"b":"c"}: must not have unknown fields'
    CustomResourceDefinition/nesteddefaults.example.com:
      action: create
      verdict: denied
      said: 'The CustomResourceDefinition "nesteddefaults.example.com" is invalid: spec.validation.openAPIV3Schema.properties[spec].default.a: Required value'
    CustomResourceDefinition/incompletedefaults.example.com:
      action: create
      verdict: denied
      said: 'The CustomResourceDefinition "incompletedefaults.example.com" is invalid: spec.validation.openAPIV3Schema.properties[spec].default.a: Required value'
    CustomResourceDefinition/falsepreserves.example.com:
      action: create
      verdict: denied
      said: 'The CustomResourceDefinition "falsepreserves.example.com" is invalid: spec.validation.openAPIV3Schema.properties[spec].x-kubernetes-preserve-unknown-fields: Invalid value: false: must be true or undefined'
    CustomResourceDefinition/embeddeds.example.com:
      action: create
      verdict: denied
      said: 'The CustomResourceDefinition "embeddeds.example.com" is invalid: spec.validation.openAPIV3Schema.properties[spec].properties: Required value: must not be empty if x-kubernetes-embedded-resource is true without x-kubernetes-preserve-unknown-fields'
    CustomResourceDefinition/slipinitems.example.com:
      action: create
      verdict: admitted
    CustomResourceDefinition/slips.example.com:
      action: create
      verdict: denied
      said: 'Error from server (BadRequest): error when creating "STDIN": CustomResourceDefinition in version "v1" cannot be handled as a CustomResourceDefinition: strict decoding error: unknown field "spec.versions[0].schema.openAPIV3Schema.properties.spec.descripton"'
    CustomResourceDefinition/untypeditems.example.com:
      action: create
      verdict: denied
      said: 'The CustomResourceDefinition "untypeditems.example.com" is invalid: spec.validation.openAPIV3Schema.properties[spec].items.type: Required value: must not be empty for specified array items'
    CustomResourceDefinition/listedstrings.example.com:
      action: create
      verdict: denied
      said: 'The CustomResourceDefinition "listedstrings.example.com" is invalid: spec.validation.openAPIV3Schema.properties[spec].type: Invalid value: "string": must be array if x-kubernetes-list-type is specified'
    CustomResourceDefinition/straypropertys.example.com:
      action: create
      verdict: admitted
    CustomResourceDefinition/dialects.example.com:
      action: create
      verdict: denied
      said: 'The CustomResourceDefinition "dialects.example.com" is invalid: spec.validation.openAPIV3Schema: Invalid value: "": OpenAPIV3Schema ''schema'' is not supported'
  findings:
  - api/unknown-field
  - crd/invalid-schema
