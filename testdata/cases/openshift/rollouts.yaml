about: With maxUnavailable alone there is no surge, so only the deployer needs room.
source: model-labelled from the main branches of OpenShift
before: |
  apiVersion: v1
  kind: ResourceQuota
  metadata:
    name: q
    namespace: shop
  spec:
    hard:
      pods: 3
  ---
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 2
    strategy:
      type: Rolling
      rollingParams:
        maxUnavailable: 1
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: web:1
after: |
  apiVersion: v1
  kind: ResourceQuota
  metadata:
    name: q
    namespace: shop
  spec:
    hard:
      pods: 3
  ---
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 2
    strategy:
      type: Rolling
      rollingParams:
        maxUnavailable: 1
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: web:2
expect:
  changes:
    DeploymentConfig/shop/web:
      pods:
        outcome: complete
        peak: 2
  quotas:
    shop/q/pods:
      peak: '3'
---
about: With maxUnavailable 0 alone the surge is 25%.
source: model-labelled from the main branches of OpenShift
before: |
  apiVersion: v1
  kind: ResourceQuota
  metadata:
    name: q
    namespace: shop
  spec:
    hard:
      pods: 3
  ---
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 2
    strategy:
      type: Rolling
      rollingParams:
        maxUnavailable: 0
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: web:1
after: |
  apiVersion: v1
  kind: ResourceQuota
  metadata:
    name: q
    namespace: shop
  spec:
    hard:
      pods: 3
  ---
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 2
    strategy:
      type: Rolling
      rollingParams:
        maxUnavailable: 0
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: web:2
expect:
  changes:
    DeploymentConfig/shop/web:
      pods:
        outcome: blocked
        after: 2
  findings:
  - openshift/rollout-fails
---
about: The deployer has a deadline, so a NotTerminating quota does not count it.
source: model-labelled from the main branches of OpenShift
before: |
  apiVersion: v1
  kind: ResourceQuota
  metadata:
    name: q
    namespace: shop
  spec:
    hard:
      pods: 3
    scopes:
    - NotTerminating
  ---
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 2
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: web:1
after: |
  apiVersion: v1
  kind: ResourceQuota
  metadata:
    name: q
    namespace: shop
  spec:
    hard:
      pods: 3
    scopes:
    - NotTerminating
  ---
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 2
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: web:2
expect:
  changes:
    DeploymentConfig/shop/web:
      pods:
        outcome: complete
---
about: A refused ReplicationController fails the rollout.
source: model-labelled from the main branches of OpenShift
before: |
  apiVersion: v1
  kind: ResourceQuota
  metadata:
    name: q
    namespace: shop
  spec:
    hard:
      replicationcontrollers: 1
  ---
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 2
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: web:1
after: |
  apiVersion: v1
  kind: ResourceQuota
  metadata:
    name: q
    namespace: shop
  spec:
    hard:
      replicationcontrollers: 1
  ---
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 2
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: web:2
expect:
  changes:
    DeploymentConfig/shop/web:
      pods:
        outcome: blocked
        after: 2
  findings:
  - openshift/rollout-fails
---
about: A finished deployer stays in count/pods alone.
source: model-labelled from the main branches of OpenShift
after: |
  apiVersion: v1
  kind: ResourceQuota
  metadata:
    name: q
    namespace: shop
  spec:
    hard:
      pods: 9
      count/pods: 9
  ---
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 2
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: web:1
expect:
  quotas:
    shop/q/pods:
      peak: '3'
      after: '2'
    shop/q/count/pods:
      peak: '3'
      after: '3'
---
about: A pre hook has the resources of its container, and needs room beside the old pods.
source: model-labelled from the main branches of OpenShift
before: |
  apiVersion: v1
  kind: ResourceQuota
  metadata:
    name: q
    namespace: shop
  spec:
    hard:
      requests.cpu: 1100m
  ---
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 2
    strategy:
      type: Recreate
      resources:
        requests:
          cpu: 100m
      recreateParams:
        pre:
          failurePolicy: Abort
          execNewPod:
            command:
            - migrate
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: web:1
          resources:
            requests:
              cpu: 500m
after: |
  apiVersion: v1
  kind: ResourceQuota
  metadata:
    name: q
    namespace: shop
  spec:
    hard:
      requests.cpu: 1100m
  ---
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 2
    strategy:
      type: Recreate
      resources:
        requests:
          cpu: 100m
      recreateParams:
        pre:
          failurePolicy: Abort
          execNewPod:
            command:
            - migrate
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: web:2
          resources:
            requests:
              cpu: 500m
expect:
  changes:
    DeploymentConfig/shop/web:
      pods:
        outcome: blocked
        after: 2
  quotas:
    shop/q/requests.cpu:
      peak: 1600m
      after: '1'
  findings:
  - openshift/rollout-fails
