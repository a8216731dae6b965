about: A default profile reaches the field, and docker/default allows runtime/default.
source: model-labelled from Kubernetes v1.24.3, the PodSecurityPolicy plugin
args:
- --kube-version
- '1.24'
after: |
  apiVersion: policy/v1beta1
  kind: PodSecurityPolicy
  metadata:
    name: baseline
    annotations:
      seccomp.security.alpha.kubernetes.io/defaultProfileName: runtime/default
      seccomp.security.alpha.kubernetes.io/allowedProfileNames: docker/default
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
expect:
  changes:
    Deployment/shop/web:
      pods:
        outcome: complete
      podMutated:
        /spec/securityContext/seccompProfile/type: RuntimeDefault
  clean: true
  findings:
  - api/deprecated
---
about: A list of profiles refuses a pod that is left with none.
source: model-labelled from Kubernetes v1.24.3, the PodSecurityPolicy plugin
args:
- --kube-version
- '1.24'
after: |
  apiVersion: policy/v1beta1
  kind: PodSecurityPolicy
  metadata:
    name: baseline
    annotations:
      seccomp.security.alpha.kubernetes.io/allowedProfileNames: runtime/default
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
expect:
  changes:
    Deployment/shop/web:
      pods:
        outcome: blocked
  findings:
  - api/deprecated
  - psp/refused
---
about: Every policy changes a pod that has only the seccomp field, so names decide.
source: model-labelled from Kubernetes v1.24.3, the PodSecurityPolicy plugin
args:
- --kube-version
- '1.24'
after: |
  apiVersion: policy/v1beta1
  kind: PodSecurityPolicy
  metadata:
    name: a
    annotations:
      seccomp.security.alpha.kubernetes.io/allowedProfileNames: '*'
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
    readOnlyRootFilesystem: true
  ---
  apiVersion: policy/v1beta1
  kind: PodSecurityPolicy
  metadata:
    name: b
    annotations:
      seccomp.security.alpha.kubernetes.io/allowedProfileNames: '*'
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
        securityContext:
          seccompProfile:
            type: RuntimeDefault
expect:
  changes:
    Deployment/shop/web:
      pods:
        outcome: complete
      podMutated:
        /metadata/annotations/kubernetes.io~1psp: a
  clean: true
  findings:
  - api/deprecated
---
about: Each container gets the default AppArmor profile.
source: model-labelled from Kubernetes v1.24.3, the PodSecurityPolicy plugin
args:
- --kube-version
- '1.24'
after: |
  apiVersion: policy/v1beta1
  kind: PodSecurityPolicy
  metadata:
    name: baseline
    annotations:
      apparmor.security.beta.kubernetes.io/defaultProfileName: runtime/default
      apparmor.security.beta.kubernetes.io/allowedProfileNames: runtime/default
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
expect:
  changes:
    Deployment/shop/web:
      pods:
        outcome: complete
      podMutated:
        /metadata/annotations/container.apparmor.security.beta.kubernetes.io~1web: runtime/default
  clean: true
  findings:
  - api/deprecated
---
about: Default capabilities leave out those that the container drops, and both lists are sorted.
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
    defaultAddCapabilities:
    - SETUID
    - CHOWN
    - KILL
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
          securityContext:
            capabilities:
              drop:
              - MKNOD
              - KILL
expect:
  changes:
    Deployment/shop/web:
      pods:
        outcome: complete
      podMutated:
        /spec/containers/0/securityContext/capabilities/drop:
        - KILL
        - MKNOD
        /spec/containers/0/securityContext/capabilities/add:
        - CHOWN
        - SETUID
  clean: true
  findings:
  - api/deprecated
---
about: Under hostNetwork every port is a host port.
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
    hostNetwork: true
    hostPorts:
    - min: 80
      max: 90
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
          ports:
          - containerPort: 8080
        hostNetwork: true
expect:
  changes:
    Deployment/shop/web:
      pods:
        outcome: blocked
  findings:
  - api/deprecated
  - psp/refused
---
about: A privileged container that is denied escalation is invalid.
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
    privileged: true
    allowPrivilegeEscalation: false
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
          securityContext:
            privileged: true
expect:
  changes:
    Deployment/shop/web:
      pods:
        outcome: blocked
  findings:
  - api/deprecated
  - api/unsupported-value
---
about: A read-only prefix refuses a writable mount.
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
    - '*'
    allowedHostPaths:
    - pathPrefix: /var
      readOnly: true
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
          volumeMounts:
          - name: v
            mountPath: /v
        volumes:
        - name: v
          hostPath:
            path: /var/log/web
expect:
  changes:
    Deployment/shop/web:
      pods:
        outcome: blocked
  findings:
  - api/deprecated
  - psp/refused
---
about: A writable prefix wins over a read-only one.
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
    - '*'
    allowedHostPaths:
    - pathPrefix: /var
      readOnly: true
    - pathPrefix: /var/log/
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
          volumeMounts:
          - name: v
            mountPath: /v
        volumes:
        - name: v
          hostPath:
            path: /var/log/web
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
about: An unsafe sysctl is refused.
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
          sysctls:
          - name: net.core.somaxconn
            value: '1'
expect:
  changes:
    Deployment/shop/web:
      pods:
        outcome: blocked
  findings:
  - api/deprecated
  - psp/refused
---
about: A star allows the sysctls under a prefix.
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
    allowedUnsafeSysctls:
    - net.core.*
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
        securityContext:
          sysctls:
          - name: net.core.somaxconn
            value: '1'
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
about: SELinux categories match in any order.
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
      rule: MustRunAs
      seLinuxOptions:
        level: s0:c1,c2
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
          securityContext:
            seLinuxOptions:
              level: s0:c2,c1
expect:
  changes:
    Deployment/shop/web:
      pods:
        outcome: complete
      podMutated:
        /spec/securityContext/seLinuxOptions/level: s0:c1,c2
  clean: true
  findings:
  - api/deprecated
---
about: runAsUser has no MayRunAs.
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
      rule: MayRunAs
      ranges:
      - min: 1
        max: 2
    seLinux:
      rule: RunAsAny
    fsGroup:
      rule: RunAsAny
    supplementalGroups:
      rule: RunAsAny
    volumes:
    - secret
expect:
  changes:
    PodSecurityPolicy/baseline:
      verdict: denied
  findings:
  - api/deprecated
  - api/unsupported-value
