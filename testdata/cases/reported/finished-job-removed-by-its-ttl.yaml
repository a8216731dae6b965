about: A Job that removes itself as soon as it finishes gets a new image; nothing is left for the new one to conflict with.
source: confirmed on Kubernetes v1.34.3 with the TTL controller, once the Job had finished
before: |
  apiVersion: batch/v1
  kind: Job
  metadata:
    name: migrate
    namespace: shop
  spec:
    ttlSecondsAfterFinished: 0
    template:
      spec:
        restartPolicy: Never
        containers:
        - name: migrate
          image: registry.example.com/shop/migrate:1.0
after: |
  apiVersion: batch/v1
  kind: Job
  metadata:
    name: migrate
    namespace: shop
  spec:
    ttlSecondsAfterFinished: 0
    template:
      spec:
        restartPolicy: Never
        containers:
        - name: migrate
          image: registry.example.com/shop/migrate:1.1
expect:
  clean: true
  findings:
  - api/immutable-field
