about: A Deployment names a ServiceAccount that exists but is in no input, which is no fault.
source: 'model-labelled from the design of preadmit: what is in no input is not missing'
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
        serviceAccountName: deployer
        containers:
        - name: web
          image: registry.example.com/shop/web:1.0
expect:
  changes:
    Deployment/shop/web:
      verdict: admitted
      pods:
        outcome: complete
  noFindings:
  - pods/missing-service-account
  clean: true
