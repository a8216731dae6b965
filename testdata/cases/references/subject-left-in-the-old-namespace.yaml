about: A ServiceAccount moves, and its binding still names the old namespace.
source: confirmed on Kubernetes v1.34.3 by an access review; the warning is model-labelled
before: |
  apiVersion: rbac.authorization.k8s.io/v1
  kind: Role
  metadata:
    name: reader
    namespace: shop
  rules:
  - apiGroups:
    - ''
    resources:
    - pods
    verbs:
    - get
    - list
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
    name: upgrader
    namespace: shop
  ---
  apiVersion: v1
  kind: ServiceAccount
  metadata:
    name: upgrader
    namespace: shop
after: |
  apiVersion: rbac.authorization.k8s.io/v1
  kind: Role
  metadata:
    name: reader
    namespace: shop
  rules:
  - apiGroups:
    - ''
    resources:
    - pods
    verbs:
    - get
    - list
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
    name: upgrader
    namespace: shop
  ---
  apiVersion: v1
  kind: ServiceAccount
  metadata:
    name: upgrader
    namespace: tools
expect:
  flagged:
  - after.yaml
  findings:
  - reference/mistaken
