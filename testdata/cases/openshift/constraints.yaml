about: Without supplemental groups, fsGroup is the start of the uid range.
source: model-labelled from the main branches of OpenShift
after: |
  apiVersion: v1
  kind: Namespace
  metadata:
    name: shop
    annotations:
      openshift.io/sa.scc.uid-range: 5000-5999
      openshift.io/sa.scc.mcs: s0:c26,c15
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
        /spec/securityContext/fsGroup: 5000
  clean: true
---
about: The strictest SCC that fits wins.
source: model-labelled from the main branches of OpenShift
after: |
  apiVersion: v1
  kind: Namespace
  metadata:
    name: shop
    annotations:
      openshift.io/sa.scc.uid-range: 5000-5999
      openshift.io/sa.scc.mcs: s0:c26,c15
  ---
  apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  metadata:
    name: privileged
    namespace: shop
  roleRef:
    apiGroup: rbac.authorization.k8s.io
    kind: ClusterRole
    name: system:openshift:scc:privileged
  subjects:
  - kind: ServiceAccount
    name: default
  ---
  apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  metadata:
    name: nonroot-v2
    namespace: shop
  roleRef:
    apiGroup: rbac.authorization.k8s.io
    kind: ClusterRole
    name: system:openshift:scc:nonroot-v2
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
          runAsUser: 1001
expect:
  changes:
    Deployment/shop/web:
      pods:
        outcome: complete
      podMutated:
        /metadata/annotations/openshift.io~1scc: nonroot-v2
        /spec/containers/0/securityContext/runAsNonRoot: true
  clean: true
---
about: privileged admits anything and adds nothing.
source: model-labelled from the main branches of OpenShift
after: |
  apiVersion: v1
  kind: Namespace
  metadata:
    name: shop
    annotations:
      openshift.io/sa.scc.uid-range: 5000-5999
      openshift.io/sa.scc.mcs: s0:c26,c15
  ---
  apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  metadata:
    name: privileged
    namespace: shop
  roleRef:
    apiGroup: rbac.authorization.k8s.io
    kind: ClusterRole
    name: system:openshift:scc:privileged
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
        hostNetwork: true
expect:
  changes:
    Deployment/shop/web:
      pods:
        outcome: complete
      podMutated:
        /metadata/annotations/openshift.io~1scc: privileged
        /spec/securityContext: null
  clean: true
---
about: restricted-v3 admits low ids in a user namespace.
source: model-labelled from the main branches of OpenShift
after: |
  apiVersion: v1
  kind: Namespace
  metadata:
    name: shop
    annotations:
      openshift.io/sa.scc.uid-range: 5000-5999
      openshift.io/sa.scc.mcs: s0:c26,c15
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
        hostUsers: false
        securityContext:
          runAsUser: 1001
expect:
  changes:
    Deployment/shop/web:
      pods:
        outcome: complete
      podMutated:
        /metadata/annotations/openshift.io~1scc: restricted-v3
        /spec/securityContext/fsGroup: 1000
  clean: true
---
about: required-scc passes over an SCC of higher priority.
source: model-labelled from the main branches of OpenShift
after: |
  apiVersion: v1
  kind: Namespace
  metadata:
    name: shop
    annotations:
      openshift.io/sa.scc.uid-range: 5000-5999
      openshift.io/sa.scc.mcs: s0:c26,c15
  ---
  apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  metadata:
    name: anyuid
    namespace: shop
  roleRef:
    apiGroup: rbac.authorization.k8s.io
    kind: ClusterRole
    name: system:openshift:scc:anyuid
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
        annotations:
          openshift.io/required-scc: restricted-v2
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
        /metadata/annotations/openshift.io~1scc: restricted-v2
  clean: true
---
about: A required SCC that is not granted refuses the pod.
source: model-labelled from the main branches of OpenShift
args:
- --complete
after: |
  apiVersion: v1
  kind: Namespace
  metadata:
    name: shop
    annotations:
      openshift.io/sa.scc.uid-range: 5000-5999
      openshift.io/sa.scc.mcs: s0:c26,c15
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
        annotations:
          openshift.io/required-scc: anyuid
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
  - openshift/scc-refused
---
about: An SCC grants itself to its users.
source: model-labelled from the main branches of OpenShift
after: |
  apiVersion: v1
  kind: Namespace
  metadata:
    name: shop
    annotations:
      openshift.io/sa.scc.uid-range: 5000-5999
      openshift.io/sa.scc.mcs: s0:c26,c15
  ---
  apiVersion: security.openshift.io/v1
  kind: SecurityContextConstraints
  metadata:
    name: fixed
  priority: 5
  runAsUser:
    type: MustRunAs
    uid: 77
  seLinuxContext:
    type: RunAsAny
  volumes:
  - secret
  users:
  - system:serviceaccount:shop:default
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
        /metadata/annotations/openshift.io~1scc: fixed
        /spec/containers/0/securityContext/runAsUser: 77
  clean: true
