about: A Job cannot give up its own selector.
source: recorded from Kubernetes v1.34.3
args:
- --complete
before: |
  apiVersion: batch/v1
  kind: Job
  metadata:
    name: migrate
    namespace: shop
  spec:
    suspend: true
    manualSelector: true
    selector:
      matchLabels:
        app: web
    template:
      metadata:
        labels:
          app: web
      spec:
        restartPolicy: Never
        containers:
        - name: web
          image: web:1
after: |
  apiVersion: batch/v1
  kind: Job
  metadata:
    name: migrate
    namespace: shop
  spec:
    suspend: true
    manualSelector: false
    selector:
      matchLabels:
        app: web
    template:
      metadata:
        labels:
          app: web
      spec:
        restartPolicy: Never
        containers:
        - name: web
          image: web:1
expect:
  changes:
    Job/shop/migrate:
      action: update
      verdict: denied
      said: 'The Job "migrate" is invalid:  * spec.template.metadata.labels[controller-uid]: Required value: must be ''c04ed361-f0bf-49c7-82af-e6f2ead6dc69'' * spec.template.metadata.labels[job-name]: Required value: must be ''migrate'' * spec.selector: Invalid value: {"matchLabels":{"app":"web"}}: `selector` not auto-generated'
  findings:
  - api/immutable-field
