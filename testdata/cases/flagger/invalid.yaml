about: The selector has none of the labels that Flagger knows.
source: confirmed with Flagger v1.44.0
after: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    selector:
      matchLabels: {tier: web}
    template:
      metadata:
        labels: {tier: web}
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
  findings: [rollout/invalid-spec]
  noEffects: [create Deployment/shop/web-primary]
---
about: The Ingress has no rule for the Service.
source: confirmed with Flagger v1.44.0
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
        - {name: web, image: 'shop/web:1'}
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
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: web, namespace: shop}
  spec:
    rules:
    - http:
        paths:
        - path: /
          pathType: Prefix
          backend:
            service:
              name: other
              port: {number: 80}
  ---
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web, namespace: shop}
  spec:
    provider: nginx
    targetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
    service: {port: 80}
    analysis: {interval: 1m, threshold: 3, iterations: 5}
    ingressRef: {apiVersion: networking.k8s.io/v1, kind: Ingress, name: web}
expect:
  findings: [rollout/invalid-spec]
---
about: The target is removed, and the primary runs on.
source: confirmed with Flagger v1.44.0
before: |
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
  ---
  apiVersion: v1
  kind: ResourceQuota
  metadata: {name: compute, namespace: shop}
  spec:
    hard: {pods: '9'}
after: |
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web, namespace: shop}
  spec:
    provider: kubernetes
    targetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
    service: {port: 80}
    analysis: {interval: 1m, threshold: 3, iterations: 5}
  ---
  apiVersion: v1
  kind: ResourceQuota
  metadata: {name: compute, namespace: shop}
  spec:
    hard: {pods: '9'}
expect:
  findings: [rollout/invalid-spec]
  quotas:
    shop/compute/pods: {after: '2'}
---
about: Without its autoscaler a release does not start.
source: confirmed with Flagger v1.44.0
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
        - {name: web, image: 'shop/web:1'}
  ---
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web, namespace: shop}
  spec:
    scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
    minReplicas: 2
    maxReplicas: 5
  ---
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web, namespace: shop}
  spec:
    provider: kubernetes
    targetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
    service: {port: 80}
    analysis: {interval: 1m, threshold: 3, iterations: 5}
    autoscalerRef: {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, name: web}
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
    autoscalerRef: {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, name: web}
expect:
  changes:
    Deployment/shop/web:
      verdict: admitted
      pods: {outcome: blocked}
  findings: [rollout/invalid-spec]
---
about: An analysis has iterations or a weight, not both.
source: confirmed with Flagger v1.44.0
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
        - {name: web, image: 'shop/web:1'}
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
    analysis: {interval: 1m, threshold: 3, iterations: 5, stepWeight: 10}
expect:
  changes:
    Canary/shop/web: {verdict: denied}
  findings: [crd/invalid-value]
