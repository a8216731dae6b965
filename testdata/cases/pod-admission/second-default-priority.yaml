about: Only one PriorityClass can be the global default.
source: recorded from Kubernetes v1.34.3
args:
- --complete
before: |
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    name: normal
  value: 10
  globalDefault: true
after: |
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    name: normal
  value: 10
  globalDefault: true
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    name: batch
  value: 10
  globalDefault: true
expect:
  changes:
    PriorityClass/batch:
      action: create
      verdict: denied
      said: 'Error from server (Forbidden): error when creating "STDIN": priorityclasses.scheduling.k8s.io "batch" is forbidden: PriorityClass normal is already marked as default. Only one default can exist'
  findings:
  - admission/second-default-priority
