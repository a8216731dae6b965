about: A strategy is needed.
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
    strategy: {}
expect:
  changes:
    Rollout/shop/web:
      verdict: admitted
      pods: {outcome: blocked, after: 0}
  findings: [rollout/invalid-spec]
---
about: A step does one thing.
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
        - setWeight: 20
          pause: {}
expect:
  changes:
    Rollout/shop/web:
      verdict: admitted
      pods: {outcome: blocked, after: 0}
  findings: [rollout/invalid-spec]
---
about: A pause that is null leaves the step empty.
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
        - {pause: null}
expect:
  changes:
    Rollout/shop/web:
      verdict: admitted
      pods: {outcome: blocked, after: 0}
  findings: [rollout/invalid-spec]
---
about: maxSurge and maxUnavailable are both 0.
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
      canary: {maxSurge: 0%, maxUnavailable: 0}
expect:
  changes:
    Rollout/shop/web:
      verdict: admitted
      pods: {outcome: blocked, after: 0}
  findings: [rollout/invalid-spec]
---
about: The deadline must be above minReadySeconds.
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
    minReadySeconds: 600
expect:
  changes:
    Rollout/shop/web:
      verdict: admitted
      pods: {outcome: blocked, after: 0}
  findings: [rollout/invalid-spec]
---
about: One Service cannot be both active and preview.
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
      blueGreen: {activeService: web, previewService: web}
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
      pods: {outcome: blocked, after: 0}
  findings: [rollout/invalid-spec]
---
about: nginx needs both Services.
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
        stableService: web
        trafficRouting:
          nginx: {stableIngress: web}
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: shop}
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
      pods: {outcome: blocked, after: 0}
  findings: [rollout/invalid-spec]
---
about: dynamicStableScale allows no delay.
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
        stableService: web
        canaryService: web-next
        trafficRouting:
          nginx: {stableIngress: web}
        dynamicStableScale: true
        scaleDownDelaySeconds: 10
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
      pods: {outcome: blocked, after: 0}
  findings: [rollout/invalid-spec]
---
about: The route lacks the canary host.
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
        stableService: web
        canaryService: web-next
        trafficRouting:
          istio:
            virtualService: {name: web}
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
  apiVersion: networking.istio.io/v1alpha3
  kind: VirtualService
  metadata: {name: web, namespace: shop}
  spec:
    hosts: [web]
    http:
    - name: main
      route:
      - destination: {host: web}
        weight: 100
expect:
  changes:
    Rollout/shop/web:
      verdict: admitted
      pods: {outcome: blocked, after: 0}
  findings: [rollout/invalid-spec]
---
about: Of several routes, one must be named.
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
        stableService: web
        canaryService: web-next
        trafficRouting:
          istio:
            virtualService: {name: web}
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
  apiVersion: networking.istio.io/v1alpha3
  kind: VirtualService
  metadata: {name: web, namespace: shop}
  spec:
    hosts: [web]
    http:
    - name: a
      route:
      - destination: {host: web}
        weight: 100
      - destination: {host: web-next}
        weight: 0
    - name: b
      route:
      - destination: {host: web}
        weight: 100
expect:
  changes:
    Rollout/shop/web:
      verdict: admitted
      pods: {outcome: blocked, after: 0}
  findings: [rollout/invalid-spec]
---
about: A header route must be a managed one.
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
        stableService: web
        canaryService: web-next
        trafficRouting:
          istio:
            virtualService: {name: web}
        steps:
        - setHeaderRoute: {name: beta}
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
  apiVersion: networking.istio.io/v1alpha3
  kind: VirtualService
  metadata: {name: web, namespace: shop}
  spec:
    hosts: [web]
    http:
    - name: a
      route:
      - destination: {host: web}
        weight: 100
      - destination: {host: web-next}
        weight: 0
expect:
  changes:
    Rollout/shop/web:
      verdict: admitted
      pods: {outcome: blocked, after: 0}
  findings: [rollout/invalid-spec]
---
about: A host is read up to its first dot.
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
        stableService: web
        canaryService: web-next
        trafficRouting:
          istio:
            virtualService: {name: web}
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
  apiVersion: networking.istio.io/v1alpha3
  kind: VirtualService
  metadata: {name: web, namespace: shop}
  spec:
    hosts: [web]
    http:
    - name: a
      route:
      - destination: {host: web.shop}
        weight: 100
      - destination: {host: web-next.shop.svc.cluster.local}
        weight: 0
expect:
  changes:
    Rollout/shop/web:
      verdict: admitted
      pods: {outcome: complete}
  clean: true
---
about: A count from an argument that the template gives no value counts as endless.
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
        - analysis:
            templates:
            - {templateName: check}
            args:
            - {name: rounds, value: '3'}
  ---
  apiVersion: argoproj.io/v1alpha1
  kind: AnalysisTemplate
  metadata: {name: check, namespace: shop}
  spec:
    args:
    - {name: rounds}
    metrics:
    - name: up
      interval: 1m
      count: '{{args.rounds}}'
      provider:
        web: {url: 'http://127.0.0.1:1/'}
expect:
  changes:
    Rollout/shop/web:
      verdict: admitted
      pods: {outcome: blocked, after: 0}
  findings: [rollout/invalid-spec]
---
about: An edit of the template breaks an unchanged Rollout.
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
        - analysis:
            templates:
            - {templateName: check}
            args:
            - {name: rounds, value: '3'}
  ---
  apiVersion: argoproj.io/v1alpha1
  kind: AnalysisTemplate
  metadata: {name: check, namespace: shop}
  spec:
    args: []
    metrics:
    - name: up
      interval: 1m
      count: 3
      provider:
        web: {url: 'http://127.0.0.1:1/'}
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
        - analysis:
            templates:
            - {templateName: check}
            args:
            - {name: rounds, value: '3'}
  ---
  apiVersion: argoproj.io/v1alpha1
  kind: AnalysisTemplate
  metadata: {name: check, namespace: shop}
  spec:
    args: []
    metrics:
    - name: up
      interval: 1m
      provider:
        web: {url: 'http://127.0.0.1:1/'}
expect:
  findings: [rollout/invalid-spec]
---
about: A second Rollout cannot take the Service of the first.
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
      blueGreen: {activeService: web}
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
      blueGreen: {activeService: web}
  ---
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: a-second, namespace: shop}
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
      blueGreen: {activeService: web}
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
    Rollout/shop/a-second:
      pods: {outcome: blocked}
  findings: [rollout/invalid-spec, lifecycle/selectors-overlap]
---
about: A misspelled field is denied with no CRD among the inputs.
source: confirmed with Argo Rollouts v1.9.1
args: [--complete]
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
        - {setWieght: 20}
expect:
  changes:
    Rollout/shop/web: {verdict: denied}
  findings: [api/unknown-field]