---
about: A mid hook runs when the old pods are gone.
source: model-labelled from the main branches of OpenShift
before: |
  apiVersion: v1
  kind: ResourceQuota
  metadata:
    name: q
    namespace: shop
  spec:
    hard:
      requests.cpu: 1100m
  ---
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 2
    strategy:
      type: Recreate
      resources:
        requests:
          cpu: 100m
      recreateParams:
        mid:
          failurePolicy: Abort
          execNewPod:
            command:
            - migrate
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: web:1
          resources:
            requests:
              cpu: 500m
after: |
  apiVersion: v1
  kind: ResourceQuota
  metadata:
    name: q
    namespace: shop
  spec:
    hard:
      requests.cpu: 1100m
  ---
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 2
    strategy:
      type: Recreate
      resources:
        requests:
          cpu: 100m
      recreateParams:
        mid:
          failurePolicy: Abort
          execNewPod:
            command:
            - migrate
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: web:2
          resources:
            requests:
              cpu: 500m
expect:
  changes:
    DeploymentConfig/shop/web:
      pods:
        outcome: complete
---
about: A refused post hook undoes the rollout.
source: model-labelled from the main branches of OpenShift
before: |
  apiVersion: v1
  kind: ResourceQuota
  metadata:
    name: q
    namespace: shop
  spec:
    hard:
      requests.cpu: 1100m
  ---
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 2
    strategy:
      type: Recreate
      resources:
        requests:
          cpu: 100m
      recreateParams:
        post:
          failurePolicy: Abort
          execNewPod:
            command:
            - migrate
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: web:1
          resources:
            requests:
              cpu: 500m
after: |
  apiVersion: v1
  kind: ResourceQuota
  metadata:
    name: q
    namespace: shop
  spec:
    hard:
      requests.cpu: 1100m
  ---
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 2
    strategy:
      type: Recreate
      resources:
        requests:
          cpu: 100m
      recreateParams:
        post:
          failurePolicy: Abort
          execNewPod:
            command:
            - migrate
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: web:2
          resources:
            requests:
              cpu: 500m
expect:
  changes:
    DeploymentConfig/shop/web:
      pods:
        outcome: blocked
        after: 2
  findings:
  - openshift/rollout-fails
---
about: A hook whose failure is ignored stops nothing.
source: model-labelled from the main branches of OpenShift
before: |
  apiVersion: v1
  kind: ResourceQuota
  metadata:
    name: q
    namespace: shop
  spec:
    hard:
      requests.cpu: 1100m
  ---
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 2
    strategy:
      type: Recreate
      resources:
        requests:
          cpu: 100m
      recreateParams:
        pre:
          failurePolicy: Ignore
          execNewPod:
            command:
            - migrate
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: web:1
          resources:
            requests:
              cpu: 500m
after: |
  apiVersion: v1
  kind: ResourceQuota
  metadata:
    name: q
    namespace: shop
  spec:
    hard:
      requests.cpu: 1100m
  ---
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 2
    strategy:
      type: Recreate
      resources:
        requests:
          cpu: 100m
      recreateParams:
        pre:
          failurePolicy: Ignore
          execNewPod:
            command:
            - migrate
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: web:2
          resources:
            requests:
              cpu: 500m
expect:
  changes:
    DeploymentConfig/shop/web:
      pods:
        outcome: complete
---
about: A LimitRange gives the deployer its requests.
source: model-labelled from the main branches of OpenShift
after: |
  apiVersion: v1
  kind: ResourceQuota
  metadata:
    name: q
    namespace: shop
  spec:
    hard:
      requests.cpu: 2
  ---
  apiVersion: v1
  kind: LimitRange
  metadata:
    name: limits
    namespace: shop
  spec:
    limits:
    - type: Container
      defaultRequest:
        cpu: 200m
  ---
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 2
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: web:1
          resources:
            requests:
              cpu: 500m
expect:
  changes:
    DeploymentConfig/shop/web:
      pods:
        outcome: complete
  quotas:
    shop/q/requests.cpu:
      peak: 1200m
      after: '1'
---
about: Pods that a LimitRange refuses fail a Recreate, and the old ones come back.
source: model-labelled from the main branches of OpenShift
before: |
  apiVersion: v1
  kind: LimitRange
  metadata:
    name: limits
    namespace: shop
  spec:
    limits:
    - type: Container
      max:
        cpu: 1
  ---
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 2
    strategy:
      type: Recreate
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: web:1
after: |
  apiVersion: v1
  kind: LimitRange
  metadata:
    name: limits
    namespace: shop
  spec:
    limits:
    - type: Container
      max:
        cpu: 1
  ---
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 2
    strategy:
      type: Recreate
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: web:1
          resources:
            limits:
              cpu: 2
expect:
  changes:
    DeploymentConfig/shop/web:
      pods:
        outcome: blocked
        after: 2
  findings:
  - openshift/rollout-fails
