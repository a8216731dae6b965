rule-violation:
  level: error
  summary: A custom resource breaks a CEL rule of its definition
  reason: >-
    A rule in x-kubernetes-validations is false for the value, or fails on it, as when it reads a
    field that is absent. An update that leaves the value as it was is admitted with a warning,
    unless the rule reads oldSelf.
  fix: Change the value to meet the rule.
  example:
    after: |
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: {name: pools.example.com}
      spec:
        group: example.com
        scope: Namespaced
        names: {kind: Pool, plural: pools}
        versions:
        - name: v1
          served: true
          storage: true
          schema:
            openAPIV3Schema:
              type: object
              properties:
                size:
                  type: integer
                  x-kubernetes-validations:
                  - rule: self <= 10
      ---
      apiVersion: example.com/v1
      kind: Pool
      metadata: {name: web, namespace: shop}
      size: 5000

invalid-rule:
  level: error
  summary: A CEL rule of a CustomResourceDefinition is not allowed
  reason: >-
    The API server compiles each rule against the types of the schema, and estimates its worst cost
    from the bounds that the schema states.
  fix: Change the rule as the message says.
  example:
    after: |
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: {name: pools.example.com}
      spec:
        group: example.com
        scope: Namespaced
        names: {kind: Pool, plural: pools}
        versions:
        - name: v1
          served: true
          storage: true
          schema:
            openAPIV3Schema:
              type: object
              properties:
                size:
                  type: integer
                  x-kubernetes-validations:
                  - rule: self.count > 0

rule-limit-reached:
  level: warning
  summary: The CEL rules of a custom resource do too much work
  reason: >-
    Evaluation stops after three million steps for one object, or when a regular expression runs
    away. The API server has a limit of about that size, and refuses the object there.
  fix: Avoid nested loops over long lists, or make the object smaller.
  example:
    after: |
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: {name: pools.example.com}
      spec:
        group: example.com
        scope: Namespaced
        names: {kind: Pool, plural: pools}
        versions:
        - name: v1
          served: true
          storage: true
          schema:
            openAPIV3Schema:
              type: object
              properties:
                code:
                  type: string
                  x-kubernetes-validations:
                  - rule: self.find('(a+)+$') == ''
      ---
      apiVersion: example.com/v1
      kind: Pool
      metadata: {name: web, namespace: shop}
      code: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa!
