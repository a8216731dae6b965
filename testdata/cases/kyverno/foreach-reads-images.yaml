about: A foreach judges each container by the parts of its image, in a CronJob too.
source: confirmed with Kyverno v1.19.0, pkg/engine/handlers/validation/validate_resource.go
after: |
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata: {name: policy}
  spec:
    validationFailureAction: Enforce
    rules:
    - name: rule
      match: {resources: {kinds: [Pod]}}
      validate:
        foreach:
        - list: request.object.spec.[initContainers, containers][]
          deny:
            conditions:
            - key: '{{ images.containers."{{ element.name }}".registry }}'
              operator: NotEquals
              value: ghcr.io
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec:
        containers: [{name: web, image: ghcr.io/acme/web}]
  ---
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: report, namespace: shop}
  spec:
    schedule: '@daily'
    jobTemplate:
      spec: {template: {spec: {restartPolicy: Never, containers: [{name: run, image: busybox}]}}}
expect:
  changes:
    Deployment/shop/web:
      verdict: admitted
    CronJob/shop/report:
      verdict: denied
  findings:
  - kyverno/violation
