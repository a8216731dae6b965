about: A sidecar that a mutating policy injects counts against the quota.
source: model-labelled from Kubernetes v1.34, pkg/admission/plugin/policy
before: |
  apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: proxy}
  spec:
    reinvocationPolicy: Never
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE]
        resources: [pods]
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration: {expression: 'Object{spec: Object.spec{containers: [Object.spec.containers{name: ''proxy'', image: ''proxy:1'', resources: Object.spec.containers.resources{requests: {''cpu'': ''1''}}}]}}'}
  ---
  apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: proxy}
  spec: {policyName: proxy}
  ---
  apiVersion: v1
  kind: ResourceQuota
  metadata: {name: compute, namespace: shop}
  spec:
    hard: {requests.cpu: '3'}
after: |
  apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicy
  metadata: {name: proxy}
  spec:
    reinvocationPolicy: Never
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: [v1]
        operations: [CREATE]
        resources: [pods]
    mutations:
    - patchType: ApplyConfiguration
      applyConfiguration: {expression: 'Object{spec: Object.spec{containers: [Object.spec.containers{name: ''proxy'', image: ''proxy:1'', resources: Object.spec.containers.resources{requests: {''cpu'': ''1''}}}]}}'}
  ---
  apiVersion: admissionregistration.k8s.io/v1beta1
  kind: MutatingAdmissionPolicyBinding
  metadata: {name: proxy}
  spec: {policyName: proxy}
  ---
  apiVersion: v1
  kind: ResourceQuota
  metadata: {name: compute, namespace: shop}
  spec:
    hard: {requests.cpu: '3'}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 3
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - name: web
          image: web:1
          resources:
            requests: {cpu: 100m}
expect:
  changes:
    Deployment/shop/web:
      verdict: admitted
      pods:
        outcome: blocked
        after: 2
  quotas:
    shop/compute/requests.cpu:
      after: 2200m
  findings:
  - quota/rollout-blocked
