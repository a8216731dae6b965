about: A rule names apps/v1 as a group, so it grants nothing.
source: confirmed on Kubernetes v1.34.3 by an access review; the warning is model-labelled
before: |
  apiVersion: v1
  kind: ServiceAccount
  metadata:
    name: auditor
    namespace: shop
  ---
  apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  metadata:
    name: reader
    namespace: shop
  roleRef:
    apiGroup: rbac.authorization.k8s.io
    kind: Role
    name: reader
  subjects:
  - kind: ServiceAccount
    name: auditor
    namespace: shop
after: |
  apiVersion: v1
  kind: ServiceAccount
  metadata:
    name: auditor
    namespace: shop
  ---
  apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  metadata:
    name: reader
    namespace: shop
  roleRef:
    apiGroup: rbac.authorization.k8s.io
    kind: Role
    name: reader
  subjects:
  - kind: ServiceAccount
    name: auditor
    namespace: shop
  ---
  apiVersion: rbac.authorization.k8s.io/v1
  kind: Role
  metadata:
    name: reader
    namespace: shop
  rules:
  - apiGroups:
    - apps/v1
    resources:
    - deployments
    verbs:
    - get
    - list
expect:
  flagged:
  - after.yaml
  findings:
  - reference/grants-nothing
