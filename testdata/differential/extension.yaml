# The lab's server has its webhook plugins off, so these webhooks are never called.
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata: {name: inject}
webhooks:
  - name: inject.example.com
    admissionReviewVersions: [v1]
    sideEffects: None
    timeoutSeconds: 5
    reinvocationPolicy: IfNeeded
    clientConfig: {service: {name: inject, namespace: shop, path: /inject, port: 8443}}
    namespaceSelector: {matchLabels: {inject: "true"}}
    rules: [{operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: check}
webhooks:
  - name: check.example.com
    admissionReviewVersions: [v1, v1beta1]
    sideEffects: NoneOnDryRun
    failurePolicy: Ignore
    clientConfig: {url: "https://check.example.com/validate"}
    matchConditions: [{name: named, expression: "object.metadata.name != ''"}]
    rules:
      - {operations: ["*"], apiGroups: [apps], apiVersions: ["*"], resources: ["*"], scope:
                      Namespaced}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: replicas}
spec:
  paramKind: {apiVersion: v1, kind: ConfigMap}
  matchConstraints:
    resourceRules:
      - {operations: [CREATE], apiGroups: [example.org], apiVersions: [v1], resources: [gadgets]}
  variables: [{name: most, expression: "5"}]
  validations: [{expression: "object.spec.replicas <= 5", message: too many, reason: Forbidden}]
  auditAnnotations: [{key: replicas, valueExpression: "'many'"}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: replicas}
spec:
  policyName: replicas
  validationActions: [Deny, Audit]
  paramRef: {name: limits, namespace: shop, parameterNotFoundAction: Allow}
  matchResources: {objectSelector: {matchLabels: {checked: "true"}}}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: gadgets.example.org}
spec:
  group: example.org
  scope: Cluster
  names: {kind: Gadget, plural: gadgets, shortNames: [gd]}
  versions:
    - name: v1
      served: true
      storage: true
      subresources: {status: {}}
      additionalPrinterColumns: [{name: Size, type: integer, jsonPath: .spec.size}]
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties:
                size: {type: integer, default: 1}
                tags: {type: array, items: {type: string}}
---
apiVersion: example.com/v1
kind: Widget
metadata: {name: first, namespace: shop, labels: {app: web}, finalizers: [example.com/cleanup]}
spec:
  size: 3
  color: green
  host: example.com
  share: 50%
  tags: [a, b]
  notes: {owner: shop}
  extra: {any: [thing]}
  parts: [{name: lid, spare: true}]
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: shirts.example.org}
spec:
  group: example.org
  scope: Namespaced
  names: {kind: Shirt, plural: shirts}
  conversion:
    strategy: Webhook
    webhook:
      conversionReviewVersions: [v1]
      clientConfig: {service: {name: convert, namespace: shop, path: /convert}}
  versions:
    - name: v1
      served: true
      storage: true
      deprecated: true
      deprecationWarning: use v2
      selectableFields: [{jsonPath: .spec.color}]
      subresources:
        scale: {specReplicasPath: .spec.count, statusReplicasPath: .status.count, labelSelectorPath: .status.selector}
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties: {color: {type: string, pattern: "^[a-z]{1,20}$"}, count: {type: integer, format: int32}}
              x-kubernetes-validations: [{rule: self.count >= 0, message: is negative, fieldPath: .count}]
