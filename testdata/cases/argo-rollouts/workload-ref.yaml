about: With onsuccess the Deployment goes to 0 once the Rollout is healthy.
source: confirmed with Argo Rollouts v1.9.1
before: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 3
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: web, image: 'shop/web:1'}
  ---
  apiVersion: v1
  kind: ResourceQuota
  metadata: {name: compute, namespace: shop}
  spec:
    hard: {pods: '9'}
after: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 3
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: web, image: 'shop/web:1'}
  ---
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 4
    workloadRef: {apiVersion: apps/v1, kind: Deployment, name: web, scaleDown: onsuccess}
    strategy:
      canary:
        steps:
        - {setWeight: 50}
        - pause: {}
  ---
  apiVersion: v1
  kind: ResourceQuota
  metadata: {name: compute, namespace: shop}
  spec:
    hard: {pods: '9'}
expect:
  effects:
    update Deployment/shop/web: {/spec/replicas: 0}
  quotas:
    shop/compute/pods: {peak: '7', after: '4'}
  findings: [rollout/drift]
---
about: With onsuccess the quota must allow the pods of both.
source: confirmed with Argo Rollouts v1.9.1
before: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 3
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: web, image: 'shop/web:1'}
  ---
  apiVersion: v1
  kind: ResourceQuota
  metadata: {name: compute, namespace: shop}
  spec:
    hard: {pods: '5'}
after: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 3
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: web, image: 'shop/web:1'}
  ---
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 4
    workloadRef: {apiVersion: apps/v1, kind: Deployment, name: web, scaleDown: onsuccess}
    strategy:
      canary:
        steps:
        - {setWeight: 50}
        - pause: {}
  ---
  apiVersion: v1
  kind: ResourceQuota
  metadata: {name: compute, namespace: shop}
  spec:
    hard: {pods: '5'}
expect:
  changes:
    Rollout/shop/web:
      verdict: admitted
      pods: {outcome: blocked, after: 2}
  findings: [rollout/drift, quota/rollout-blocked]
---
about: Progressively, one pod to spare is enough.
source: confirmed with Argo Rollouts v1.9.1
before: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 3
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: web, image: 'shop/web:1'}
  ---
  apiVersion: v1
  kind: ResourceQuota
  metadata: {name: compute, namespace: shop}
  spec:
    hard: {pods: '5'}
after: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 3
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: web, image: 'shop/web:1'}
  ---
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 4
    workloadRef: {apiVersion: apps/v1, kind: Deployment, name: web, scaleDown: progressively}
    strategy:
      canary:
        steps:
        - {setWeight: 50}
        - pause: {}
  ---
  apiVersion: v1
  kind: ResourceQuota
  metadata: {name: compute, namespace: shop}
  spec:
    hard: {pods: '5'}
expect:
  changes:
    Rollout/shop/web:
      verdict: admitted
      pods: {outcome: complete, after: 4}
  clean: true
  findings: [rollout/drift]
---
about: The Deployment is removed from under its Rollout.
source: confirmed with Argo Rollouts v1.9.1
before: |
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
        - {name: web, image: 'shop/web:1'}
  ---
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 4
    workloadRef: {apiVersion: apps/v1, kind: Deployment, name: web}
    strategy:
      canary:
        steps:
        - {setWeight: 50}
        - pause: {}
after: |
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 4
    workloadRef: {apiVersion: apps/v1, kind: Deployment, name: web}
    strategy:
      canary:
        steps:
        - {setWeight: 50}
        - pause: {}
expect:
  findings: [rollout/invalid-spec]
---
about: A template that is in no input leaves the pods unknown.
source: model-labelled from Argo Rollouts v1.9.1
after: |
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 4
    workloadRef: {apiVersion: apps/v1, kind: Deployment, name: web}
    strategy:
      canary:
        steps:
        - {setWeight: 50}
        - pause: {}
expect:
  changes:
    Rollout/shop/web:
      verdict: admitted
      pods: {outcome: unknown}
  findings: [rollout/dangling-ref]
---
about: onsuccess never acts together with an analysis after promotion.
source: confirmed with Argo Rollouts v1.9.1
before: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: web, image: 'shop/web:1'}
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: shop}
  spec:
    selector: {app: web}
    ports:
    - {name: http, port: 80}
  ---
  apiVersion: argoproj.io/v1alpha1
  kind: AnalysisTemplate
  metadata: {name: check, namespace: shop}
  spec:
    args: []
    metrics:
    - name: up
      provider:
        web: {url: 'http://127.0.0.1:1/'}
after: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: web, image: 'shop/web:1'}
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: shop}
  spec:
    selector: {app: web}
    ports:
    - {name: http, port: 80}
  ---
  apiVersion: argoproj.io/v1alpha1
  kind: AnalysisTemplate
  metadata: {name: check, namespace: shop}
  spec:
    args: []
    metrics:
    - name: up
      provider:
        web: {url: 'http://127.0.0.1:1/'}
  ---
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 2
    workloadRef: {apiVersion: apps/v1, kind: Deployment, name: web, scaleDown: onsuccess}
    strategy:
      blueGreen:
        activeService: web
        postPromotionAnalysis:
          templates:
          - {templateName: check}
expect:
  noEffects: [update Deployment/shop/web]
  findings: [rollout/workload-still-runs]
