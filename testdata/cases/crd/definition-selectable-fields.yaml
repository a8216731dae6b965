about: A selectable field is a string, boolean or integer of the schema, listed once.
source: recorded from Kubernetes v1.37.3
args:
- --complete
- --kube-version
- '1.37'
after: |
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: fines.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Fine, plural: fines}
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
                color: {type: string}
      selectableFields:
      - {jsonPath: .spec.color}
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: absents.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Absent, plural: absents}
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
                color: {type: string}
      selectableFields:
      - {jsonPath: .spec.size}
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: wholes.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Whole, plural: wholes}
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
                color: {type: string}
      selectableFields:
      - {jsonPath: .spec}
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: twices.example.com}
  spec:
    group: example.com
    scope: Namespaced
    names: {kind: Twice, plural: twices}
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
                color: {type: string}
      selectableFields:
      - {jsonPath: .spec.color}
      - {jsonPath: .spec.color}
expect:
  changes:
    CustomResourceDefinition/fines.example.com:
      action: create
      verdict: admitted
    CustomResourceDefinition/absents.example.com:
      action: create
      verdict: denied
      said: 'The CustomResourceDefinition "absents.example.com" is invalid: spec.selectableFields[0].jsonPath: Invalid value: ".spec.size": is an invalid path: does not refer to a valid field'
    CustomResourceDefinition/wholes.example.com:
      action: create
      verdict: denied
      said: 'The CustomResourceDefinition "wholes.example.com" is invalid: spec.selectableFields[0].jsonPath: Invalid value: ".spec": must point to a field of type string, boolean or integer. Enum string fields and strings with formats are allowed.'
    CustomResourceDefinition/twices.example.com:
      action: create
      verdict: denied
      said: 'The CustomResourceDefinition "twices.example.com" is invalid: spec.selectableFields[1].jsonPath: Duplicate value: ".spec.color"'
  findings:
  - crd/invalid-definition
