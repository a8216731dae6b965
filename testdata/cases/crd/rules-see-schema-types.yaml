about: Rules see numbers as doubles, sets without order, dates and durations as such and null as absent; an error in a new rule on an unchanged value is recorded too.
source: recorded from Kubernetes v1.34.3
args:
- --complete
before: |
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
            spec:
              type: object
              properties:
                ratio:
                  type: number
                  x-kubernetes-validations:
                  - {rule: self * 2.0 < 3.0}
                tags:
                  type: array
                  items: &id002 {type: string}
                  maxItems: 5
                  x-kubernetes-list-type: set
                  x-kubernetes-validations:
                  - {rule: self == oldSelf}
                until:
                  type: string
                  format: date
                  x-kubernetes-validations:
                  - {rule: 'self > timestamp(''2020-01-01T00:00:00Z'')'}
                every:
                  type: string
                  format: duration
                  x-kubernetes-validations:
                  - {rule: self > duration('48h')}
                link:
                  type: object
                  properties:
                    a: {type: string, nullable: true}
                  x-kubernetes-validations:
                  - {rule: has(self.a)}
                range:
                  type: object
                  properties:
                    min: &id001 {type: integer}
                    max: *id001
                note: *id002
  ---
  apiVersion: example.com/v1
  kind: Pool
  metadata: {name: set-reordered, namespace: shop}
  spec:
    tags: [a, b]
  ---
  apiVersion: example.com/v1
  kind: Pool
  metadata: {name: set-changed, namespace: shop}
  spec:
    tags: [a, b]
  ---
  apiVersion: example.com/v1
  kind: Pool
  metadata: {name: error-unchanged, namespace: shop}
  spec:
    range: {min: 1}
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
            spec:
              type: object
              properties:
                ratio:
                  type: number
                  x-kubernetes-validations:
                  - {rule: self * 2.0 < 3.0}
                tags:
                  type: array
                  items: &id002 {type: string}
                  maxItems: 5
                  x-kubernetes-list-type: set
                  x-kubernetes-validations:
                  - {rule: self == oldSelf}
                until:
                  type: string
                  format: date
                  x-kubernetes-validations:
                  - {rule: 'self > timestamp(''2020-01-01T00:00:00Z'')'}
                every:
                  type: string
                  format: duration
                  x-kubernetes-validations:
                  - {rule: self > duration('48h')}
                link:
                  type: object
                  properties:
                    a: {type: string, nullable: true}
                  x-kubernetes-validations:
                  - {rule: has(self.a)}
                range:
                  type: object
                  properties:
                    min: &id001 {type: integer}
                    max: *id001
                  x-kubernetes-validations:
                  - {rule: self.min <= self.max}
                note: *id002
  ---
  apiVersion: example.com/v1
  kind: Pool
  metadata: {name: set-reordered, namespace: shop}
  spec:
    tags: [b, a]
  ---
  apiVersion: example.com/v1
  kind: Pool
  metadata: {name: set-changed, namespace: shop}
  spec:
    tags: [a, c]
  ---
  apiVersion: example.com/v1
  kind: Pool
  metadata: {name: error-unchanged, namespace: shop}
  spec:
    range: {min: 1}
    note: x
  ---
  apiVersion: example.com/v1
  kind: Pool
  metadata: {name: whole-ratio, namespace: shop}
  spec: {ratio: 1}
  ---
  apiVersion: example.com/v1
  kind: Pool
  metadata: {name: date, namespace: shop}
  spec: {until: '2024-03-01'}
  ---
  apiVersion: example.com/v1
  kind: Pool
  metadata: {name: days, namespace: shop}
  spec: {every: 7d}
  ---
  apiVersion: example.com/v1
  kind: Pool
  metadata: {name: one-day, namespace: shop}
  spec: {every: 1d}
expect:
  changes:
    CustomResourceDefinition/pools.example.com:
      action: update
      verdict: admitted
    Pool/shop/set-reordered:
      action: update
      verdict: admitted
    Pool/shop/set-changed:
      action: update
      verdict: denied
      said: 'The Pool "set-changed" is invalid: spec.tags: Invalid value: "array": failed rule: self == oldSelf'
    Pool/shop/error-unchanged:
      action: update
      verdict: denied
      said: 'The Pool "error-unchanged" is invalid: spec.range: Invalid value: "object": no such key: max evaluating rule: self.min <= self.max'
    Pool/shop/whole-ratio:
      action: create
      verdict: admitted
    Pool/shop/date:
      action: create
      verdict: admitted
    Pool/shop/days:
      action: create
      verdict: admitted
    Pool/shop/one-day:
      action: create
      verdict: denied
      said: 'The Pool "one-day" is invalid: spec.every: Invalid value: "string": failed rule: self > duration(''48h'')'
  findings:
  - crd/rule-violation
