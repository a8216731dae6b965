about: A definition needs a schema for each version, an approval in a group of the Kubernetes project, sound columns and paths, and leaves metadata to the server.
source: recorded from Kubernetes v1.34.3
args:
- --complete
after: |
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: bares.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Bare, plural: bares}
    versions:
    - {name: v1, served: true, storage: true}
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: officials.example.k8s.io}
  spec:
    group: example.k8s.io
    scope: Namespaced
    names: {kind: Official, plural: officials}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: {type: object}
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: dotlesss.example}
  spec:
    group: example
    scope: Namespaced
    names: {kind: Dotless, plural: dotlesss}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: {type: object}
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: columns.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Column, plural: columns}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: {type: object}
      additionalPrinterColumns:
      - {name: A, type: string, jsonPath: spec.a}
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: goodcolumns.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Goodcolumn, plural: goodcolumns}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: {type: object}
      additionalPrinterColumns:
      - {name: A, type: date, jsonPath: .spec.a}
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: scales.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Scale, plural: scales}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: {type: object}
      subresources:
        scale: {specReplicasPath: .replicas, statusReplicasPath: .status.replicas}
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: hooks.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Hook, plural: hooks}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: {type: object}
    conversion: {strategy: Webhook}
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: legacys.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Legacy, plural: legacys}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: {type: object}
    preserveUnknownFields: true
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: warneds.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Warned, plural: warneds}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: {type: object}
      deprecationWarning: old
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: labels.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Label, plural: labels}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            metadata:
              type: object
              properties:
                labels: {type: object}
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: describeds.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Described, plural: describeds}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            metadata: {type: object, description: Standard.}
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: nameds.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Named, plural: nameds}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            metadata:
              type: object
              properties:
                name: {type: string, maxLength: 9}
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: frees.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Free, plural: frees}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema: {x-kubernetes-preserve-unknown-fields: true}
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: statuseds.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Statused, plural: statuseds}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          oneOf:
          - required: [a]
      subresources:
        status: {}
expect:
  changes:
    CustomResourceDefinition/bares.example.com:
      action: create
      verdict: denied
      said: 'The CustomResourceDefinition "bares.example.com" is invalid: spec.versions[0].schema.openAPIV3Schema: Required value'
    CustomResourceDefinition/officials.example.k8s.io:
      action: create
      verdict: denied
      said: 'The CustomResourceDefinition "officials.example.k8s.io" is invalid: metadata.annotations[api-approved.kubernetes.io]: Required value: protected groups must have approval annotation "api-approved.kubernetes.io", see https://github.com/kubernetes/enhancements/pull/1111'
    CustomResourceDefinition/dotlesss.example:
      action: create
      verdict: denied
      said: 'The CustomResourceDefinition "dotlesss.example" is invalid: spec.group: Invalid value: "example": should be a domain with at least one dot'
    CustomResourceDefinition/columns.example.com:
      action: create
      verdict: denied
      said: 'The CustomResourceDefinition "columns.example.com" is invalid: spec.additionalPrinterColumns[0].JSONPath: Invalid value: "spec.a": must be a simple json path starting with .'
    CustomResourceDefinition/goodcolumns.example.com:
      action: create
      verdict: admitted
    CustomResourceDefinition/scales.example.com:
      action: create
      verdict: denied
      said: 'The CustomResourceDefinition "scales.example.com" is invalid: spec.subresources.scale.specReplicasPath: Invalid value: ".replicas": should be a json path under .spec'
    CustomResourceDefinition/hooks.example.com:
      action: create
      verdict: denied
      said: 'The CustomResourceDefinition "hooks.example.com" is invalid:  * spec.conversion.webhookClientConfig: Required value: required when strategy is set to Webhook * spec.conversion.conversionReviewVersions: Required value'
    CustomResourceDefinition/legacys.example.com:
      action: create
      verdict: denied
      said: 'The CustomResourceDefinition "legacys.example.com" is invalid: spec.preserveUnknownFields: Invalid value: true: cannot set to true, set x-kubernetes-preserve-unknown-fields to true in spec.versions[*].schema instead'
    CustomResourceDefinition/warneds.example.com:
      action: create
      verdict: denied
      said: 'The CustomResourceDefinition "warneds.example.com" is invalid: spec.versions[0].deprecationWarning: Invalid value: "old": can only be set for deprecated versions'
    CustomResourceDefinition/labels.example.com:
      action: create
      verdict: denied
      said: 'The CustomResourceDefinition "labels.example.com" is invalid: spec.validation.openAPIV3Schema.properties[metadata]: Forbidden: must not specify anything other than name and generateName, but metadata is implicitly specified'
    CustomResourceDefinition/describeds.example.com:
      action: create
      verdict: denied
      said: 'The CustomResourceDefinition "describeds.example.com" is invalid: spec.validation.openAPIV3Schema.properties[metadata]: Forbidden: must not specify anything other than name and generateName, but metadata is implicitly specified'
    CustomResourceDefinition/nameds.example.com:
      action: create
      verdict: admitted
    CustomResourceDefinition/frees.example.com:
      action: create
      verdict: admitted
    CustomResourceDefinition/statuseds.example.com:
      action: create
      verdict: denied
      said: 'The CustomResourceDefinition "statuseds.example.com" is invalid: spec.validation.openAPIV3Schema: Invalid value: {"ID":"","Schema":"","Ref":null,"Description":"","Type":"object","Nullable":false,"Form ... ms MinItems UniqueItems MultipleOf Required Items Properties ExternalDocs Example XPreserveUnknownFields XValidations] fields are allowed at the root of the schema if the status subresource is enabled'
  findings:
  - crd/invalid-definition
  - crd/invalid-schema
