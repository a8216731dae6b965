about: A third template starts the release again.
source: model-labelled from Argo Rollouts v1.9.1
before: |
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 4
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: web, image: 'shop/web:2'}
    strategy:
      canary:
        steps:
        - {setWeight: 50}
        - pause: {}
live: |
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 4
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: web, image: 'shop/web:2'}
    strategy:
      canary:
        steps:
        - {setWeight: 50}
        - pause: {}
  status: {stableRS: h1, currentPodHash: h2}
  ---
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-h1
    namespace: shop
    labels: {rollouts-pod-template-hash: h1}
    creationTimestamp: '2026-03-01T09:00:00Z'
    ownerReferences:
    - {apiVersion: argoproj.io/v1alpha1, kind: Rollout, name: web, uid: u, controller: true}
  spec:
    replicas: 2
    selector:
      matchLabels: {app: web, rollouts-pod-template-hash: h1}
    template:
      metadata:
        labels: {app: web, rollouts-pod-template-hash: h1}
      spec:
        containers:
        - {name: web, image: 'shop/web:1'}
  ---
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-h2
    namespace: shop
    labels: {rollouts-pod-template-hash: h2}
    creationTimestamp: '2026-03-02T09:00:00Z'
    ownerReferences:
    - {apiVersion: argoproj.io/v1alpha1, kind: Rollout, name: web, uid: u, controller: true}
  spec:
    replicas: 2
    selector:
      matchLabels: {app: web, rollouts-pod-template-hash: h2}
    template:
      metadata:
        labels: {app: web, rollouts-pod-template-hash: h2}
      spec:
        containers:
        - {name: web, image: 'shop/web:2'}
after: |
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 4
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: web, image: 'shop/web:3'}
    strategy:
      canary:
        steps:
        - {setWeight: 50}
        - pause: {}
expect:
  changes:
    Rollout/shop/web:
      verdict: admitted
      pods: {outcome: held}
  findings: [rollout/restarted]
---
about: Edited steps start the release again.
source: model-labelled from Argo Rollouts v1.9.1
before: |
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 4
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: web, image: 'shop/web:2'}
    strategy:
      canary:
        steps:
        - {setWeight: 50}
        - pause: {}
live: |
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 4
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: web, image: 'shop/web:2'}
    strategy:
      canary:
        steps:
        - {setWeight: 50}
        - pause: {}
  status: {stableRS: h1, currentPodHash: h2}
  ---
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-h1
    namespace: shop
    labels: {rollouts-pod-template-hash: h1}
    creationTimestamp: '2026-03-01T09:00:00Z'
    ownerReferences:
    - {apiVersion: argoproj.io/v1alpha1, kind: Rollout, name: web, uid: u, controller: true}
  spec:
    replicas: 2
    selector:
      matchLabels: {app: web, rollouts-pod-template-hash: h1}
    template:
      metadata:
        labels: {app: web, rollouts-pod-template-hash: h1}
      spec:
        containers:
        - {name: web, image: 'shop/web:1'}
  ---
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-h2
    namespace: shop
    labels: {rollouts-pod-template-hash: h2}
    creationTimestamp: '2026-03-02T09:00:00Z'
    ownerReferences:
    - {apiVersion: argoproj.io/v1alpha1, kind: Rollout, name: web, uid: u, controller: true}
  spec:
    replicas: 2
    selector:
      matchLabels: {app: web, rollouts-pod-template-hash: h2}
    template:
      metadata:
        labels: {app: web, rollouts-pod-template-hash: h2}
      spec:
        containers:
        - {name: web, image: 'shop/web:2'}
after: |
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 4
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: web, image: 'shop/web:2'}
    strategy:
      canary:
        steps:
        - {setWeight: 25}
        - pause: {}
expect:
  changes:
    Rollout/shop/web:
      verdict: admitted
      pods: {outcome: held, newRevision: false}
  findings: [rollout/restarted]
---
about: A new count lets the release go on.
source: model-labelled from Argo Rollouts v1.9.1
before: |
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 4
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: web, image: 'shop/web:2'}
    strategy:
      canary:
        steps:
        - {setWeight: 50}
        - pause: {}
live: |
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 4
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: web, image: 'shop/web:2'}
    strategy:
      canary:
        steps:
        - {setWeight: 50}
        - pause: {}
  status: {stableRS: h1, currentPodHash: h2}
  ---
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-h1
    namespace: shop
    labels: {rollouts-pod-template-hash: h1}
    creationTimestamp: '2026-03-01T09:00:00Z'
    ownerReferences:
    - {apiVersion: argoproj.io/v1alpha1, kind: Rollout, name: web, uid: u, controller: true}
  spec:
    replicas: 2
    selector:
      matchLabels: {app: web, rollouts-pod-template-hash: h1}
    template:
      metadata:
        labels: {app: web, rollouts-pod-template-hash: h1}
      spec:
        containers:
        - {name: web, image: 'shop/web:1'}
  ---
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-h2
    namespace: shop
    labels: {rollouts-pod-template-hash: h2}
    creationTimestamp: '2026-03-02T09:00:00Z'
    ownerReferences:
    - {apiVersion: argoproj.io/v1alpha1, kind: Rollout, name: web, uid: u, controller: true}
  spec:
    replicas: 2
    selector:
      matchLabels: {app: web, rollouts-pod-template-hash: h2}
    template:
      metadata:
        labels: {app: web, rollouts-pod-template-hash: h2}
      spec:
        containers:
        - {name: web, image: 'shop/web:2'}
