missing-service-account:
  level: error
  summary: A pod names a ServiceAccount that does not exist
  reason: >-
    The account must exist even where no token is mounted. One that is merely in no input is assumed
    to exist, except under --complete.
  fix: >-
    Add the ServiceAccount, or name one that exists.
  example:
    args: [--complete]
    after: |
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web}
      spec:
        replicas: 2
        selector:
          matchLabels: {app: web}
        template:
          metadata:
            labels: {app: web}
          spec:
            containers:
            - {name: web, image: 'web:1'}
            serviceAccountName: web

missing-class:
  level: error
  summary: A pod names a PriorityClass or RuntimeClass that does not exist
  reason: >-
    Admission copies values from the class into each pod. One that is merely in no input is assumed
    to exist, except under --complete.
  fix: >-
    Add the class, or name one that exists.
  example:
    args: [--complete]
    after: |
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web}
      spec:
        replicas: 2
        selector:
          matchLabels: {app: web}
        template:
          metadata:
            labels: {app: web}
          spec:
            containers:
            - {name: web, image: 'web:1'}
            priorityClassName: high

class-mismatch:
  level: error
  summary: A pod contradicts its PriorityClass or RuntimeClass
  reason: >-
    priority, preemptionPolicy and overhead come from the class, and its nodeSelector is merged in.
    A pod that gives other values is refused.
  fix: >-
    Leave the field out, and name a class that sets it.
  example:
    args: [--complete]
    after: |
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web}
      spec:
        replicas: 2
        selector:
          matchLabels: {app: web}
        template:
          metadata:
            labels: {app: web}
          spec:
            containers:
            - {name: web, image: 'web:1'}
            priority: 100

next-pod-refused:
  level: warning
  summary: A change of policy will refuse a running workload's next pod
  reason: >-
    Admission is not retroactive, so nothing breaks today. The next restart, eviction or rollout
    then finds that no pod can be made.
  fix: >-
    Make the workload comply in the same change, or leave the policy as it was.
  example:
    before: |
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web}
      spec:
        replicas: 2
        selector:
          matchLabels: {app: web}
        template:
          metadata:
            labels: {app: web}
          spec:
            containers:
            - {name: web, image: 'web:1'}
    after: |
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web}
      spec:
        replicas: 2
        selector:
          matchLabels: {app: web}
        template:
          metadata:
            labels: {app: web}
          spec:
            containers:
            - {name: web, image: 'web:1'}
      ---
      apiVersion: v1
      kind: ResourceQuota
      metadata: {name: compute}
      spec:
        hard: {requests.cpu: '2'}

invalid-image:
  level: error
  summary: An image reference is malformed
  reason: >-
    The API server takes any text for an image. The kubelet refuses it with InvalidImageName.
  fix: >-
    Correct the reference. A tag has no `+` or `:`, and a name has no capital letter.
  example:
    after: |
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web}
      spec:
        selector:
          matchLabels: {app: web}
        template:
          metadata:
            labels: {app: web}
          spec:
            containers:
            - name: web
              image: 'example.com/web::1'

runs-as-root:
  level: error
  summary: A container has user 0 and runAsNonRoot
  reason: >-
    The kubelet refuses to start it. Each of the two settings is the container's, or else the pod's.
  fix: >-
    Give it another runAsUser, or set runAsNonRoot to false for this container.
  example:
    after: |
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web}
      spec:
        selector:
          matchLabels: {app: web}
        template:
          metadata:
            labels: {app: web}
          spec:
            containers:
            - name: web
              image: 'web:1'
              securityContext: {runAsNonRoot: true, runAsUser: 0}

probe-port-missing:
  level: error
  summary: A readiness or startup probe names a port that its container lacks
  reason: >-
    The kubelet cannot run the probe, so the pod never becomes ready.
  fix: >-
    Name one of the container's own ports, or give the number.
  example:
    after: |
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web}
      spec:
        selector:
          matchLabels: {app: web}
        template:
          metadata:
            labels: {app: web}
          spec:
            containers:
            - name: web
              image: 'web:1'
              readinessProbe: {httpGet: {port: http}}

probe-never-runs:
  level: warning
  summary: A liveness probe names a port that its container lacks
  reason: >-
    The kubelet cannot run the probe and ignores it, so the container is not watched.
  fix: >-
    Name one of the container's own ports, or give the number.
  example:
    after: |
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web}
      spec:
        selector:
          matchLabels: {app: web}
        template:
          metadata:
            labels: {app: web}
          spec:
            containers:
            - name: web
              image: 'web:1'
              livenessProbe: {httpGet: {port: http}}
