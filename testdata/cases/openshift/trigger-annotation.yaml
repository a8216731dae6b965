about: A repeated fieldPath voids the annotation.
source: model-labelled from the main branches of OpenShift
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
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
    annotations:
      image.openshift.io/triggers: '[{"from": {"kind": "ImageStreamTag", "name": "web:prod"}, "fieldPath": "spec.template.spec.containers[0].image"}, {"from": {"kind": "ImageStreamTag", "name": "web:prod"}, "fieldPath": "spec.template.spec.containers[0].image"}]'
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: web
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
    Deployment/shop/web:
      unmutated: true
  findings:
  - openshift/trigger-annotation-ignored
---
about: An entry that names no container voids the others.
source: model-labelled from the main branches of OpenShift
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
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
    annotations:
      image.openshift.io/triggers: '[{"from": {"kind": "ImageStreamTag", "name": "web:prod"}, "fieldPath": "spec.template.spec.containers[0].image"}, {"from": {"kind": "ImageStreamTag", "name": "web:prod"}, "fieldPath": "spec.template.spec.containers[1].image"}]'
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: web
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
    Deployment/shop/web:
      unmutated: true
  findings:
  - openshift/trigger-annotation-ignored
---
about: A path outside the pod spec is skipped alone.
source: model-labelled from the main branches of OpenShift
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
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
    annotations:
      image.openshift.io/triggers: '[{"from": {"kind": "ImageStreamTag", "name": "web:prod"}, "fieldPath": "spec.image"}, {"from": {"kind": "ImageStreamTag", "name": "web:prod"}, "fieldPath": "spec.template.spec.containers[0].image"}]'
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: web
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
    Deployment/shop/web:
      mutated:
        /spec/template/spec/containers/0/image: quay.io/shop/web:1
  findings:
  - openshift/trigger-annotation-ignored
---
about: A Job does not heed the annotation.
source: model-labelled from the main branches of OpenShift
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
  apiVersion: batch/v1
  kind: Job
  metadata:
    name: web
    namespace: shop
    annotations:
      image.openshift.io/triggers: '[{"from": {"kind": "ImageStreamTag", "name": "web:prod"}, "fieldPath": "spec.template.spec.containers[0].image"}]'
  spec:
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: web:1
        restartPolicy: Never
expect:
  changes:
    Job/shop/web:
      unmutated: true
  findings:
  - openshift/trigger-annotation-ignored
---
about: A CronJob has its own path to the pod spec.
source: model-labelled from the main branches of OpenShift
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
  apiVersion: batch/v1
  kind: CronJob
  metadata:
    name: web
    namespace: shop
    annotations:
      image.openshift.io/triggers: '[{"from": {"kind": "ImageStreamTag", "name": "web:prod"}, "fieldPath": "spec.jobTemplate.spec.template.spec.containers[0].image"}]'
  spec:
    schedule: '@daily'
    jobTemplate:
      spec:
        template:
          metadata:
            labels:
              app: web
          spec:
            containers:
            - name: web
              image: web:1
            restartPolicy: Never
expect:
  changes:
    CronJob/shop/web:
      mutated:
        /spec/jobTemplate/spec/template/spec/containers/0/image: quay.io/shop/web:1
---
about: A blank image under a stream that is kept elsewhere is unknown, not refused.
source: model-labelled from the main branches of OpenShift
after: |
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
    annotations:
      image.openshift.io/triggers: '[{"from": {"kind": "ImageStreamTag", "name": "web:prod"}, "fieldPath": "spec.template.spec.containers[0].image"}]'
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: web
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
    Deployment/shop/web:
      unmutated: true
      pods:
        outcome: unknown
  findings:
  - openshift/stream-not-given
  clean: true
---
about: A blank image waits for a tag that has none.
source: model-labelled from the main branches of OpenShift
after: |
  apiVersion: image.openshift.io/v1
  kind: ImageStream
  metadata:
    name: web
    namespace: shop
  spec: {}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
    annotations:
      image.openshift.io/triggers: '[{"from": {"kind": "ImageStreamTag", "name": "web:prod"}, "fieldPath": "spec.template.spec.containers[0].image"}]'
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: web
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
    Deployment/shop/web:
      pods:
        outcome: held
  findings:
  - openshift/trigger-waits
  clean: true
