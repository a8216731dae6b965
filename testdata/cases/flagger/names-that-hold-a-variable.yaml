about: A Canary's Service has a name that only the cluster knows.
source: model-labelled
args: [--all]
commits:
- cl/k.yaml: |
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      name: app
      namespace: flux-system
    spec:
      interval: 1m
      path: ./app
      postBuild:
        substituteFrom:
        - kind: Secret
          name: vars
      prune: true
      sourceRef:
        kind: GitRepository
        name: flux-system
  app/a.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: shop
    spec:
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - image: a:1
            name: c
            resources:
              requests:
                cpu: '1'
    ---
    apiVersion: flagger.app/v1beta1
    kind: Canary
    metadata:
      name: c
      namespace: shop
    spec:
      analysis:
        interval: 1m
        stepWeight: 10
        threshold: 5
      service:
        name: ${SVC}
        port: 80
      targetRef:
        apiVersion: apps/v1
        kind: Deployment
        name: web
expect:
  clean: true
---
about: A Canary's target has a name that only the cluster knows.
source: model-labelled
args: [--all]
commits:
- cl/k.yaml: |
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      name: app
      namespace: flux-system
    spec:
      interval: 1m
      path: ./app
      postBuild:
        substituteFrom:
        - kind: Secret
          name: vars
      prune: true
      sourceRef:
        kind: GitRepository
        name: flux-system
  app/a.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: shop
    spec:
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - image: a:1
            name: c
            resources:
              requests:
                cpu: '1'
    ---
    apiVersion: flagger.app/v1beta1
    kind: Canary
    metadata:
      name: c
      namespace: shop
    spec:
      analysis:
        interval: 1m
        stepWeight: 10
        threshold: 5
      service:
        port: 80
      targetRef:
        apiVersion: apps/v1
        kind: Deployment
        name: ${APP}
expect:
  clean: true
---
about: A ScaledObject's autoscaler has a name that only the cluster knows.
source: model-labelled
args: [--all]
commits:
- cl/k.yaml: |
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      name: app
      namespace: flux-system
    spec:
      interval: 1m
      path: ./app
      postBuild:
        substituteFrom:
        - kind: Secret
          name: vars
      prune: true
      sourceRef:
        kind: GitRepository
        name: flux-system
  app/a.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: shop
    spec:
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - image: a:1
            name: c
            resources:
              requests:
                cpu: '1'
    ---
    apiVersion: keda.sh/v1alpha1
    kind: ScaledObject
    metadata:
      name: s
      namespace: shop
    spec:
      advanced:
        horizontalPodAutoscalerConfig:
          name: ${APP}-hpa
      scaleTargetRef:
        name: web
      triggers:
      - metadata:
          query: up
        type: prometheus
expect:
  clean: true
