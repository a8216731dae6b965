about: A base under a namespace, affixes, labels, images and replicas; references follow.
files:
  kustomization.yaml: |
    resources: [base]
    namespace: shop
    namePrefix: eu-
    nameSuffix: -b
    commonLabels: {tier: front}
    labels:
      - {pairs: {team: blue}, includeTemplates: true}
      - {pairs: {cost: "7"}}
    commonAnnotations: {owner: blue}
    images:
      - {name: web, newName: registry.example/web, newTag: "1.10"}
      - {name: "registry.example:5000/.*", digest: "sha256:abc"}
      - {name: proxy, tagSuffix: -slim}
    replicas: [{name: web, count: 4}]
  base/kustomization.yml: |
    Resources: [web.yaml, access.yaml]
    nameprefix: x-
  base/web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          serviceAccountName: web
          initContainers:
          containers:
            - {name: web, image: "web:1@sha256:def"}
            - {name: other, image: "webby:1"}
            - {name: tool, image: "registry.example:5000/tool:2"}
            - {name: proxy, image: "proxy:3"}
    ---
    apiVersion: autoscaling/v2
    kind: HorizontalPodAutoscaler
    metadata: {name: web}
    spec: {scaleTargetRef: {kind: Deployment, name: web}}
    ---
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      serviceName: db
      volumeClaimTemplates: [{metadata: {name: data}}]
    ---
    apiVersion: v1
    kind: Service
    metadata: {name: db}
  base/access.yaml: |
    apiVersion: v1
    kind: List
    items:
      - {apiVersion: v1, kind: Namespace, metadata: {name: _}}
      - {apiVersion: v1, kind: ServiceAccount, metadata: {name: web}}
      - {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: view}}
      - apiVersion: rbac.authorization.k8s.io/v1
        kind: ClusterRoleBinding
        metadata: {name: view}
        roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view}
        subjects:
          - {kind: ServiceAccount, name: web}
          - {kind: ServiceAccount, name: web, namespace: elsewhere}
          - {kind: ServiceAccount, name: default, namespace: elsewhere}
      - {apiVersion: example.com/v1, kind: ClusterWide, metadata: {name: taken-for-namespaced}}
      - apiVersion: admissionregistration.k8s.io/v1
        kind: ValidatingAdmissionPolicy
        metadata: {name: policy}
      - apiVersion: admissionregistration.k8s.io/v1
        kind: ValidatingAdmissionPolicyBinding
        metadata: {name: policy}
        spec: {policyName: policy}

# Recorded from kustomize v5.8.1.
output: |
  apiVersion: v1
  kind: Namespace
  metadata:
    annotations:
      owner: blue
    labels:
      cost: "7"
      team: blue
      tier: front
    name: shop
  ---
  apiVersion: v1
  kind: ServiceAccount
  metadata:
    annotations:
      owner: blue
    labels:
      cost: "7"
      team: blue
      tier: front
    name: eu-x-web-b
    namespace: shop
  ---
  apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    annotations:
      owner: blue
    labels:
      cost: "7"
      team: blue
      tier: front
    name: eu-x-view-b
  ---
  apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRoleBinding
  metadata:
    annotations:
      owner: blue
    labels:
      cost: "7"
      team: blue
      tier: front
    name: eu-x-view-b
  roleRef:
    apiGroup: rbac.authorization.k8s.io
    kind: ClusterRole
    name: eu-x-view-b
  subjects:
  - kind: ServiceAccount
    name: eu-x-web-b
    namespace: shop
  - kind: ServiceAccount
    name: web
    namespace: elsewhere
  - kind: ServiceAccount
    name: default
    namespace: shop
  ---
  apiVersion: v1
  kind: Service
  metadata:
    annotations:
      owner: blue
    labels:
      cost: "7"
      team: blue
      tier: front
    name: eu-x-db-b
    namespace: shop
  spec:
    selector:
      tier: front
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      owner: blue
    labels:
      cost: "7"
      team: blue
      tier: front
    name: eu-x-web-b
    namespace: shop
  spec:
    replicas: 4
    selector:
      matchLabels:
        app: web
        tier: front
    template:
      metadata:
        annotations:
          owner: blue
        labels:
          app: web
          team: blue
          tier: front
      spec:
        containers:
        - image: registry.example/web:1.10
          name: web
        - image: webby:1
          name: other
        - image: registry.example:5000/tool@sha256:abc
          name: tool
        - image: proxy:3-slim-slim
          name: proxy
        initContainers: []
        serviceAccountName: eu-x-web-b
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    annotations:
      owner: blue
    labels:
      cost: "7"
      team: blue
      tier: front
    name: eu-x-db-b
    namespace: shop
  spec:
    selector:
      matchLabels:
        tier: front
    serviceName: eu-x-db-b
    template:
      metadata:
        annotations:
          owner: blue
        labels:
          team: blue
          tier: front
    volumeClaimTemplates:
    - metadata:
        labels:
          team: blue
          tier: front
        name: data
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata:
    annotations:
      owner: blue
    labels:
      cost: "7"
      team: blue
      tier: front
    name: eu-x-policy-b
    namespace: shop
  ---
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata:
    annotations:
      owner: blue
    labels:
      cost: "7"
      team: blue
      tier: front
    name: eu-x-policy-b
    namespace: shop
  spec:
    policyName: eu-x-policy-b
  ---
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata:
    annotations:
      owner: blue
    labels:
      cost: "7"
      team: blue
      tier: front
    name: eu-x-web-b
    namespace: shop
  spec:
    scaleTargetRef:
      kind: Deployment
      name: eu-x-web-b
  ---
  apiVersion: example.com/v1
  kind: ClusterWide
  metadata:
    annotations:
      owner: blue
    labels:
      cost: "7"
      team: blue
      tier: front
    name: eu-x-taken-for-namespaced-b
    namespace: shop