after: |
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 6
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: web, image: 'shop/web:2'}
    strategy:
      canary:
        steps:
        - {setWeight: 50}
        - pause: {}
expect:
  changes:
    Rollout/shop/web:
      verdict: admitted
      pods: {outcome: held, after: 6}
  findings: [rollout/in-progress]
---
about: A template within the rollback window skips the steps.
source: model-labelled from Argo Rollouts v1.9.1
before: |
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 4
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: web, image: 'shop/web:3'}
    strategy:
      canary:
        steps:
        - {setWeight: 50}
        - pause: {}
    rollbackWindow: {revisions: 1}
live: |
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 4
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: web, image: 'shop/web:3'}
    strategy:
      canary:
        steps:
        - {setWeight: 50}
        - pause: {}
    rollbackWindow: {revisions: 1}
  status: {stableRS: h3, currentPodHash: h3}
  ---
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-h1
    namespace: shop
    labels: {rollouts-pod-template-hash: h1}
    creationTimestamp: '2026-03-01T09:00:00Z'
    ownerReferences:
    - {apiVersion: argoproj.io/v1alpha1, kind: Rollout, name: web, uid: u, controller: true}
  spec:
    replicas: 0
    selector:
      matchLabels: {app: web, rollouts-pod-template-hash: h1}
    template:
      metadata:
        labels: {app: web, rollouts-pod-template-hash: h1}
      spec:
        containers:
        - {name: web, image: 'shop/web:1'}
  ---
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-h2
    namespace: shop
    labels: {rollouts-pod-template-hash: h2}
    creationTimestamp: '2026-03-02T09:00:00Z'
    ownerReferences:
    - {apiVersion: argoproj.io/v1alpha1, kind: Rollout, name: web, uid: u, controller: true}
  spec:
    replicas: 0
    selector:
      matchLabels: {app: web, rollouts-pod-template-hash: h2}
    template:
      metadata:
        labels: {app: web, rollouts-pod-template-hash: h2}
      spec:
        containers:
        - {name: web, image: 'shop/web:2'}
  ---
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-h3
    namespace: shop
    labels: {rollouts-pod-template-hash: h3}
    creationTimestamp: '2026-03-03T09:00:00Z'
    ownerReferences:
    - {apiVersion: argoproj.io/v1alpha1, kind: Rollout, name: web, uid: u, controller: true}
  spec:
    replicas: 4
    selector:
      matchLabels: {app: web, rollouts-pod-template-hash: h3}
    template:
      metadata:
        labels: {app: web, rollouts-pod-template-hash: h3}
      spec:
        containers:
        - {name: web, image: 'shop/web:3'}
after: |
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 4
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: web, image: 'shop/web:2'}
    strategy:
      canary:
        steps:
        - {setWeight: 50}
        - pause: {}
    rollbackWindow: {revisions: 1}
expect:
  changes:
    Rollout/shop/web:
      verdict: admitted
      pods: {outcome: complete}
  findings: [rollout/rollback]
---
about: One beyond the window takes them.
source: model-labelled from Argo Rollouts v1.9.1
before: |
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 4
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: web, image: 'shop/web:3'}
    strategy:
      canary:
        steps:
        - {setWeight: 50}
        - pause: {}
    rollbackWindow: {revisions: 1}
live: |
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 4
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: web, image: 'shop/web:3'}
    strategy:
      canary:
        steps:
        - {setWeight: 50}
        - pause: {}
    rollbackWindow: {revisions: 1}
  status: {stableRS: h3, currentPodHash: h3}
  ---
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-h1
    namespace: shop
    labels: {rollouts-pod-template-hash: h1}
    creationTimestamp: '2026-03-01T09:00:00Z'
    ownerReferences:
    - {apiVersion: argoproj.io/v1alpha1, kind: Rollout, name: web, uid: u, controller: true}
  spec:
    replicas: 0
    selector:
      matchLabels: {app: web, rollouts-pod-template-hash: h1}
    template:
      metadata:
        labels: {app: web, rollouts-pod-template-hash: h1}
      spec:
        containers:
        - {name: web, image: 'shop/web:1'}
  ---
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-h2
    namespace: shop
    labels: {rollouts-pod-template-hash: h2}
    creationTimestamp: '2026-03-02T09:00:00Z'
    ownerReferences:
    - {apiVersion: argoproj.io/v1alpha1, kind: Rollout, name: web, uid: u, controller: true}
  spec:
    replicas: 0
    selector:
      matchLabels: {app: web, rollouts-pod-template-hash: h2}
    template:
      metadata:
        labels: {app: web, rollouts-pod-template-hash: h2}
      spec:
        containers:
        - {name: web, image: 'shop/web:2'}
  ---
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-h3
    namespace: shop
    labels: {rollouts-pod-template-hash: h3}
    creationTimestamp: '2026-03-03T09:00:00Z'
    ownerReferences:
    - {apiVersion: argoproj.io/v1alpha1, kind: Rollout, name: web, uid: u, controller: true}
  spec:
    replicas: 4
    selector:
      matchLabels: {app: web, rollouts-pod-template-hash: h3}
    template:
      metadata:
        labels: {app: web, rollouts-pod-template-hash: h3}
      spec:
        containers:
        - {name: web, image: 'shop/web:3'}
after: |
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 4
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: web, image: 'shop/web:1'}
    strategy:
      canary:
        steps:
        - {setWeight: 50}
        - pause: {}
    rollbackWindow: {revisions: 1}
expect:
  changes:
    Rollout/shop/web:
      verdict: admitted
      pods: {outcome: held}
  findings: [rollout/gated]
  noFindings: [rollout/rollback]
