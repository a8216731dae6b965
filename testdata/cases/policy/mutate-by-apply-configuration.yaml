about: An apply configuration merges maps and keyed lists, and fails on an atomic list, an unknown field and a wrong type.
source: recorded from Kubernetes v1.34.3
args:
- --complete
after: |
  apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: label}
  spec:
    reinvocationPolicy: Never
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [label]
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration: {expression: 'Object{metadata: Object.metadata{labels: {''seen'': ''yes''}}}'}
  ---
  apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: label}
  spec: {policyName: label}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: label, namespace: shop}
  data: {mode: debug}
  ---
  apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: sidecar}
  spec:
    reinvocationPolicy: Never
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [pods]
        resourceNames: [sidecar]
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration: {expression: 'Object{spec: Object.spec{containers: [Object.spec.containers{name: ''proxy'', image: ''proxy:1''}]}}'}
  ---
  apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: sidecar}
  spec: {policyName: sidecar}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: sidecar, namespace: shop}
  spec:
    containers:
    - name: web
      image: web:1
      env:
      - {name: A, value: '1'}
    - {name: log, image: 'log:1'}
  ---
  apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: each}
  spec:
    reinvocationPolicy: Never
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [pods]
        resourceNames: [each]
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration: {expression: 'Object{spec: Object.spec{containers: object.spec.containers.map(c, Object.spec.containers{name: c.name, env: [Object.spec.containers.env{name: ''B'', value: c.name}]})}}'}
  ---
  apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: each}
  spec: {policyName: each}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: each, namespace: shop}
  spec:
    containers:
    - name: web
      image: web:1
      env:
      - {name: A, value: '1'}
    - {name: log, image: 'log:1'}
  ---
  apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: reordered}
  spec:
    reinvocationPolicy: Never
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [pods]
        resourceNames: [reordered]
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration: {expression: 'Object{spec: Object.spec{containers: [Object.spec.containers{name: ''first'', image: ''f:1''}, Object.spec.containers{name: ''web''}]}}'}
  ---
  apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: reordered}
  spec: {policyName: reordered}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: reordered, namespace: shop}
  spec:
    containers:
    - name: web
      image: web:1
      env:
      - {name: A, value: '1'}
    - {name: log, image: 'log:1'}
  ---
  apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: atomic}
  spec:
    reinvocationPolicy: Never
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [pods]
        resourceNames: [atomic]
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration: {expression: 'Object{spec: Object.spec{containers: [Object.spec.containers{name: ''web'', args: [''-v'']}]}}'}
  ---
  apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: atomic}
  spec: {policyName: atomic}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: atomic, namespace: shop}
  spec:
    containers:
    - name: web
      image: web:1
      env:
      - {name: A, value: '1'}
    - {name: log, image: 'log:1'}
  ---
  apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: atomic-map}
  spec:
    reinvocationPolicy: Never
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [pods]
        resourceNames: [atomic-map]
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration: {expression: 'Object{spec: Object.spec{nodeSelector: {''a'': ''b''}}}'}
  ---
  apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: atomic-map}
  spec: {policyName: atomic-map}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: atomic-map, namespace: shop}
  spec:
    containers:
    - name: web
      image: web:1
      env:
      - {name: A, value: '1'}
    - {name: log, image: 'log:1'}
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
    - patchType: ApplyConfiguration
      applyConfiguration: {expression: 'Object{dat: {''a'': ''b''}}'}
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
  metadata: {name: wrong-type}
  spec:
    reinvocationPolicy: Never
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [wrong-type]
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration: {expression: 'Object{data: {''a'': 1}}'}
  ---
  apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: wrong-type}
  spec: {policyName: wrong-type}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: wrong-type, namespace: shop}
  data: {mode: debug}
  ---
  apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: ignored}
  spec:
    reinvocationPolicy: Never
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [configmaps]
        resourceNames: [ignored]
    failurePolicy: Ignore
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration: {expression: 'Object{data: {''a'': object.data.absent}}'}
    - patchType: ApplyConfiguration
      applyConfiguration: {expression: 'Object{metadata: Object.metadata{labels: {''seen'': ''yes''}}}'}
  ---
  apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: ignored}
  spec: {policyName: ignored}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: ignored, namespace: shop}
  data: {mode: debug}
