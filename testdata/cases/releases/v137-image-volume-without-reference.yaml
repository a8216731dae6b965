about: A pod template must name the image of its volume.
source: confirmed on Kubernetes v1.37.3; rule ids model-labelled
args:
- --kube-version
- '1.37'
after: |
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: web
    template:
      metadata:
        labels:
          app: web
      spec:
        volumes:
        - name: model
          image:
            pullPolicy: Always
        containers:
        - name: web
          image: shop/web:1.4.0
          volumeMounts:
          - name: model
            mountPath: /model
expect:
  changes:
    Deployment/shop/web:
      verdict: denied
  findings:
  - api/required-field
