about: An autoscaler names a Deployment where the workload of that name is a StatefulSet.
source: model-labelled from Kubernetes 1.34
before: |
  apiVersion: v1
  kind: Service
  metadata:
    name: worker
    namespace: shop
  spec:
    clusterIP: None
    selector:
      app: worker
    ports:
    - name: http
      port: 80
      targetPort: 8080
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    name: worker
    namespace: shop
  spec:
    serviceName: worker
    selector:
      matchLabels:
        app: worker
    template:
      metadata:
        labels:
          app: worker
      spec:
        containers:
        - name: worker
          image: registry.example.com/shop/worker:1.0
          resources:
            requests:
              cpu: 100m
after: |
  apiVersion: v1
  kind: Service
  metadata:
    name: worker
    namespace: shop
  spec:
    clusterIP: None
    selector:
      app: worker
    ports:
    - name: http
      port: 80
      targetPort: 8080
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    name: worker
    namespace: shop
  spec:
    serviceName: worker
    selector:
      matchLabels:
        app: worker
    template:
      metadata:
        labels:
          app: worker
      spec:
        containers:
        - name: worker
          image: registry.example.com/shop/worker:1.0
          resources:
            requests:
              cpu: 100m
  ---
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata:
    name: worker
    namespace: shop
  spec:
    scaleTargetRef:
      apiVersion: apps/v1
      kind: Deployment
      name: worker
    minReplicas: 2
    maxReplicas: 4
    metrics:
    - type: Resource
      resource:
        name: cpu
        target:
          type: Utilization
          averageUtilization: 70
expect:
  flagged:
  - after.yaml
  findings:
  - reference/mistaken
