about: A star in resourceNames matches nothing.
source: model-labelled from Kubernetes v1.24.3, the PodSecurityPolicy plugin
args:
- --kube-version
- '1.24'
after: |
  apiVersion: policy/v1beta1
  kind: PodSecurityPolicy
  metadata:
    name: baseline
  spec:
    runAsUser:
      rule: RunAsAny
    seLinux:
      rule: RunAsAny
    fsGroup:
      rule: RunAsAny
    supplementalGroups:
      rule: RunAsAny
    volumes:
    - secret
  ---
  apiVersion: rbac.authorization.k8s.io/v1
  kind: Role
  metadata:
    name: use
    namespace: shop
  rules:
  - apiGroups:
    - policy
    resources:
    - podsecuritypolicies
    verbs:
    - use
    resourceNames:
    - '*'
  ---
  apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  metadata:
    name: use
    namespace: shop
  roleRef:
    apiGroup: rbac.authorization.k8s.io
    kind: Role
    name: use
  subjects:
  - kind: ServiceAccount
    name: default
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: web
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: web:1
expect:
  changes:
    Deployment/shop/web:
      pods:
        outcome: blocked
  findings:
  - psp/no-usable-policy
  - api/deprecated
---
about: The group extensions grants too, and no resourceNames means all.
source: model-labelled from Kubernetes v1.24.3, the PodSecurityPolicy plugin
args:
- --kube-version
- '1.24'
after: |
  apiVersion: policy/v1beta1
  kind: PodSecurityPolicy
  metadata:
    name: baseline
  spec:
    runAsUser:
      rule: RunAsAny
    seLinux:
      rule: RunAsAny
    fsGroup:
      rule: RunAsAny
    supplementalGroups:
      rule: RunAsAny
    volumes:
    - secret
  ---
  apiVersion: rbac.authorization.k8s.io/v1
  kind: Role
  metadata:
    name: use
    namespace: shop
  rules:
  - apiGroups:
    - extensions
    resources:
    - podsecuritypolicies
    verbs:
    - use
  ---
  apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  metadata:
    name: use
    namespace: shop
  roleRef:
    apiGroup: rbac.authorization.k8s.io
    kind: Role
    name: use
  subjects:
  - kind: ServiceAccount
    name: default
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: web
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: web:1
expect:
  changes:
    Deployment/shop/web:
      pods:
        outcome: complete
      podMutated:
        /metadata/annotations/kubernetes.io~1psp: baseline
  clean: true
  findings:
  - api/deprecated
---
about: cluster-admin may use every policy.
source: model-labelled from Kubernetes v1.24.3, the PodSecurityPolicy plugin
args:
- --kube-version
- '1.24'
after: |
  apiVersion: policy/v1beta1
  kind: PodSecurityPolicy
  metadata:
    name: baseline
  spec:
    runAsUser:
      rule: RunAsAny
    seLinux:
      rule: RunAsAny
    fsGroup:
      rule: RunAsAny
    supplementalGroups:
      rule: RunAsAny
    volumes:
    - secret
  ---
  apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  metadata:
    name: cluster-admin
    namespace: shop
  roleRef:
    apiGroup: rbac.authorization.k8s.io
    kind: ClusterRole
    name: cluster-admin
  subjects:
  - kind: ServiceAccount
    name: default
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: web
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: web:1
expect:
  changes:
    Deployment/shop/web:
      pods:
        outcome: complete
      podMutated:
        /metadata/annotations/kubernetes.io~1psp: baseline
  clean: true
  findings:
  - api/deprecated
---
about: A role that is aggregated into view reaches edit.
source: model-labelled from Kubernetes v1.24.3, the PodSecurityPolicy plugin
args:
- --kube-version
- '1.24'
after: |
  apiVersion: policy/v1beta1
  kind: PodSecurityPolicy
  metadata:
    name: baseline
  spec:
    runAsUser:
      rule: RunAsAny
    seLinux:
      rule: RunAsAny
    fsGroup:
      rule: RunAsAny
    supplementalGroups:
      rule: RunAsAny
    volumes:
    - secret
  ---
  apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: use
    labels:
      rbac.authorization.k8s.io/aggregate-to-view: 'true'
  rules:
  - apiGroups:
    - policy
    resources:
    - podsecuritypolicies
    verbs:
    - use
  ---
  apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  metadata:
    name: edit
    namespace: shop
  roleRef:
    apiGroup: rbac.authorization.k8s.io
    kind: ClusterRole
    name: edit
  subjects:
  - kind: ServiceAccount
    name: default
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: web
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: web:1
expect:
  changes:
    Deployment/shop/web:
      pods:
        outcome: complete
      podMutated:
        /metadata/annotations/kubernetes.io~1psp: baseline
  clean: true
  findings:
  - api/deprecated
---
about: A bound role that is kept elsewhere may grant the policy.
source: model-labelled from Kubernetes v1.24.3, the PodSecurityPolicy plugin
args:
- --kube-version
- '1.24'
after: |
  apiVersion: policy/v1beta1
  kind: PodSecurityPolicy
  metadata:
    name: baseline
  spec:
    runAsUser:
      rule: RunAsAny
    seLinux:
      rule: RunAsAny
    fsGroup:
      rule: RunAsAny
    supplementalGroups:
      rule: RunAsAny
    volumes:
    - secret
  ---
  apiVersion: rbac.authorization.k8s.io/v1
  kind: Role
  metadata:
    name: use
    namespace: shop
  rules:
  - apiGroups:
    - policy
    resources:
    - podsecuritypolicies
    verbs:
    - use
  ---
  apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  metadata:
    name: platform
    namespace: shop
  roleRef:
    apiGroup: rbac.authorization.k8s.io
    kind: ClusterRole
    name: platform
  subjects:
  - kind: ServiceAccount
    name: default
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: web
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: web:1
expect:
  changes:
    Deployment/shop/web:
      pods:
        outcome: unknown
  findings:
  - psp/grant-unknown
  - api/deprecated
  clean: true
