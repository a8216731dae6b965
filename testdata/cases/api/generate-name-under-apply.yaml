about: kubectl apply refuses a manifest that has generateName and no name.
source: confirmed on Kubernetes v1.34.3, client-side and server-side
after: |
  apiVersion: batch/v1
  kind: Job
  metadata:
    generateName: migrate-
    namespace: shop
  spec:
    template:
      spec:
        restartPolicy: Never
        containers:
        - name: migrate
          image: registry.example.com/shop/migrate:1.0
expect:
  changes:
    Job/shop/migrate-:
      verdict: denied
  findings:
  - apply/generated-name
