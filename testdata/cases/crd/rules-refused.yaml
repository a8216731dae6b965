about: 'Rules that refuse their definition, each beside a near miss: cost, oldSelf in a plain list, fieldPath, line breaks, types and defaults.'
source: recorded from Kubernetes v1.34.3
args:
- --complete
after: |
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: unboundeds.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Unbounded, plural: unboundeds}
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
              items:
                type: string
                x-kubernetes-validations:
                - {rule: 'self.matches(''^[a-z]+(-[a-z]+)*$'')'}
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: boundeds.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Bounded, plural: boundeds}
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
              items:
                type: string
                maxLength: 63
                x-kubernetes-validations:
                - {rule: 'self.matches(''^[a-z]+(-[a-z]+)*$'')'}
              maxItems: 100
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: linears.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Linear, plural: linears}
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
              items: {type: integer}
              x-kubernetes-validations:
              - {rule: 'self.all(a, a > 0)'}
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: unpaireds.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Unpaired, plural: unpaireds}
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
              items:
                type: integer
                x-kubernetes-validations:
                - {rule: self == oldSelf}
              maxItems: 5
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: optionals.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Optional, plural: optionals}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: integer
              x-kubernetes-validations:
              - {rule: self > 0, optionalOldSelf: true}
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: badpaths.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Badpath, plural: badpaths}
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
                a: {type: integer}
              x-kubernetes-validations:
              - {rule: self.a > 0, fieldPath: .b}
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: goodpaths.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Goodpath, plural: goodpaths}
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
                a: {type: integer}
              x-kubernetes-validations:
              - {rule: self.a > 0, fieldPath: '[''a'']'}
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: twolines.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Twoline, plural: twolines}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: integer
              x-kubernetes-validations:
              - {rule: 'self > 0 &&

                  self < 9'}
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: mistypeds.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Mistyped, plural: mistypeds}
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
              x-kubernetes-validations:
              - {rule: self > 0}
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: keywords.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Keyword, plural: keywords}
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
                namespace: {type: string}
              x-kubernetes-validations:
              - {rule: self.namespace == self.__namespace__}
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
            spec: {type: integer}
          x-kubernetes-validations:
          - {rule: has(self.metadata.labels)}
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: baddefaults.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Baddefault, plural: baddefaults}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: integer
              default: 0
              x-kubernetes-validations:
              - {rule: self > 0}
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: intmessages.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Intmessage, plural: intmessages}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: integer
              x-kubernetes-validations:
              - {rule: self > 0, messageExpression: self}
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: eithers.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Either, plural: eithers}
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
              x-kubernetes-validations:
              - {rule: 'type(self) == string ? self.endsWith(''%'') : self > 0'}
expect:
  changes:
    CustomResourceDefinition/unboundeds.example.com:
      action: create
      verdict: denied
      said: 'The CustomResourceDefinition "unboundeds.example.com" is invalid:  * spec.validation.openAPIV3Schema.properties[spec].items.x-kubernetes-validations[0].rule: Forbidden: estimated rule cost exceeds bud ... t total for entire OpenAPIv3 schema exceeds budget by factor of more than 100x (try simplifying the rule, or adding maxItems, maxProperties, and maxLength where arrays, maps, and strings are declared)'
    CustomResourceDefinition/boundeds.example.com:
      action: create
      verdict: admitted
    CustomResourceDefinition/linears.example.com:
      action: create
      verdict: admitted
    CustomResourceDefinition/unpaireds.example.com:
      action: create
      verdict: denied
      said: 'The CustomResourceDefinition "unpaireds.example.com" is invalid: spec.validation.openAPIV3Schema.properties[spec].items.x-kubernetes-validations[0].rule: Invalid value: "self == oldSelf": oldSelf cannot be used on the uncorrelatable portion of the schema within spec.validation.openAPIV3Schema.properties[spec]'
    CustomResourceDefinition/optionals.example.com:
      action: create
      verdict: denied
      said: 'The CustomResourceDefinition "optionals.example.com" is invalid: spec.validation.openAPIV3Schema.properties[spec].x-kubernetes-validations[0].optionalOldSelf: Invalid value: true: may not be set if oldSelf is not used in rule'
    CustomResourceDefinition/badpaths.example.com:
      action: create
      verdict: denied
      said: 'The CustomResourceDefinition "badpaths.example.com" is invalid: spec.validation.openAPIV3Schema.properties[spec].x-kubernetes-validations[0].fieldPath: Invalid value: ".b": must be a valid path'
    CustomResourceDefinition/goodpaths.example.com:
      action: create
      verdict: admitted
    CustomResourceDefinition/twolines.example.com:
      action: create
      verdict: denied
      said: 'The CustomResourceDefinition "twolines.example.com" is invalid: spec.validation.openAPIV3Schema.properties[spec].x-kubernetes-validations[0].message: Required value: message must be specified if rule contains line breaks'
    CustomResourceDefinition/mistypeds.example.com:
      action: create
      verdict: denied
      said: 'The CustomResourceDefinition "mistypeds.example.com" is invalid: spec.validation.openAPIV3Schema.properties[spec].x-kubernetes-validations[0].rule: Invalid value: {"Rule":"self \u003e 0","Message":"", ... essageExpression":"","Reason":null,"FieldPath":"","OptionalOldSelf":null}: compilation failed: ERROR: <input>:1:6: found no matching overload for ''_>_'' applied to ''(string, int)''  | self > 0  | .....^'
    CustomResourceDefinition/keywords.example.com:
      action: create
      verdict: admitted
    CustomResourceDefinition/labels.example.com:
      action: create
      verdict: denied
      said: 'The CustomResourceDefinition "labels.example.com" is invalid: spec.validation.openAPIV3Schema.x-kubernetes-validations[0].rule: Invalid value: {"Rule":"has(self.metadata.labels)","Message":"","MessageExpression":"","Reason":null,"FieldPath":"","OptionalOldSelf":null}: compilation failed: ERROR: <input>:1:4: undefined field ''labels''  | has(self.metadata.labels)  | ...^'
    CustomResourceDefinition/baddefaults.example.com:
      action: create
      verdict: denied
      said: 'The CustomResourceDefinition "baddefaults.example.com" is invalid: spec.validation.openAPIV3Schema.properties[spec].default: Invalid value: "integer": failed rule: self > 0'
    CustomResourceDefinition/intmessages.example.com:
      action: create
      verdict: denied
      said: 'The CustomResourceDefinition "intmessages.example.com" is invalid: spec.validation.openAPIV3Schema.properties[spec].x-kubernetes-validations[0].messageExpression: Invalid value: {"Rule":"self \u003e 0","Message":"","MessageExpression":"self","Reason":null,"FieldPath":"","OptionalOldSelf":null}: messageExpression must evaluate to a string'
    CustomResourceDefinition/eithers.example.com:
      action: create
      verdict: admitted
  findings:
  - crd/invalid-rule
  - crd/rule-violation
