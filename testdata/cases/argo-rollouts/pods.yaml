about: A Deployment becomes a Rollout, and its Service keeps its pods.
source: confirmed with Argo Rollouts v1.9.1
before: |
  apiVersion: apps/v1
  kind: Deployment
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
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: shop}
  spec:
    selector: {app: web}
    ports:
    - {name: http, port: 80}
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
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: shop}
  spec:
    selector: {app: web}
    ports:
    - {name: http, port: 80}
expect:
  changes:
    Rollout/shop/web:
      verdict: admitted
      pods: {outcome: complete, after: 4}
  clean: true
  noFindings: [lifecycle/service-without-pods]
---
about: Weights that rise by no more than maxUnavailable never surge.
source: confirmed with Argo Rollouts v1.9.1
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
        - {name: web, image: 'shop/web:1'}
    strategy:
      canary:
        steps:
        - {setWeight: 25}
        - {setWeight: 50}
        - {setWeight: 75}
  ---
  apiVersion: v1
  kind: ResourceQuota
  metadata: {name: compute, namespace: shop}
  spec:
    hard: {pods: '4'}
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
        - {setWeight: 50}
        - {setWeight: 75}
  ---
  apiVersion: v1
  kind: ResourceQuota
  metadata: {name: compute, namespace: shop}
  spec:
    hard: {pods: '4'}
expect:
  changes:
    Rollout/shop/web:
      verdict: admitted
      pods: {outcome: held, peak: 4}
  clean: true
---
about: Without steps, a full quota stops it as it does a Deployment.
source: confirmed with Argo Rollouts v1.9.1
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
        - {name: web, image: 'shop/web:1'}
    strategy:
      canary: {maxSurge: 1, maxUnavailable: 0}
  ---
  apiVersion: v1
  kind: ResourceQuota
  metadata: {name: compute, namespace: shop}
  spec:
    hard: {pods: '4'}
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
      canary: {maxSurge: 1, maxUnavailable: 0}
  ---
  apiVersion: v1
  kind: ResourceQuota
  metadata: {name: compute, namespace: shop}
  spec:
    hard: {pods: '4'}
expect:
  changes:
    Rollout/shop/web:
      verdict: admitted
      pods: {outcome: blocked, after: 4}
  findings: [quota/rollout-blocked]
---
about: A weight may fall again.
source: confirmed with Argo Rollouts v1.9.1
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
        - {name: web, image: 'shop/web:1'}
    strategy:
      canary:
        steps:
        - {setWeight: 75}
        - pause: {}
        - {setWeight: 25}
        - pause: {}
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
        - {setWeight: 75}
        - pause: {}
        - {setWeight: 25}
        - pause: {}
expect:
  changes:
    Rollout/shop/web:
      verdict: admitted
      pods: {outcome: held, peak: 5, after: 4}
  clean: true
---
about: minPodsPerReplicaSet is the count at rest where it is above replicas.
source: confirmed with Argo Rollouts v1.9.1
before: |
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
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
    strategy:
      canary:
        stableService: web
        canaryService: web-next
        trafficRouting:
          nginx: {stableIngress: web}
        minPodsPerReplicaSet: 3
        steps:
        - {setWeight: 10}
        - pause: {}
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
  kind: Service
  metadata: {name: web-next, namespace: shop}
  spec:
    selector: {app: web}
    ports:
    - {name: http, port: 80}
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
after: |
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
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
    strategy:
      canary:
        stableService: web
        canaryService: web-next
        trafficRouting:
          nginx: {stableIngress: web}
        minPodsPerReplicaSet: 3
        steps:
        - {setWeight: 10}
        - pause: {}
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
  kind: Service
  metadata: {name: web-next, namespace: shop}
  spec:
    selector: {app: web}
    ports:
    - {name: http, port: 80}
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
expect:
  changes:
    Rollout/shop/web:
      verdict: admitted
      pods: {before: 3, peak: 5, after: 3}
  clean: true
---
about: For nginx the controller makes a second Ingress.
source: confirmed with Argo Rollouts v1.9.1
before: |
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: shop}
  spec:
    selector: {app: web}
    ports:
    - {name: http, port: 80}
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: web-next, namespace: shop}
  spec:
    selector: {app: web}
    ports:
    - {name: http, port: 80}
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
        stableService: web
        canaryService: web-next
        trafficRouting:
          nginx: {stableIngress: web}
        steps:
        - {setWeight: 10}
        - pause: {}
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
  kind: Service
  metadata: {name: web-next, namespace: shop}
  spec:
    selector: {app: web}
    ports:
    - {name: http, port: 80}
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
expect:
  effects:
    create Ingress/shop/web-web-canary: {/spec/rules/0/http/paths/0/backend/service/name: web-next}
  clean: true
---
about: An autoscaler raises a Rollout that gives no replicas.
source: confirmed with Argo Rollouts v1.9.1
after: |
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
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
          resources:
            requests: {cpu: 100m}
    strategy:
      canary:
        steps:
        - {setWeight: 50}
        - pause: {}
  ---
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web, namespace: shop}
  spec:
    scaleTargetRef: {apiVersion: argoproj.io/v1alpha1, kind: Rollout, name: web}
    minReplicas: 3
    maxReplicas: 5
expect:
  changes:
    Rollout/shop/web:
      verdict: admitted
      pods: {after: 3}
  clean: true
---
about: A paused canary does not scale.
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
        - {name: web, image: 'shop/web:1'}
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
    replicas: 6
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
    paused: true
expect:
  changes:
    Rollout/shop/web:
      verdict: admitted
      pods: {outcome: held, after: 4}
  findings: [rollout/strategy-paused]
---
about: A paused blue-green release starts its preview.
source: confirmed with Argo Rollouts v1.9.1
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
        - {name: web, image: 'shop/web:1'}
    strategy:
      blueGreen: {activeService: web, previewReplicaCount: 1}
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: shop}
  spec:
    selector: {app: web}
    ports:
    - {name: http, port: 80}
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
      blueGreen: {activeService: web, previewReplicaCount: 1}
    paused: true
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: shop}
  spec:
    selector: {app: web}
    ports:
    - {name: http, port: 80}
expect:
  changes:
    Rollout/shop/web:
      verdict: admitted
      pods: {outcome: held, after: 5}
  findings: [rollout/strategy-paused]
---
about: A Service that misses the Rollout's pods by a slip is told so.
source: confirmed with Argo Rollouts v1.9.1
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
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: shop}
  spec:
    selector: {app: wbe}
    ports:
    - {name: http, port: 80}
expect:
  findings: [reference/selects-nothing]
---
about: A release that also scales down peaks at the old count.
source: confirmed with Argo Rollouts v1.9.1
before: |
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 7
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
expect:
  changes:
    Rollout/shop/web:
      verdict: admitted
      pods: {before: 7, peak: 7, after: 4}
  clean: true
