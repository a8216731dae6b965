about: A denied update still shows what it tried.
source: model-labelled from interface.md
before: |
  apiVersion: batch/v1
  kind: Job
  metadata: {name: migrate, namespace: shop}
  spec:
    template:
      spec:
        restartPolicy: Never
        containers:
        - name: main
          image: registry.example.com/migrate:1.0
after: |
  apiVersion: batch/v1
  kind: Job
  metadata: {name: migrate, namespace: shop}
  spec:
    template:
      spec:
        restartPolicy: Never
        containers:
        - name: main
          image: registry.example.com/migrate:1.1
expect:
  changes:
    Job/shop/migrate:
      action: update
      verdict: denied
      diff:
        /spec/template/spec/containers/0/image:
        - registry.example.com/migrate:1.0
        - registry.example.com/migrate:1.1
  findings:
  - api/immutable-field
