about: A claim template must be named as a volume is, and hides a volume of its name.
source: recorded from Kubernetes v1.34.3
args:
- --complete
after: |
  apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    name: db
    namespace: shop
  spec:
    replicas: 0
    selector:
      matchLabels:
        app: db
    template:
      metadata:
        labels:
          app: db
      spec:
        containers:
        - name: web
          image: web:1
    volumeClaimTemplates:
    - metadata:
        name: Data_1
      spec:
        accessModes:
        - ReadWriteOnce
        resources:
          requests:
            storage: 1Gi
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    name: cache
    namespace: shop
  spec:
    replicas: 0
    selector:
      matchLabels:
        app: cache
    template:
      metadata:
        labels:
          app: cache
      spec:
        volumes:
        - name: data
          nfs: {}
        containers:
        - name: web
          image: web:1
    volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes:
        - ReadWriteOnce
        resources:
          requests:
            storage: 1Gi
expect:
  changes:
    StatefulSet/shop/db:
      action: create
      verdict: denied
      said: 'The StatefulSet "db" is invalid: spec.template.spec.volumes[0].name: Invalid value: "Data_1": a lowercase RFC 1123 label must consist of lower case alphanumeric characters or ''-'', and must start and end with an alphanumeric character (e.g. ''my-name'',  or ''123-abc'', regex used for validation is ''[a-z0-9]([-a-z0-9]*[a-z0-9])?'')'
    StatefulSet/shop/cache:
      action: create
      verdict: admitted
      pods:
        outcome: complete
        before: 0
        after: 0
  findings:
  - api/invalid-name