---
about: A granted policy that is kept elsewhere may admit the pod.
source: model-labelled from Kubernetes v1.24.3, the PodSecurityPolicy plugin
args:
- --kube-version
- '1.24'
after: |
  apiVersion: policy/v1beta1
  kind: PodSecurityPolicy
  metadata:
    name: baseline
  spec:
    runAsUser:
      rule: RunAsAny
    seLinux:
      rule: RunAsAny
    fsGroup:
      rule: RunAsAny
    supplementalGroups:
      rule: RunAsAny
    volumes:
    - secret
  ---
  apiVersion: rbac.authorization.k8s.io/v1
  kind: Role
  metadata:
    name: use
    namespace: shop
  rules:
  - apiGroups:
    - policy
    resources:
    - podsecuritypolicies
    verbs:
    - use
    resourceNames:
    - baseline
    - vendor
  ---
  apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  metadata:
    name: use
    namespace: shop
  roleRef:
    apiGroup: rbac.authorization.k8s.io
    kind: Role
    name: use
  subjects:
  - kind: ServiceAccount
    name: default
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: web
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: web:1
          securityContext:
            privileged: true
expect:
  changes:
    Deployment/shop/web:
      pods:
        outcome: unknown
  findings:
  - psp/grant-unknown
  - api/deprecated
  clean: true
---
about: A bare Pod that an ungranted policy fits depends on its applier.
source: model-labelled from Kubernetes v1.24.3, the PodSecurityPolicy plugin
args:
- --kube-version
- '1.24'
after: |
  apiVersion: policy/v1beta1
  kind: PodSecurityPolicy
  metadata:
    name: baseline
  spec:
    runAsUser:
      rule: RunAsAny
    seLinux:
      rule: RunAsAny
    fsGroup:
      rule: RunAsAny
    supplementalGroups:
      rule: RunAsAny
    volumes:
    - secret
  ---
  apiVersion: rbac.authorization.k8s.io/v1
  kind: Role
  metadata:
    name: use
    namespace: shop
  rules:
  - apiGroups:
    - policy
    resources:
    - podsecuritypolicies
    verbs:
    - use
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: web
    namespace: shop
  spec:
    containers:
    - name: web
      image: web:1
expect:
  changes:
    Pod/shop/web:
      verdict: unknown
  findings:
  - psp/grant-unknown
  - api/deprecated
---
about: Removing a binding strands the pods that ran by it.
source: model-labelled from Kubernetes v1.24.3, the PodSecurityPolicy plugin
args:
- --kube-version
- '1.24'
before: |
  apiVersion: policy/v1beta1
  kind: PodSecurityPolicy
  metadata:
    name: baseline
  spec:
    runAsUser:
      rule: RunAsAny
    seLinux:
      rule: RunAsAny
    fsGroup:
      rule: RunAsAny
    supplementalGroups:
      rule: RunAsAny
    volumes:
    - secret
  ---
  apiVersion: rbac.authorization.k8s.io/v1
  kind: Role
  metadata:
    name: use
    namespace: shop
  rules:
  - apiGroups:
    - policy
    resources:
    - podsecuritypolicies
    verbs:
    - use
  ---
  apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  metadata:
    name: use
    namespace: shop
  roleRef:
    apiGroup: rbac.authorization.k8s.io
    kind: Role
    name: use
  subjects:
  - kind: ServiceAccount
    name: default
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: web
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: web:1
after: |
  apiVersion: policy/v1beta1
  kind: PodSecurityPolicy
  metadata:
    name: baseline
  spec:
    runAsUser:
      rule: RunAsAny
    seLinux:
      rule: RunAsAny
    fsGroup:
      rule: RunAsAny
    supplementalGroups:
      rule: RunAsAny
    volumes:
    - secret
  ---
  apiVersion: rbac.authorization.k8s.io/v1
  kind: Role
  metadata:
    name: use
    namespace: shop
  rules:
  - apiGroups:
    - policy
    resources:
    - podsecuritypolicies
    verbs:
    - use
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: web
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: web:1
expect:
  findings:
  - psp/running-pods-stranded
  clean: true
---
about: Removing the last policy is taken for turning the plugin off.
source: model-labelled from Kubernetes v1.24.3, the PodSecurityPolicy plugin
args:
- --kube-version
- '1.24'
before: |
  apiVersion: policy/v1beta1
  kind: PodSecurityPolicy
  metadata:
    name: baseline
  spec:
    runAsUser:
      rule: RunAsAny
    seLinux:
      rule: RunAsAny
    fsGroup:
      rule: RunAsAny
    supplementalGroups:
      rule: RunAsAny
    volumes:
    - secret
  ---
  apiVersion: rbac.authorization.k8s.io/v1
  kind: Role
  metadata:
    name: use
    namespace: shop
  rules:
  - apiGroups:
    - policy
    resources:
    - podsecuritypolicies
    verbs:
    - use
  ---
  apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  metadata:
    name: use
    namespace: shop
  roleRef:
    apiGroup: rbac.authorization.k8s.io
    kind: Role
    name: use
  subjects:
  - kind: ServiceAccount
    name: default
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: web
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: web:1
after: |
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: web
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: web:1
expect:
  noFindings:
  - psp/*
