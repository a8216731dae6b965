about: A mutation must be known to give an Object or a list of JSONPatch, and the policy must say when it runs again.
source: recorded from Kubernetes v1.34.3
args:
- --complete
after: |
  apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: map}
  spec:
    reinvocationPolicy: Never
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [map]
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration: {expression: '{''data'': {''a'': ''b''}}'}
  ---
  apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: dyn}
  spec:
    reinvocationPolicy: Never
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [dyn]
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration: {expression: object}
  ---
  apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: one-patch}
  spec:
    reinvocationPolicy: Never
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [one-patch]
    mutations:
    - patchType: JSONPatch
      jsonPatch: {expression: 'JSONPatch{op: ''remove'', path: ''/a''}'}
  ---
  apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: empty-list}
  spec:
    reinvocationPolicy: Never
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [empty-list]
    mutations:
    - patchType: JSONPatch
      jsonPatch: {expression: '[]'}
  ---
  apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: choice}
  spec:
    reinvocationPolicy: Never
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [choice]
    mutations:
    - patchType: JSONPatch
      jsonPatch: {expression: 'has(object.data) ? [] : [JSONPatch{op: ''remove'', path: ''/a''}]'}
  ---
  apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: object-choice}
  spec:
    reinvocationPolicy: Never
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [object-choice]
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration: {expression: 'has(object.data) ? Object{} : Object{metadata: Object.metadata{labels: {''seen'': ''yes''}}}'}
  ---
  apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: patch-field}
  spec:
    reinvocationPolicy: Never
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [patch-field]
    mutations:
    - patchType: JSONPatch
      jsonPatch: {expression: '[JSONPatch{op: ''add'', pth: ''/a''}]'}
  ---
  apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: no-mutations}
  spec:
    reinvocationPolicy: Never
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [no-mutations]
    mutations: []
  ---
  apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: mismatch}
  spec:
    reinvocationPolicy: Never
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [mismatch]
    mutations:
    - patchType: JSONPatch
      applyConfiguration: {expression: 'Object{metadata: Object.metadata{labels: {''seen'': ''yes''}}}'}
  ---
  apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: variable-in-condition}
  spec:
    reinvocationPolicy: Never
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
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration: {expression: 'Object{metadata: Object.metadata{labels: {''seen'': ''yes''}}}'}
  ---
  apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: patch-in-variable}
  spec:
    reinvocationPolicy: Never
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [patch-in-variable]
    variables:
    - {name: a, expression: '[JSONPatch{op: ''remove'', path: ''/a''}]'}
    mutations:
    - patchType: JSONPatch
      jsonPatch: {expression: variables.a}
  ---
  apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: no-reinvocation}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [pods]
        resourceNames: [a]
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration: {expression: 'Object{metadata: Object.metadata{labels: {''seen'': ''yes''}}}'}
expect:
  changes:
    MutatingAdmissionPolicy/map:
      action: create
      verdict: denied
      said: 'The MutatingAdmissionPolicy "map" is invalid: spec.mutations[0].applyConfiguration.expression: Invalid value: "{''data'': {''a'': ''b''}}": must evaluate to Object but got map(string, map(string, string))'
    MutatingAdmissionPolicy/dyn:
      action: create
      verdict: denied
      said: 'The MutatingAdmissionPolicy "dyn" is invalid: spec.mutations[0].applyConfiguration.expression: Invalid value: "object": must evaluate to Object but got dyn'
    MutatingAdmissionPolicy/one-patch:
      action: create
      verdict: denied
      said: 'The MutatingAdmissionPolicy "one-patch" is invalid: spec.mutations[0].jsonPatch.expression: Invalid value: "JSONPatch{op: ''remove'', path: ''/a''}": must evaluate to list(JSONPatch) but got JSONPatch'
    MutatingAdmissionPolicy/empty-list:
      action: create
      verdict: denied
      said: 'The MutatingAdmissionPolicy "empty-list" is invalid: spec.mutations[0].jsonPatch.expression: Invalid value: "[]": must evaluate to list(JSONPatch) but got list(dyn)'
    MutatingAdmissionPolicy/choice:
      action: create
      verdict: admitted
    MutatingAdmissionPolicy/object-choice:
      action: create
      verdict: admitted
    MutatingAdmissionPolicy/patch-field:
      action: create
      verdict: denied
      said: 'The MutatingAdmissionPolicy "patch-field" is invalid: spec.mutations[0].jsonPatch.expression: Invalid value: "[JSONPatch{op: ''add'', pth: ''/a''}]": compilation failed: ERROR: <input>:1:26: expected type of field ''pth'' is '''' but provided type is ''string''  | [JSONPatch{op: ''add'', pth: ''/a''}]  | .........................^'
    MutatingAdmissionPolicy/no-mutations:
      action: create
      verdict: denied
      said: 'The MutatingAdmissionPolicy "no-mutations" is invalid: spec.mutations: Required value: mutations must contain at least one item'
    MutatingAdmissionPolicy/mismatch:
      action: create
      verdict: denied
      said: 'The MutatingAdmissionPolicy "mismatch" is invalid:  * spec.mutations[0].jsonPatch: Required value: must be specified when patchType is JSONPatch * spec.mutations[0].applyConfiguration: Invalid value: "{applyConfiguration}": must not be specified when patchType is JSONPatch'
    MutatingAdmissionPolicy/variable-in-condition:
      action: create
      verdict: denied
      said: 'The MutatingAdmissionPolicy "variable-in-condition" is invalid: spec.matchConditions[0].expression: Invalid value: "variables.a": compilation failed: ERROR: <input>:1:1: undeclared reference to ''variables'' (in container '''')  | variables.a  | ^'
    MutatingAdmissionPolicy/patch-in-variable:
      action: create
      verdict: denied
      said: 'The MutatingAdmissionPolicy "patch-in-variable" is invalid:  * spec.variables[0].expression: Invalid value: "[JSONPatch{op: ''remove'', path: ''/a''}]": compilation failed: ERROR: <input>:1:11: undeclared ... SONPatch'' (in container '''')  | [JSONPatch{op: ''remove'', path: ''/a''}]  | ..........^ * spec.mutations[0].jsonPatch.expression: Invalid value: "variables.a": must evaluate to list(JSONPatch) but got dyn'
    MutatingAdmissionPolicy/no-reinvocation:
      action: create
      verdict: denied
      said: 'The MutatingAdmissionPolicy "no-reinvocation" is invalid: spec.reinvocationPolicy: Required value'
  findings:
  - api/forbidden-field
  - api/required-field
  - policy/invalid-expression
