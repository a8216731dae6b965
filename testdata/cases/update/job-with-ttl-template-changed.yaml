about: A Job that deletes itself may be gone by the time that its template changes.
source: model-labelled from Kubernetes v1.34, pkg/controller/ttlafterfinished
before: |
  apiVersion: batch/v1
  kind: Job
  metadata: {name: migrate}
  spec:
    ttlSecondsAfterFinished: 600
    template: {spec: {restartPolicy: Never, containers: [{name: migrate, image: "migrate:1"}]}}
after: |
  apiVersion: batch/v1
  kind: Job
  metadata: {name: migrate}
  spec:
    ttlSecondsAfterFinished: 600
    template: {spec: {restartPolicy: Never, containers: [{name: migrate, image: "migrate:2"}]}}
expect:
  changes:
    Job/default/migrate: {verdict: unknown}
  clean: true
  findings:
  - api/immutable-field
