about: A JSON patch needs its parents, a failed test changes nothing, and each mutation sees the one before it.
source: recorded from Kubernetes v1.34.3
args:
- --complete
after: |
  apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: add}
  spec:
    reinvocationPolicy: Never
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [add]
    mutations:
    - patchType: JSONPatch
      jsonPatch: {expression: '[JSONPatch{op: ''add'', path: ''/data/'' + jsonpatch.escapeKey(''a.b''), value: ''c''}]'}
  ---
  apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: add}
  spec: {policyName: add}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: add, namespace: shop}
  data: {mode: debug}
  ---
  apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: no-parent}
  spec:
    reinvocationPolicy: Never
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [no-parent]
    mutations:
    - patchType: JSONPatch
      jsonPatch: {expression: '[JSONPatch{op: ''add'', path: ''/metadata/labels/a'', value: ''c''}]'}
  ---
  apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: no-parent}
  spec: {policyName: no-parent}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: no-parent, namespace: shop}
  data: {mode: debug}
  ---
  apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: replace-absent}
  spec:
    reinvocationPolicy: Never
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [replace-absent]
    mutations:
    - patchType: JSONPatch
      jsonPatch: {expression: '[JSONPatch{op: ''replace'', path: ''/data/a'', value: ''c''}]'}
  ---
  apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: replace-absent}
  spec: {policyName: replace-absent}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: replace-absent, namespace: shop}
  data: {mode: debug}
  ---
  apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: remove-absent}
  spec:
    reinvocationPolicy: Never
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [remove-absent]
    mutations:
    - patchType: JSONPatch
      jsonPatch: {expression: '[JSONPatch{op: ''remove'', path: ''/data/a''}]'}
  ---
  apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: remove-absent}
  spec: {policyName: remove-absent}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: remove-absent, namespace: shop}
  data: {mode: debug}
  ---
  apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: failed-test}
  spec:
    reinvocationPolicy: Never
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [failed-test]
    mutations:
    - patchType: JSONPatch
      jsonPatch: {expression: '[JSONPatch{op: ''test'', path: ''/data/mode'', value: ''x''}, JSONPatch{op: ''remove'', path: ''/data/mode''}]'}
  ---
  apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: failed-test}
  spec: {policyName: failed-test}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: failed-test, namespace: shop}
  data: {mode: debug}
  ---
  apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: unknown-field}
  spec:
    reinvocationPolicy: Never
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [unknown-field]
    mutations:
    - patchType: JSONPatch
      jsonPatch: {expression: '[JSONPatch{op: ''add'', path: ''/dat'', value: ''c''}]'}
  ---
  apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: unknown-field}
  spec: {policyName: unknown-field}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: unknown-field, namespace: shop}
  data: {mode: debug}
  ---
  apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: in-turn}
  spec:
    reinvocationPolicy: Never
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [in-turn]
    variables:
    - {name: mode, expression: object.data.mode}
    mutations:
    - patchType: JSONPatch
      jsonPatch: {expression: '[JSONPatch{op: ''replace'', path: ''/data/mode'', value: variables.mode + ''1''}]'}
    - patchType: JSONPatch
      jsonPatch: {expression: '[JSONPatch{op: ''add'', path: ''/data/next'', value: variables.mode + object.data.mode}]'}
  ---
  apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: in-turn}
  spec: {policyName: in-turn}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: in-turn, namespace: shop}
  data: {mode: debug}
  ---
  apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: again}
  spec:
    reinvocationPolicy: IfNeeded
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [again]
    mutations:
    - patchType: JSONPatch
      jsonPatch: {expression: '[JSONPatch{op: ''replace'', path: ''/data/mode'', value: object.data.mode + ''+''}]'}
  ---
  apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: again}
  spec: {policyName: again}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: again, namespace: shop}
  data: {mode: debug}
  ---
  apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: unmet}
  spec:
    reinvocationPolicy: Never
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [unmet]
    matchConditions:
    - {name: only, expression: object.data.mode == 'strict'}
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration: {expression: 'Object{metadata: Object.metadata{labels: {''seen'': ''yes''}}}'}
  ---
  apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: unmet}
  spec: {policyName: unmet}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: unmet, namespace: shop}
  data: {mode: debug}
expect:
  changes:
    MutatingAdmissionPolicy/add:
      action: create
      verdict: admitted
    MutatingAdmissionPolicy/no-parent:
      action: create
      verdict: admitted
    MutatingAdmissionPolicy/replace-absent:
      action: create
      verdict: admitted
    MutatingAdmissionPolicy/remove-absent:
      action: create
      verdict: admitted
    MutatingAdmissionPolicy/failed-test:
      action: create
      verdict: admitted
    MutatingAdmissionPolicy/unknown-field:
      action: create
      verdict: admitted
    MutatingAdmissionPolicy/in-turn:
      action: create
      verdict: admitted
    MutatingAdmissionPolicy/again:
      action: create
      verdict: admitted
    MutatingAdmissionPolicy/unmet:
      action: create
      verdict: admitted
    MutatingAdmissionPolicyBinding/add:
      action: create
      verdict: admitted
    MutatingAdmissionPolicyBinding/no-parent:
      action: create
      verdict: admitted
    MutatingAdmissionPolicyBinding/replace-absent:
      action: create
      verdict: admitted
    MutatingAdmissionPolicyBinding/remove-absent:
      action: create
      verdict: admitted
    MutatingAdmissionPolicyBinding/failed-test:
      action: create
      verdict: admitted
    MutatingAdmissionPolicyBinding/unknown-field:
      action: create
      verdict: admitted
    MutatingAdmissionPolicyBinding/in-turn:
      action: create
      verdict: admitted
    MutatingAdmissionPolicyBinding/again:
      action: create
      verdict: admitted
    MutatingAdmissionPolicyBinding/unmet:
      action: create
      verdict: admitted
    ConfigMap/shop/add:
      action: create
      verdict: admitted
      mutated:
        /data/a.b: c
    ConfigMap/shop/no-parent:
      action: create
      verdict: denied
      said: 'The configmaps "no-parent" is invalid: : policy ''no-parent'' with binding ''no-parent'' denied request: JSON Patch: add operation does not apply: doc is missing path: "/metadata/labels/a": missing value'
    ConfigMap/shop/replace-absent:
      action: create
      verdict: admitted
      mutated:
        /data/a: c
    ConfigMap/shop/remove-absent:
      action: create
      verdict: denied
      said: 'The configmaps "remove-absent" is invalid: : policy ''remove-absent'' with binding ''remove-absent'' denied request: JSON Patch: error in remove for path: ''/data/a'': Unable to remove nonexistent key: a: missing value'
    ConfigMap/shop/failed-test:
      action: create
      verdict: admitted
      unmutated: true
    ConfigMap/shop/unknown-field:
      action: create
      verdict: denied
      said: 'Error from server (InternalError): error when creating "STDIN": Internal error occurred: strict decoding error: unknown field "dat"'
    ConfigMap/shop/in-turn:
      action: create
      verdict: admitted
      mutated:
        /data/mode: debug1
        /data/next: debug1debug1
    ConfigMap/shop/again:
      action: create
      verdict: admitted
      mutated:
        /data/mode: debug++
    ConfigMap/shop/unmet:
      action: create
      verdict: admitted
      unmutated: true
  findings:
  - policy/expression-fails
