about: A mistyped image is corrected, but the StatefulSet waits for the pod that can never become ready instead of replacing it.
source: confirmed on Kubernetes v1.34.3
before: |
  apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    name: db
    namespace: shop
  spec:
    replicas: 2
    serviceName: db
    selector:
      matchLabels:
        app: db
    template:
      metadata:
        labels:
          app: db
      spec:
        containers:
        - name: db
          image: registry.example.com/shop/db:1.l
live: |
  apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    name: db
    namespace: shop
    uid: 5b0e7c1e-0000-4000-8000-000000000001
    generation: 2
  spec:
    replicas: 2
    serviceName: db
    selector:
      matchLabels:
        app: db
    template:
      metadata:
        labels:
          app: db
      spec:
        containers:
        - name: db
          image: registry.example.com/shop/db:1.l
  status:
    observedGeneration: 2
    replicas: 2
    readyReplicas: 1
    availableReplicas: 1
    currentReplicas: 1
    updatedReplicas: 1
    currentRevision: db-6d4f8b7c9
    updateRevision: db-7f5c9d8b6
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: db-0
    namespace: shop
    labels:
      app: db
      controller-revision-hash: db-6d4f8b7c9
    ownerReferences:
    - apiVersion: apps/v1
      kind: StatefulSet
      name: db
      uid: 5b0e7c1e-0000-4000-8000-000000000001
      controller: true
  spec:
    containers:
    - name: db
      image: registry.example.com/shop/db:1.0
  status:
    phase: Running
    conditions:
    - type: Ready
      status: 'True'
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: db-1
    namespace: shop
    labels:
      app: db
      controller-revision-hash: db-7f5c9d8b6
    ownerReferences:
    - apiVersion: apps/v1
      kind: StatefulSet
      name: db
      uid: 5b0e7c1e-0000-4000-8000-000000000001
      controller: true
  spec:
    containers:
    - name: db
      image: registry.example.com/shop/db:1.l
  status:
    phase: Pending
    conditions:
    - type: Ready
      status: 'False'
after: |
  apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    name: db
    namespace: shop
  spec:
    replicas: 2
    serviceName: db
    selector:
      matchLabels:
        app: db
    template:
      metadata:
        labels:
          app: db
      spec:
        containers:
        - name: db
          image: registry.example.com/shop/db:1.1
expect:
  changes:
    StatefulSet/shop/db:
      verdict: admitted
      warned: true
  findings:
  - pods/waits-for-unready-pod