---
about: An SCC that is granted but kept elsewhere makes the pods unknown.
source: model-labelled from the main branches of OpenShift
after: |
  apiVersion: v1
  kind: Namespace
  metadata:
    name: shop
    annotations:
      openshift.io/sa.scc.uid-range: 5000-5999
      openshift.io/sa.scc.mcs: s0:c26,c15
  ---
  apiVersion: rbac.authorization.k8s.io/v1
  kind: Role
  metadata:
    name: use
    namespace: shop
  rules:
  - apiGroups:
    - security.openshift.io
    resources:
    - securitycontextconstraints
    verbs:
    - use
    resourceNames:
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
          runAsUser: 0
expect:
  changes:
    Deployment/shop/web:
      pods:
        outcome: unknown
  clean: true
---
about: Without --complete a grant may be kept elsewhere.
source: model-labelled from the main branches of OpenShift
after: |
  apiVersion: v1
  kind: Namespace
  metadata:
    name: shop
    annotations:
      openshift.io/sa.scc.uid-range: 5000-5999
      openshift.io/sa.scc.mcs: s0:c26,c15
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
          runAsUser: 0
expect:
  changes:
    Deployment/shop/web:
      pods:
        outcome: unknown
  findings:
  - openshift/scc-unverified
  clean: true
---
about: A rollout is blocked by the change that takes its grant away.
source: model-labelled from the main branches of OpenShift
before: |
  apiVersion: v1
  kind: Namespace
  metadata:
    name: shop
    annotations:
      openshift.io/sa.scc.uid-range: 5000-5999
      openshift.io/sa.scc.mcs: s0:c26,c15
  ---
  apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  metadata:
    name: anyuid
    namespace: shop
  roleRef:
    apiGroup: rbac.authorization.k8s.io
    kind: ClusterRole
    name: system:openshift:scc:anyuid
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
          runAsUser: 0
after: |
  apiVersion: v1
  kind: Namespace
  metadata:
    name: shop
    annotations:
      openshift.io/sa.scc.uid-range: 5000-5999
      openshift.io/sa.scc.mcs: s0:c26,c15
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
          image: web:2
        securityContext:
          runAsUser: 0
expect:
  changes:
    Deployment/shop/web:
      pods:
        outcome: blocked
  findings:
  - openshift/scc-refused
---
about: An unchanged workload that loses its grant gets a warning, even without the range.
source: model-labelled from the main branches of OpenShift
before: |
  apiVersion: route.openshift.io/v1
  kind: Route
  metadata:
    name: web
    namespace: shop
  spec:
    to:
      name: web
  ---
  apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  metadata:
    name: anyuid
    namespace: shop
  roleRef:
    apiGroup: rbac.authorization.k8s.io
    kind: ClusterRole
    name: system:openshift:scc:anyuid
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
          runAsUser: 0
after: |
  apiVersion: route.openshift.io/v1
  kind: Route
  metadata:
    name: web
    namespace: shop
  spec:
    to:
      name: web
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
          runAsUser: 0
expect:
  findings:
  - openshift/scc-refused
  clean: true
---
about: A bare Pod that fits nothing is unknown, since the applier has SCCs too.
source: model-labelled from the main branches of OpenShift
args:
- --complete
after: |
  apiVersion: v1
  kind: Namespace
  metadata:
    name: shop
    annotations:
      openshift.io/sa.scc.uid-range: 5000-5999
      openshift.io/sa.scc.mcs: s0:c26,c15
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
      securityContext:
        privileged: true
expect:
  changes:
    Pod/shop/web:
      verdict: unknown
  findings:
  - openshift/scc-unverified
---
about: Without the range nothing is patched, yet Pod Security sees what the SCC adds.
source: model-labelled from the main branches of OpenShift
after: |
  apiVersion: v1
  kind: Namespace
  metadata:
    name: shop
    labels:
      pod-security.kubernetes.io/enforce: restricted
  ---
  apiVersion: route.openshift.io/v1
  kind: Route
  metadata:
    name: web
    namespace: shop
  spec:
    to:
      name: web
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
        /metadata/annotations/openshift.io~1scc: null
        /spec/containers/0/securityContext: null
  clean: true
  findings:
  - pod-security/warned
---
about: kube-system is exempt.
source: model-labelled from the main branches of OpenShift
after: |
  apiVersion: route.openshift.io/v1
  kind: Route
  metadata:
    name: web
    namespace: shop
  spec:
    to:
      name: web
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: kube-system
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
  noFindings:
  - openshift/*
