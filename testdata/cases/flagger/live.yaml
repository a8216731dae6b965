about: A further template starts the analysis again.
source: model-labelled from Flagger v1.44.0
before: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: web, image: 'shop/web:2'}
  ---
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web, namespace: shop}
  spec:
    provider: kubernetes
    targetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
    service: {port: 80}
    analysis: {interval: 1m, threshold: 3, iterations: 5}
live: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 2
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: web, image: 'shop/web:2'}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web-primary
    namespace: shop
    ownerReferences:
    - {apiVersion: flagger.app/v1beta1, kind: Canary, name: web, uid: u, controller: true}
  spec:
    replicas: 2
    selector:
      matchLabels: {app: web-primary}
    template:
      metadata:
        labels: {app: web-primary}
      spec:
        containers:
        - {name: web, image: 'shop/web:1'}
  ---
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web, namespace: shop}
  spec:
    provider: kubernetes
    targetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
    service: {port: 80}
    analysis: {interval: 1m, threshold: 3, iterations: 5}
  status: {phase: Progressing}
after: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: web, image: 'shop/web:3'}
  ---
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web, namespace: shop}
  spec:
    provider: kubernetes
    targetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
    service: {port: 80}
    analysis: {interval: 1m, threshold: 3, iterations: 5}
expect:
  changes:
    Deployment/shop/web:
      verdict: admitted
      pods: {outcome: held}
  findings: [rollout/restarted]
---
about: The template that the primary has starts nothing.
source: model-labelled from Flagger v1.44.0
before: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: web, image: 'shop/web:2'}
  ---
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web, namespace: shop}
  spec:
    provider: kubernetes
    targetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
    service: {port: 80}
    analysis: {interval: 1m, threshold: 3, iterations: 5}
live: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 0
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: web, image: 'shop/web:2'}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web-primary
    namespace: shop
    ownerReferences:
    - {apiVersion: flagger.app/v1beta1, kind: Canary, name: web, uid: u, controller: true}
  spec:
    replicas: 2
    selector:
      matchLabels: {app: web-primary}
    template:
      metadata:
        labels: {app: web-primary}
      spec:
        containers:
        - {name: web, image: 'shop/web:1'}
  ---
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web, namespace: shop}
  spec:
    provider: kubernetes
    targetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
    service: {port: 80}
    analysis: {interval: 1m, threshold: 3, iterations: 5}
  status: {phase: Failed}
after: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: web, image: 'shop/web:1'}
  ---
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web, namespace: shop}
  spec:
    provider: kubernetes
    targetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
    service: {port: 80}
    analysis: {interval: 1m, threshold: 3, iterations: 5}
expect:
  changes:
    Deployment/shop/web:
      verdict: admitted
      pods: {outcome: complete, after: 2}
  noFindings: [rollout/gated]
  noEffects: [update Deployment/shop/web-primary, create Service/shop/web]
---
about: The end of a suspension starts the release that waited.
source: model-labelled from Flagger v1.44.0
before: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: web, image: 'shop/web:2'}
  ---
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web, namespace: shop}
  spec:
    provider: kubernetes
    targetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
    service: {port: 80}
    analysis: {interval: 1m, threshold: 3, iterations: 5}
    suspend: true
live: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 0
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: web, image: 'shop/web:2'}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web-primary
    namespace: shop
    ownerReferences:
    - {apiVersion: flagger.app/v1beta1, kind: Canary, name: web, uid: u, controller: true}
  spec:
    replicas: 2
    selector:
      matchLabels: {app: web-primary}
    template:
      metadata:
        labels: {app: web-primary}
      spec:
        containers:
        - {name: web, image: 'shop/web:1'}
  ---
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web, namespace: shop}
  spec:
    provider: kubernetes
    targetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
    service: {port: 80}
    analysis: {interval: 1m, threshold: 3, iterations: 5}
    suspend: true
  status: {phase: Succeeded}
after: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: web, image: 'shop/web:2'}
  ---
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web, namespace: shop}
  spec:
    provider: kubernetes
    targetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
    service: {port: 80}
    analysis: {interval: 1m, threshold: 3, iterations: 5}
expect:
  findings: [rollout/gated]
  effects:
    update Deployment/shop/web-primary: {/spec/template/spec/containers/0/image: 'shop/web:2'}
