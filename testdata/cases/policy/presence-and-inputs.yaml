about: What has() and optionals make of null and scalars, and what request and namespaceObject hold.
source: recorded from Kubernetes v1.34.3
args:
- --complete
after: |
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: has-of-null}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [has-of-null]
    validations:
    - {expression: '!has(oldObject.data)'}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: has-of-null}
  spec:
    policyName: has-of-null
    validationActions: [Deny]
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: has-of-null, namespace: shop}
  data: {mode: debug}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: optional-of-string}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [optional-of-string]
    validations:
    - {expression: '!object.data.mode.?deeper.hasValue()'}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: optional-of-string}
  spec:
    policyName: optional-of-string
    validationActions: [Deny]
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: optional-of-string, namespace: shop}
  data: {mode: debug}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: plain-or-value}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [plain-or-value]
    validations:
    - {expression: object.data.mode.orValue('x') == 'debug'}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: plain-or-value}
  spec:
    policyName: plain-or-value
    validationActions: [Deny]
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: plain-or-value, namespace: shop}
  data: {mode: debug}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: sub-resource}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [sub-resource]
    validations:
    - {expression: request.subResource == ''}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: sub-resource}
  spec:
    policyName: sub-resource
    validationActions: [Deny]
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: sub-resource, namespace: shop}
  data: {mode: debug}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: dry-run}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [dry-run]
    validations:
    - {expression: '!request.dryRun && request.resource.group == '''' && request.requestKind.kind == ''ConfigMap'''}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: dry-run}
  spec:
    policyName: dry-run
    validationActions: [Deny]
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: dry-run, namespace: shop}
  data: {mode: debug}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: namespace-in-condition}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [namespace-in-condition]
    matchConditions:
    - {name: only, expression: namespaceObject == null}
    validations:
    - {expression: 'false'}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: namespace-in-condition}
  spec:
    policyName: namespace-in-condition
    validationActions: [Deny]
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: namespace-in-condition, namespace: shop}
  data: {mode: debug}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: has-variable}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [has-variable]
    variables:
    - {name: a, expression: 'true'}
    validations:
    - {expression: has(variables.a)}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: has-variable}
  spec:
    policyName: has-variable
    validationActions: [Deny]
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: has-variable, namespace: shop}
  data: {mode: debug}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: has-failing-variable}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [has-failing-variable]
    variables:
    - {name: a, expression: object.data.absent}
    validations:
    - {expression: has(variables.a)}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: has-failing-variable}
  spec:
    policyName: has-failing-variable
    validationActions: [Deny]
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: has-failing-variable, namespace: shop}
  data: {mode: debug}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: ip-within-ipv6}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [ip-within-ipv6]
    validations:
    - {expression: '!isIP(''::ffff:c0a8:1'')'}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: ip-within-ipv6}
  spec:
    policyName: ip-within-ipv6
    validationActions: [Deny]
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: ip-within-ipv6, namespace: shop}
  data: {mode: debug}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: double-text}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [double-text]
    validations:
    - {expression: string(1000000.0) == '1e+06'}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: double-text}
  spec:
    policyName: double-text
    validationActions: [Deny]
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: double-text, namespace: shop}
  data: {mode: debug}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: long-double-text}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [long-double-text]
    validations:
    - {expression: string(123456789.0) == '123456789'}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: long-double-text}
  spec:
    policyName: long-double-text
    validationActions: [Deny]
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: long-double-text, namespace: shop}
  data: {mode: debug}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: fractional-quantity}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [fractional-quantity]
    validations:
    - {expression: '!quantity(''1.5Gi'').isInteger()'}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: fractional-quantity}
  spec:
    policyName: fractional-quantity
    validationActions: [Deny]
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: fractional-quantity, namespace: shop}
  data: {mode: debug}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: milli-quantity}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [milli-quantity]
    validations:
    - {expression: quantity('1000m').isInteger()}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: milli-quantity}
  spec:
    policyName: milli-quantity
    validationActions: [Deny]
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: milli-quantity, namespace: shop}
  data: {mode: debug}