expect:
  changes:
    MutatingAdmissionPolicy/label:
      action: create
      verdict: admitted
    MutatingAdmissionPolicy/sidecar:
      action: create
      verdict: admitted
    MutatingAdmissionPolicy/each:
      action: create
      verdict: admitted
    MutatingAdmissionPolicy/reordered:
      action: create
      verdict: admitted
    MutatingAdmissionPolicy/atomic:
      action: create
      verdict: admitted
    MutatingAdmissionPolicy/atomic-map:
      action: create
      verdict: admitted
    MutatingAdmissionPolicy/unknown-field:
      action: create
      verdict: admitted
    MutatingAdmissionPolicy/wrong-type:
      action: create
      verdict: admitted
    MutatingAdmissionPolicy/ignored:
      action: create
      verdict: admitted
    MutatingAdmissionPolicyBinding/label:
      action: create
      verdict: admitted
    MutatingAdmissionPolicyBinding/sidecar:
      action: create
      verdict: admitted
    MutatingAdmissionPolicyBinding/each:
      action: create
      verdict: admitted
    MutatingAdmissionPolicyBinding/reordered:
      action: create
      verdict: admitted
    MutatingAdmissionPolicyBinding/atomic:
      action: create
      verdict: admitted
    MutatingAdmissionPolicyBinding/atomic-map:
      action: create
      verdict: admitted
    MutatingAdmissionPolicyBinding/unknown-field:
      action: create
      verdict: admitted
    MutatingAdmissionPolicyBinding/wrong-type:
      action: create
      verdict: admitted
    MutatingAdmissionPolicyBinding/ignored:
      action: create
      verdict: admitted
    ConfigMap/shop/label:
      action: create
      verdict: admitted
      mutated:
        /metadata/labels/seen: 'yes'
    Pod/shop/sidecar:
      action: create
      verdict: admitted
      mutated:
        /spec/containers/2/image: proxy:1
        /spec/containers/2/name: proxy
    Pod/shop/each:
      action: create
      verdict: admitted
      mutated:
        /spec/containers/0/env/1/name: B
        /spec/containers/0/env/1/value: web
        /spec/containers/1/env/0/name: B
        /spec/containers/1/env/0/value: log
    Pod/shop/reordered:
      action: create
      verdict: admitted
      mutated:
        /spec/containers/0/name: first
        /spec/containers/0/image: f:1
        /spec/containers/0/env/0/name: null
        /spec/containers/0/env/0/value: null
        /spec/containers/1/name: web
        /spec/containers/1/image: web:1
        /spec/containers/1/env/0/name: A
        /spec/containers/1/env/0/value: '1'
        /spec/containers/2/image: log:1
        /spec/containers/2/name: log
    Pod/shop/atomic:
      action: create
      verdict: denied
      said: 'The pods "atomic" is invalid: : policy ''atomic'' with binding ''atomic'' denied request: error applying patch: invalid ApplyConfiguration: may not mutate atomic arrays, maps or structs: .spec.containers[0].args'
    Pod/shop/atomic-map:
      action: create
      verdict: denied
      said: 'The pods "atomic-map" is invalid: : policy ''atomic-map'' with binding ''atomic-map'' denied request: error applying patch: invalid ApplyConfiguration: may not mutate atomic arrays, maps or structs: .spec.nodeSelector'
    ConfigMap/shop/unknown-field:
      action: create
      verdict: denied
      said: 'The configmaps "unknown-field" is invalid: : policy ''unknown-field'' with binding ''unknown-field'' denied request: error applying patch: failed to convert patch object to typed object: .dat: field not declared in schema'
    ConfigMap/shop/wrong-type:
      action: create
      verdict: denied
      said: 'The configmaps "wrong-type" is invalid: : policy ''wrong-type'' with binding ''wrong-type'' denied request: error applying patch: failed to convert patch object to typed object: .data.a: expected string, got &value.valueUnstructured{Value:1}'
    ConfigMap/shop/ignored:
      action: create
      verdict: admitted
      mutated:
        /metadata/labels/seen: 'yes'
  findings:
  - policy/expression-fails
