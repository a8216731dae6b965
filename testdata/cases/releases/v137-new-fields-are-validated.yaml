about: The fields that 1.35 to 1.37 turn on have rules of their own.
source: recorded from Kubernetes v1.37.3
args:
- --complete
- --kube-version
- '1.37'
after: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: long-certificate, namespace: shop}
  spec:
    selector:
      matchLabels: {a: b}
    template:
      metadata:
        labels: {a: b}
      spec:
        containers:
        - {name: web, image: 'x:1'}
        volumes:
        - name: v
          projected:
            sources:
            - podCertificate: {signerName: example.com/web, keyType: ED25519, keyPath: key, maxExpirationSeconds: 9000000}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: same-path, namespace: shop}
  spec:
    selector:
      matchLabels: {a: b}
    template:
      metadata:
        labels: {a: b}
      spec:
        containers:
        - {name: web, image: 'x:1'}
        volumes:
        - name: v
          projected:
            sources:
            - podCertificate: {signerName: example.com/web, keyType: ED25519, keyPath: key, certificateChainPath: key}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: plain-annotation, namespace: shop}
  spec:
    selector:
      matchLabels: {a: b}
    template:
      metadata:
        labels: {a: b}
      spec:
        containers:
        - {name: web, image: 'x:1'}
        volumes:
        - name: v
          projected:
            sources:
            - podCertificate:
                signerName: example.com/web
                keyType: ED25519
                keyPath: key
                userAnnotations: {use: web}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: env-from-secret, namespace: shop}
  spec:
    selector:
      matchLabels: {a: b}
    template:
      metadata:
        labels: {a: b}
      spec:
        containers:
        - name: web
          image: x:1
          env:
          - name: A
            valueFrom:
              fileKeyRef: {volumeName: v, path: a, key: A}
        volumes:
        - name: v
          secret: {secretName: a}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: host-network, namespace: shop}
  spec:
    selector:
      matchLabels: {a: b}
    template:
      metadata:
        labels: {a: b}
      spec:
        containers:
        - {name: web, image: 'x:1'}
        hostnameOverride: web
        hostNetwork: true
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: rules-alone, namespace: shop}
  spec:
    selector:
      matchLabels: {a: b}
    template:
      metadata:
        labels: {a: b}
      spec:
        containers:
        - name: web
          image: x:1
          restartPolicyRules:
          - action: Restart
            exitCodes:
              operator: In
              values: [1]
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: restart-all, namespace: shop}
  spec:
    selector:
      matchLabels: {a: b}
    template:
      metadata:
        labels: {a: b}
      spec:
        containers:
        - name: web
          image: x:1
          restartPolicy: Never
          restartPolicyRules:
          - action: RestartAllContainers
            exitCodes:
              operator: In
              values: [1]
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: mount-option, namespace: shop}
  spec:
    selector:
      matchLabels: {a: b}
    template:
      metadata:
        labels: {a: b}
      spec:
        containers:
        - {name: web, image: 'x:1'}
        securityContext: {seLinuxChangePolicy: MountOption}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: init-resize, namespace: shop}
  spec:
    selector:
      matchLabels: {a: b}
    template:
      metadata:
        labels: {a: b}
      spec:
        containers:
        - {name: web, image: 'x:1'}
        initContainers:
        - name: i
          image: i:1
          resizePolicy:
          - {resourceName: cpu, restartPolicy: RestartContainer}
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: none-unavailable, namespace: shop}
  spec:
    selector:
      matchLabels: {a: b}
    template:
      metadata:
        labels: {a: b}
      spec:
        containers:
        - {name: web, image: 'x:1'}
    updateStrategy:
      rollingUpdate: {maxUnavailable: 0}
expect:
  changes:
    Deployment/shop/long-certificate:
      action: create
      verdict: denied
      said: 'The Deployment "long-certificate" is invalid: spec.template.spec.volumes[0].projected.sources[0].podCertificate.maxExpirationSeconds: Invalid value: 9000000: if provided, maxExpirationSeconds must be <= 7862400'
    Deployment/shop/same-path:
      action: create
      verdict: denied
      said: 'The Deployment "same-path" is invalid: spec.template.spec.volumes[0].projected: Invalid value: "key": conflicting duplicate paths'
    Deployment/shop/plain-annotation:
      action: create
      verdict: denied
      said: 'The Deployment "plain-annotation" is invalid: spec.template.spec.volumes[0].projected.sources[0].podCertificate.userAnnotations: Invalid value: "use": must be a domain-prefixed key (such as "acme.io/foo")'
    Deployment/shop/env-from-secret:
      action: create
      verdict: denied
      said: 'The Deployment "env-from-secret" is invalid: spec.template.spec.containers[0].env[0].valueFrom.fileKeyRef.volumeName: Invalid value: "v": referenced volume must be of type emptyDir'
    Deployment/shop/host-network:
      action: create
      verdict: denied
      said: 'The Deployment "host-network" is invalid: spec.template.spec.hostnameOverride: Forbidden: may not be specified when hostNetwork is true'
    Deployment/shop/rules-alone:
      action: create
      verdict: denied
      said: 'The Deployment "rules-alone" is invalid: spec.template.spec.containers[0].restartPolicy: Required value: must specify restartPolicy when restart rules are used'
    Deployment/shop/restart-all:
      action: create
      verdict: admitted
      pods:
        outcome: complete
        before: 0
        after: 1
    Deployment/shop/mount-option:
      action: create
      verdict: admitted
      pods:
        outcome: complete
        before: 0
        after: 1
    Deployment/shop/init-resize:
      action: create
      verdict: denied
      said: 'The Deployment "init-resize" is invalid: spec.template.spec.initContainers[0].resizePolicy[0].restartPolicy: Invalid value: "RestartContainer": must not be set to ''RestartContainer'' for non-sidecar initContainers'
    StatefulSet/shop/none-unavailable:
      action: create
      verdict: denied
      said: 'The StatefulSet "none-unavailable" is invalid: spec.updateStrategy.rollingUpdate.maxUnavailable: Invalid value: 0: cannot be 0'
  findings:
  - api/duplicate-entry
  - api/forbidden-field
  - api/invalid-name
  - api/invalid-value
  - api/out-of-range
  - api/required-field
  - api/unsupported-value
  - lifecycle/selectors-overlap
