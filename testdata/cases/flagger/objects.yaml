about: With nginx the Ingress is copied for the canary pods.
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
              name: web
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
  effects:
    create Ingress/shop/web-canary: {/spec/rules/0/http/paths/0/backend/service/name: web-canary}
  clean: true
---
about: Port discovery adds the other ports of the pods.
source: confirmed with Flagger v1.44.0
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
        - name: web
          image: shop/web:1
          ports:
          - {containerPort: 80}
          - {containerPort: 9090}
  ---
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web, namespace: shop}
  spec:
    provider: kubernetes
    targetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
    service: {name: front, port: 80, portDiscovery: true}
    analysis: {interval: 1m, threshold: 3, iterations: 5}
expect:
  effects:
    create Service/shop/front-canary: {/spec/ports/1/name: tcp-web-1, /spec/ports/1/port: 9090}
  changes:
    Deployment/shop/web:
      pods: {peak: 2, after: 1}
  clean: true
---
about: Another Service that selects the target loses its pods.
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
  apiVersion: v1
  kind: Service
  metadata: {name: metrics, namespace: shop}
  spec:
    selector: {app: web}
    ports:
    - {name: http, port: 80}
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
  apiVersion: v1
  kind: Service
  metadata: {name: metrics, namespace: shop}
  spec:
    selector: {app: web}
    ports:
    - {name: http, port: 80}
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
  findings: [lifecycle/service-without-pods]
---
about: A quota of Services refuses the third.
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
  apiVersion: v1
  kind: ResourceQuota
  metadata: {name: compute, namespace: shop}
  spec:
    hard: {services: '2'}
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
  apiVersion: v1
  kind: ResourceQuota
  metadata: {name: compute, namespace: shop}
  spec:
    hard: {services: '2'}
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
  findings: [quota/exceeded]
  noEffects: [update Deployment/shop/web]
---
about: With revertOnDeletion the target gets its pods and its Service back.
source: confirmed with Flagger v1.44.0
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
  kind: Service
  metadata: {name: web, namespace: shop}
  spec:
    selector: {app: web}
    ports:
    - {name: http, port: 80}
  ---
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web, namespace: shop}
  spec:
    provider: kubernetes
    targetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
    service: {port: 80}
    analysis: {interval: 1m, threshold: 3, iterations: 5}
    revertOnDeletion: true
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
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: shop}
  spec:
    selector: {app: web}
    ports:
    - {name: http, port: 80}
  ---
  apiVersion: v1
  kind: ResourceQuota
  metadata: {name: compute, namespace: shop}
  spec:
    hard: {pods: '9'}
expect:
  effects:
    update Deployment/shop/web: {/spec/replicas: 3}
    update Service/shop/web: {/spec/selector/app: web}
  quotas:
    shop/compute/pods: {peak: '6', after: '3'}
  quiet: true
---
about: A release brings the edited autoscaler to the primary.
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
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web, namespace: shop}
  spec:
    scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
    minReplicas: 2
    maxReplicas: 9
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
  effects:
    update HorizontalPodAutoscaler/shop/web-primary: {/spec/maxReplicas: 9}
  changes:
    Deployment/shop/web:
      pods: {before: 2, peak: 5, after: 2}
  quiet: true
---
about: Any apply of replicas starts pods without traffic.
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
after: |
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
    annotations: {team: a}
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
expect:
  changes:
    Deployment/shop/web:
      verdict: admitted
      pods: {newRevision: false, before: 2, after: 4}
  findings: [rollout/drift]
---
about: The primary's autoscaler stays when the Canary stops naming one.
source: model-labelled from Flagger v1.44.0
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
    replicas: 1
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
  changes:
    Deployment/shop/web:
      verdict: admitted
      pods: {before: 2, after: 2}
  clean: true
