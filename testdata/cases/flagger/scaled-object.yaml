about: The primary gets a copy of the ScaledObject, and the target's is paused.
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
        - {name: web, image: 'shop/web:1'}
  ---
  apiVersion: keda.sh/v1alpha1
  kind: ScaledObject
  metadata: {name: web, namespace: shop}
  spec:
    scaleTargetRef: {name: web}
    triggers:
    - type: cron
      metadata: {timezone: UTC, start: 0 0 1 1 *, end: 59 23 31 12 *, desiredReplicas: '1'}
    minReplicaCount: 2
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
  apiVersion: keda.sh/v1alpha1
  kind: ScaledObject
  metadata: {name: web, namespace: shop}
  spec:
    scaleTargetRef: {name: web}
    triggers:
    - type: cron
      metadata: {timezone: UTC, start: 0 0 1 1 *, end: 59 23 31 12 *, desiredReplicas: '1'}
    minReplicaCount: 2
  ---
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: web, namespace: shop}
  spec:
    provider: kubernetes
    targetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
    service: {port: 80}
    analysis: {interval: 1m, threshold: 3, iterations: 5}
    autoscalerRef: {apiVersion: keda.sh/v1alpha1, kind: ScaledObject, name: web}
expect:
  effects:
    create ScaledObject/shop/web-primary: {/spec/scaleTargetRef/name: web-primary}
    create HorizontalPodAutoscaler/shop/keda-hpa-web-primary: {/spec/minReplicas: 2}
    delete HorizontalPodAutoscaler/shop/keda-hpa-web: {}
    update Deployment/shop/web: {/spec/replicas: 0}
  quiet: true
