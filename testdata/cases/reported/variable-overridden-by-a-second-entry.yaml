about: A variable that comes from a Secret is overridden by a second, literal entry, and the merge folds both into one.
source: recorded from Kubernetes v1.34.3
args:
- --complete
before: |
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
        containers:
        - name: web
          image: registry.example.com/shop/web:1.0
          env:
          - name: TOKEN
            valueFrom:
              secretKeyRef:
                name: web
                key: token
          - name: MODE
            value: live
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
        containers:
        - name: web
          image: registry.example.com/shop/web:1.0
          env:
          - name: TOKEN
            valueFrom:
              secretKeyRef:
                name: web
                key: token
          - name: MODE
            value: live
          - name: TOKEN
            value: none
expect:
  changes:
    Deployment/shop/web:
      action: update
      verdict: denied
      said: 'The Deployment "web" is invalid: spec.template.spec.containers[0].env[0].valueFrom: Invalid value: "": may not be specified when `value` is not empty'
  findings:
  - api/conflicting-fields
  - apply/lost-edit