---
about: A first rollout that fits only in part leaves no pod.
source: model-labelled from the main branches of OpenShift
after: |
  apiVersion: v1
  kind: ResourceQuota
  metadata:
    name: q
    namespace: shop
  spec:
    hard:
      pods: 2
  ---
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 2
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: web:1
expect:
  changes:
    DeploymentConfig/shop/web:
      pods:
        outcome: blocked
        after: 0
  quotas:
    shop/q/pods:
      after: '0'
  findings:
  - openshift/rollout-fails
---
about: A blank image that no trigger names never rolls out.
source: model-labelled from the main branches of OpenShift
after: |
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 2
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: ' '
expect:
  changes:
    DeploymentConfig/shop/web:
      pods:
        outcome: blocked
        after: 0
  findings:
  - openshift/never-deploys
---
about: A paused config still scales the pods that run.
source: model-labelled from the main branches of OpenShift
before: |
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 2
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: web:1
after: |
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 3
    paused: true
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: web:2
expect:
  changes:
    DeploymentConfig/shop/web:
      pods:
        newRevision: true
        outcome: held
        after: 3
  noFindings:
  - openshift/*
---
about: Without ConfigChange an edit that brings no new image waits.
source: model-labelled from the main branches of OpenShift
before: |
  apiVersion: image.openshift.io/v1
  kind: ImageStream
  metadata:
    name: web
    namespace: shop
  spec:
    tags:
    - name: prod
      from:
        kind: DockerImage
        name: quay.io/shop/web:1
      reference: true
  ---
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 2
    triggers:
    - type: ImageChange
      imageChangeParams:
        automatic: true
        containerNames:
        - web
        from:
          kind: ImageStreamTag
          name: web:prod
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: ' '
after: |
  apiVersion: image.openshift.io/v1
  kind: ImageStream
  metadata:
    name: web
    namespace: shop
  spec:
    tags:
    - name: prod
      from:
        kind: DockerImage
        name: quay.io/shop/web:1
      reference: true
  ---
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 2
    triggers:
    - type: ImageChange
      imageChangeParams:
        automatic: true
        containerNames:
        - web
        from:
          kind: ImageStreamTag
          name: web:prod
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: ' '
          env:
          - name: A
            value: b
expect:
  changes:
    DeploymentConfig/shop/web:
      pods:
        outcome: held
  findings:
  - openshift/manual-rollout
---
about: Without ConfigChange a new image rolls out, even under a trigger that is not automatic.
source: model-labelled from the main branches of OpenShift
before: |
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 2
    triggers:
    - type: ImageChange
      imageChangeParams:
        automatic: false
        containerNames:
        - web
        from:
          kind: ImageStreamTag
          name: web:prod
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: web:1
after: |
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 2
    triggers:
    - type: ImageChange
      imageChangeParams:
        automatic: false
        containerNames:
        - web
        from:
          kind: ImageStreamTag
          name: web:prod
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: web:2
expect:
  changes:
    DeploymentConfig/shop/web:
      pods:
        outcome: complete
---
about: A test config is scaled to 0 after its rollout.
source: model-labelled from the main branches of OpenShift
after: |
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 2
    test: true
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: web:1
expect:
  changes:
    DeploymentConfig/shop/web:
      pods:
        outcome: complete
        peak: 2
        after: 0
---
about: Two billion replicas take no time.
source: model-labelled from the main branches of OpenShift
before: |
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 2000000000
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: web:1
after: |
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 2000000000
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: web:2
expect:
  changes:
    DeploymentConfig/shop/web:
      pods:
        outcome: complete
        after: 2000000000
---
about: A trigger must name a tag.
source: model-labelled from the main branches of OpenShift
after: |
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 2
    triggers:
    - type: ImageChange
      imageChangeParams:
        automatic: true
        containerNames:
        - web
        from:
          kind: ImageStreamTag
          name: web
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: web:1
expect:
  changes:
    DeploymentConfig/shop/web:
      verdict: denied
  findings:
  - api/invalid-name
---
about: A trigger needs containerNames.
source: model-labelled from the main branches of OpenShift
after: |
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 2
    triggers:
    - type: ImageChange
      imageChangeParams:
        automatic: true
        containerNames: []
        from:
          kind: ImageStreamTag
          name: web:prod
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: web:1
expect:
  changes:
    DeploymentConfig/shop/web:
      verdict: denied
  findings:
  - api/required-field
---
about: A container that no trigger names needs an image.
source: model-labelled from the main branches of OpenShift
after: |
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 2
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: ''
expect:
  changes:
    DeploymentConfig/shop/web:
      verdict: denied
  findings:
  - api/required-field
---
about: The selector must match the template.
source: model-labelled from the main branches of OpenShift
after: |
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 2
    selector:
      app: api
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: web:1
expect:
  changes:
    DeploymentConfig/shop/web:
      verdict: denied
  findings:
  - api/selector-mismatch