expect:
  changes:
    ValidatingAdmissionPolicy/has-of-null:
      action: create
      verdict: admitted
    ValidatingAdmissionPolicy/optional-of-string:
      action: create
      verdict: admitted
    ValidatingAdmissionPolicy/plain-or-value:
      action: create
      verdict: admitted
    ValidatingAdmissionPolicy/sub-resource:
      action: create
      verdict: admitted
    ValidatingAdmissionPolicy/dry-run:
      action: create
      verdict: admitted
    ValidatingAdmissionPolicy/namespace-in-condition:
      action: create
      verdict: admitted
    ValidatingAdmissionPolicy/has-variable:
      action: create
      verdict: admitted
    ValidatingAdmissionPolicy/has-failing-variable:
      action: create
      verdict: admitted
    ValidatingAdmissionPolicy/ip-within-ipv6:
      action: create
      verdict: admitted
    ValidatingAdmissionPolicy/double-text:
      action: create
      verdict: admitted
    ValidatingAdmissionPolicy/long-double-text:
      action: create
      verdict: admitted
    ValidatingAdmissionPolicy/fractional-quantity:
      action: create
      verdict: admitted
    ValidatingAdmissionPolicy/milli-quantity:
      action: create
      verdict: admitted
    ValidatingAdmissionPolicyBinding/has-of-null:
      action: create
      verdict: admitted
    ValidatingAdmissionPolicyBinding/optional-of-string:
      action: create
      verdict: admitted
    ValidatingAdmissionPolicyBinding/plain-or-value:
      action: create
      verdict: admitted
    ValidatingAdmissionPolicyBinding/sub-resource:
      action: create
      verdict: admitted
    ValidatingAdmissionPolicyBinding/dry-run:
      action: create
      verdict: admitted
    ValidatingAdmissionPolicyBinding/namespace-in-condition:
      action: create
      verdict: admitted
    ValidatingAdmissionPolicyBinding/has-variable:
      action: create
      verdict: admitted
    ValidatingAdmissionPolicyBinding/has-failing-variable:
      action: create
      verdict: admitted
    ValidatingAdmissionPolicyBinding/ip-within-ipv6:
      action: create
      verdict: admitted
    ValidatingAdmissionPolicyBinding/double-text:
      action: create
      verdict: admitted
    ValidatingAdmissionPolicyBinding/long-double-text:
      action: create
      verdict: admitted
    ValidatingAdmissionPolicyBinding/fractional-quantity:
      action: create
      verdict: admitted
    ValidatingAdmissionPolicyBinding/milli-quantity:
      action: create
      verdict: admitted
    ConfigMap/shop/has-of-null:
      action: create
      verdict: admitted
    ConfigMap/shop/optional-of-string:
      action: create
      verdict: admitted
    ConfigMap/shop/plain-or-value:
      action: create
      verdict: admitted
    ConfigMap/shop/sub-resource:
      action: create
      verdict: denied
      said: 'The configmaps "sub-resource" is invalid: : ValidatingAdmissionPolicy ''sub-resource'' with binding ''sub-resource'' denied request: expression ''request.subResource == '''''' resulted in error: no such key: subResource'
    ConfigMap/shop/dry-run:
      action: create
      verdict: admitted
    ConfigMap/shop/namespace-in-condition:
      action: create
      verdict: denied
      said: 'The configmaps "namespace-in-condition" is invalid: : ValidatingAdmissionPolicy ''namespace-in-condition'' with binding ''namespace-in-condition'' denied request: failed expression: false'
    ConfigMap/shop/has-variable:
      action: create
      verdict: admitted
    ConfigMap/shop/has-failing-variable:
      action: create
      verdict: denied
      said: 'The configmaps "has-failing-variable" is invalid: : ValidatingAdmissionPolicy ''has-failing-variable'' with binding ''has-failing-variable'' denied request: expression ''has(variables.a)'' resulted in error: composited variable "a" fails to evaluate: no such key: absent'
    ConfigMap/shop/ip-within-ipv6:
      action: create
      verdict: admitted
    ConfigMap/shop/double-text:
      action: create
      verdict: admitted
    ConfigMap/shop/long-double-text:
      action: create
      verdict: denied
      said: 'The configmaps "long-double-text" is invalid: : ValidatingAdmissionPolicy ''long-double-text'' with binding ''long-double-text'' denied request: failed expression: string(123456789.0) == ''123456789'''
    ConfigMap/shop/fractional-quantity:
      action: create
      verdict: admitted
    ConfigMap/shop/milli-quantity:
      action: create
      verdict: denied
      said: 'The configmaps "milli-quantity" is invalid: : ValidatingAdmissionPolicy ''milli-quantity'' with binding ''milli-quantity'' denied request: failed expression: quantity(''1000m'').isInteger()'
  findings:
  - policy/expression-fails
  - policy/violation
