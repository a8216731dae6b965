about: 'What the type checker refuses and lets pass: variables in conditions, fields of request, mixed literals, libraries, and messages.'
source: recorded from Kubernetes v1.34.3
args:
- --complete
after: |
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: variable-in-condition}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [variable-in-condition]
    variables:
    - {name: a, expression: 'true'}
    matchConditions:
    - {name: only, expression: variables.a}
    validations:
    - {expression: 'true'}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: later-variable}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [later-variable]
    variables:
    - {name: b, expression: variables.a}
    - {name: a, expression: 'true'}
    validations:
    - {expression: variables.b}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: typed-variable}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [typed-variable]
    variables:
    - {name: a, expression: 'true'}
    validations:
    - {expression: variables.a}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: request-object}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [request-object]
    validations:
    - {expression: request.object.kind == 'A'}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: request-uid}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [request-uid]
    validations:
    - {expression: request.uid == 'A'}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: mixed}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [mixed]
    validations:
    - {expression: '''a'' in [object.metadata.name, ''b'']'}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: look-ahead}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [look-ahead]
    validations:
    - {expression: 'object.metadata.name.matches(''^(?!a)'')'}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: math}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [math]
    validations:
    - {expression: math.abs(1) == 1}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: bind}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [bind]
    validations:
    - {expression: 'cel.bind(a, true, a)'}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: sort}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [sort]
    validations:
    - {expression: '[2, 1].sort() == [1, 2]'}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: semver}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [semver]
    validations:
    - {expression: isSemver('1.0.0')}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: dyn-message}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [dyn-message]
    validations:
    - {expression: 'true', messageExpression: object.metadata.name}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: variable-name}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [variable-name]
    variables:
    - {name: a-b, expression: 'true'}
    validations:
    - {expression: 'true'}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: authorizer}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [authorizer]
    validations:
    - {expression: authorizer.group('').resource('pods').check('create').allowed() || authorizer.requestResource.check('get').allowed()}
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: int-annotation}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [int-annotation]
    auditAnnotations:
    - {key: a, valueExpression: '1'}
    validations:
    - {expression: 'true'}
expect:
  changes:
    ValidatingAdmissionPolicy/variable-in-condition:
      action: create
      verdict: denied
      said: 'The ValidatingAdmissionPolicy "variable-in-condition" is invalid: spec.matchConditions[0].expression: Invalid value: "variables.a": compilation failed: ERROR: <input>:1:1: undeclared reference to ''variables'' (in container '''')  | variables.a  | ^'
    ValidatingAdmissionPolicy/later-variable:
      action: create
      verdict: denied
      said: 'The ValidatingAdmissionPolicy "later-variable" is invalid:  * spec.variables[0].expression: Invalid value: "variables.a": compilation failed: ERROR: <input>:1:10: undefined field ''a''  | variables.a  | .........^ * spec.validations[0].expression: Invalid value: "variables.b": must evaluate to bool but got dyn'
    ValidatingAdmissionPolicy/typed-variable:
      action: create
      verdict: admitted
    ValidatingAdmissionPolicy/request-object:
      action: create
      verdict: denied
      said: 'The ValidatingAdmissionPolicy "request-object" is invalid: spec.validations[0].expression: Invalid value: "request.object.kind == ''A''": compilation failed: ERROR: <input>:1:8: undefined field ''object''  | request.object.kind == ''A''  | .......^'
    ValidatingAdmissionPolicy/request-uid:
      action: create
      verdict: denied
      said: 'The ValidatingAdmissionPolicy "request-uid" is invalid: spec.validations[0].expression: Invalid value: "request.uid == ''A''": compilation failed: ERROR: <input>:1:8: undefined field ''uid''  | request.uid == ''A''  | .......^'
    ValidatingAdmissionPolicy/mixed:
      action: create
      verdict: denied
      said: 'The ValidatingAdmissionPolicy "mixed" is invalid: spec.validations[0].expression: Invalid value: "''a'' in [object.metadata.name, ''b'']": compilation failed: ERROR: <input>:1:31: expected type ''dyn'' but found ''string''  | ''a'' in [object.metadata.name, ''b'']  | ..............................^'
    ValidatingAdmissionPolicy/look-ahead:
      action: create
      verdict: denied
      said: 'The ValidatingAdmissionPolicy "look-ahead" is invalid: spec.validations[0].expression: Invalid value: "object.metadata.name.matches(''^(?!a)'')": compilation failed: ERROR: <input>:1:30: invalid matches argument  | object.metadata.name.matches(''^(?!a)'')  | .............................^'
    ValidatingAdmissionPolicy/math:
      action: create
      verdict: denied
      said: 'The ValidatingAdmissionPolicy "math" is invalid: spec.validations[0].expression: Invalid value: "math.abs(1) == 1": compilation failed: ERROR: <input>:1:1: undeclared reference to ''math'' (in container '''')  | math.abs(1) == 1  | ^ ERROR: <input>:1:9: undeclared reference to ''abs'' (in container '''')  | math.abs(1) == 1  | ........^'
    ValidatingAdmissionPolicy/bind:
      action: create
      verdict: denied
      said: 'The ValidatingAdmissionPolicy "bind" is invalid: spec.validations[0].expression: Invalid value: "cel.bind(a, true, a)": compilation failed: ERROR: <input>:1:1: undeclared reference to ''cel'' (in contai ... 0: undeclared reference to ''a'' (in container '''')  | cel.bind(a, true, a)  | .........^ ERROR: <input>:1:19: undeclared reference to ''a'' (in container '''')  | cel.bind(a, true, a)  | ..................^'
    ValidatingAdmissionPolicy/sort:
      action: create
      verdict: denied
      said: 'The ValidatingAdmissionPolicy "sort" is invalid: spec.validations[0].expression: Invalid value: "[2, 1].sort() == [1, 2]": compilation failed: ERROR: <input>:1:12: undeclared reference to ''sort'' (in container '''')  | [2, 1].sort() == [1, 2]  | ...........^'
    ValidatingAdmissionPolicy/semver:
      action: create
      verdict: admitted
    ValidatingAdmissionPolicy/dyn-message:
      action: create
      verdict: denied
      said: 'The ValidatingAdmissionPolicy "dyn-message" is invalid: spec.validations[0].messageExpression: Invalid value: "object.metadata.name": must evaluate to string but got dyn'
    ValidatingAdmissionPolicy/variable-name:
      action: create
      verdict: denied
      said: 'The ValidatingAdmissionPolicy "variable-name" is invalid: spec.variables[0].name: Invalid value: "a-b": must be a valid CEL identifier'
    ValidatingAdmissionPolicy/authorizer:
      action: create
      verdict: admitted
    ValidatingAdmissionPolicy/int-annotation:
      action: create
      verdict: denied
      said: 'The ValidatingAdmissionPolicy "int-annotation" is invalid: spec.auditAnnotations[0].valueExpression: Invalid value: "1": must evaluate to one of [string null_type] but got int'
  findings:
  - policy/invalid-expression
