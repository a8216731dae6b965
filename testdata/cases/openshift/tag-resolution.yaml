about: A tag that is imported from another source rolls an edited config out, with no patch.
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
    - type: ConfigChange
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
        name: quay.io/shop/web:2
  ---
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 3
    triggers:
    - type: ImageChange
      imageChangeParams:
        automatic: true
        containerNames:
        - web
        from:
          kind: ImageStreamTag
          name: web:prod
    - type: ConfigChange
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
      unmutated: true
      pods:
        newRevision: true
        outcome: complete
        after: 3
  findings:
  - openshift/image-unknown
  clean: true
---
about: Scaling under an imported tag that has not moved is no rollout, though the live image is a digest.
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
    - type: ConfigChange
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: ' '
live: |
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
        lastTriggeredImage: quay.io/shop/web@sha256:aa
    - type: ConfigChange
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: quay.io/shop/web@sha256:aa
  status:
    latestVersion: 3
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
  ---
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 3
    triggers:
    - type: ImageChange
      imageChangeParams:
        automatic: true
        containerNames:
        - web
        from:
          kind: ImageStreamTag
          name: web:prod
    - type: ConfigChange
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
        newRevision: false
        outcome: complete
        after: 3
  noFindings:
  - openshift/*
---
about: A new import reaches an unchanged config, whose deployer a full quota refuses.
source: model-labelled from the main branches of OpenShift
before: |
  apiVersion: v1
  kind: ResourceQuota
  metadata:
    name: q
    namespace: shop
  spec:
    hard:
      pods: 2
  ---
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
    - type: ConfigChange
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: ' '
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
        name: quay.io/shop/web:2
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
    - type: ConfigChange
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: ' '
expect:
  findings:
  - openshift/image-unknown
  - openshift/deployer-refused
---
about: An edit of a config whose stream is kept elsewhere rolls out quietly.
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
        automatic: true
        containerNames:
        - web
        from:
          kind: ImageStreamTag
          name: web:prod
    - type: ConfigChange
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: ' '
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
          name: web:prod
    - type: ConfigChange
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
      unmutated: true
      pods:
        newRevision: true
        outcome: complete
        before: 2
  noFindings:
  - openshift/*
---
about: An alias within a stream follows its target.
source: model-labelled from the main branches of OpenShift
before: |
  apiVersion: image.openshift.io/v1
  kind: ImageStream
  metadata:
    name: web
    namespace: shop
  spec:
    tags:
    - name: v
      from:
        kind: DockerImage
        name: quay.io/shop/web:1
      reference: true
    - name: prod
      from:
        kind: ImageStreamTag
        name: v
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
    - type: ConfigChange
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
    - name: v
      from:
        kind: DockerImage
        name: quay.io/shop/web:2
      reference: true
    - name: prod
      from:
        kind: ImageStreamTag
        name: v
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
    - type: ConfigChange
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: ' '
expect:
  effects:
    update DeploymentConfig/shop/web:
      /spec/template/spec/containers/0/image: quay.io/shop/web:2
---
about: A tag from another stream is a copy, and stays when its source moves.
source: model-labelled from the main branches of OpenShift
before: |
  apiVersion: image.openshift.io/v1
  kind: ImageStream
  metadata:
    name: base
    namespace: shop
  spec:
    tags:
    - name: v
      from:
        kind: DockerImage
        name: quay.io/shop/web:1
      reference: true
  ---
  apiVersion: image.openshift.io/v1
  kind: ImageStream
  metadata:
    name: web
    namespace: shop
  spec:
    tags:
    - name: prod
      from:
        kind: ImageStreamTag
        name: base:v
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
    - type: ConfigChange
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
    name: base
    namespace: shop
  spec:
    tags:
    - name: v
      from:
        kind: DockerImage
        name: quay.io/shop/web:2
      reference: true
  ---
  apiVersion: image.openshift.io/v1
  kind: ImageStream
  metadata:
    name: web
    namespace: shop
  spec:
    tags:
    - name: prod
      from:
        kind: ImageStreamTag
        name: base:v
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
    - type: ConfigChange
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: ' '
expect:
  noEffects:
  - update DeploymentConfig/shop/web
  noFindings:
  - openshift/*
---
about: Aliases in a circle resolve to nothing.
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
        kind: ImageStreamTag
        name: v
    - name: v
      from:
        kind: ImageStreamTag
        name: prod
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
    - type: ConfigChange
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
        outcome: held
  findings:
  - openshift/trigger-waits
---
about: A tag from an ImageStreamImage gets the item with that digest.
source: model-labelled from the main branches of OpenShift
live: |
  apiVersion: image.openshift.io/v1
  kind: ImageStream
  metadata:
    name: web
    namespace: shop
  spec: {}
  status:
    dockerImageRepository: images.example.com/shop/web
    tags:
    - tag: latest
      items:
      - image: sha256:bb
        dockerImageReference: quay.io/shop/web@sha256:bb
      - image: sha256:aa
        dockerImageReference: quay.io/shop/web@sha256:aa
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
        kind: ImageStreamImage
        name: web@sha256:aa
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
    - type: ConfigChange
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
      mutated:
        /spec/template/spec/containers/0/image: quay.io/shop/web@sha256:aa
---
about: Without a live copy, a spec tag that is dropped still resolves.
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
    - type: ConfigChange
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
  spec: {}
  ---
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata:
    name: web
    namespace: shop
  spec:
    replicas: 3
    triggers:
    - type: ImageChange
      imageChangeParams:
        automatic: true
        containerNames:
        - web
        from:
          kind: ImageStreamTag
          name: web:prod
    - type: ConfigChange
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
      mutated:
        /spec/template/spec/containers/0/image: quay.io/shop/web:1
      pods:
        newRevision: false
  noFindings:
  - openshift/trigger-*
---
about: A mapping puts its image at the head of the tag, and the trigger fires.
source: model-labelled from the main branches of OpenShift
before: |
  apiVersion: image.openshift.io/v1
  kind: ImageStream
  metadata:
    name: web
    namespace: shop
  spec: {}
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
    - type: ConfigChange
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: ' '
live: |
  apiVersion: image.openshift.io/v1
  kind: ImageStream
  metadata:
    name: web
    namespace: shop
  spec: {}
  status:
    dockerImageRepository: images.example.com/shop/web
    tags:
    - tag: prod
      items:
      - image: sha256:aa
        dockerImageReference: quay.io/shop/web@sha256:aa
after: |
  apiVersion: image.openshift.io/v1
  kind: ImageStream
  metadata:
    name: web
    namespace: shop
  spec: {}
  ---
  apiVersion: image.openshift.io/v1
  kind: ImageStreamMapping
  metadata:
    name: web
    namespace: shop
  tag: prod
  image:
    metadata:
      name: sha256:cc
    dockerImageReference: quay.io/shop/web@sha256:cc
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
    - type: ConfigChange
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: ' '
expect:
  effects:
    update DeploymentConfig/shop/web:
      /spec/template/spec/containers/0/image: quay.io/shop/web@sha256:cc
    update ImageStream/shop/web:
      /status/tags/0/items/1/image: sha256:aa
---
about: A mapping whose stream is missing for certain is denied.
source: model-labelled from the main branches of OpenShift
args:
- --complete
after: |
  apiVersion: image.openshift.io/v1
  kind: ImageStreamMapping
  metadata:
    name: web
    namespace: shop
  tag: prod
  image:
    metadata:
      name: sha256:cc
    dockerImageReference: quay.io/shop/web@sha256:cc
expect:
  changes:
    ImageStreamMapping/shop/web:
      verdict: denied
  findings:
  - openshift/stream-not-given
---
about: An edited ImageStreamTag moves the tag of the stream that it once created.
source: model-labelled from the main branches of OpenShift
before: |
  apiVersion: image.openshift.io/v1
  kind: ImageStreamTag
  metadata:
    name: web:prod
    namespace: shop
  tag:
    name: prod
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
    - type: ConfigChange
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
  kind: ImageStreamTag
  metadata:
    name: web:prod
    namespace: shop
  tag:
    name: prod
    from:
      kind: DockerImage
      name: quay.io/shop/web:2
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
    - type: ConfigChange
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: ' '
expect:
  effects:
    update DeploymentConfig/shop/web:
      /spec/template/spec/containers/0/image: quay.io/shop/web:2
  noFindings:
  - openshift/implicit-stream
---
about: A tag over a full quota is unknown while its stream may exist.
source: model-labelled from the main branches of OpenShift
before: |
  apiVersion: v1
  kind: ResourceQuota
  metadata:
    name: q
    namespace: shop
  spec:
    hard:
      openshift.io/imagestreams: 0
after: |
  apiVersion: v1
  kind: ResourceQuota
  metadata:
    name: q
    namespace: shop
  spec:
    hard:
      openshift.io/imagestreams: 0
  ---
  apiVersion: image.openshift.io/v1
  kind: ImageStreamTag
  metadata:
    name: web:prod
    namespace: shop
  tag:
    name: prod
    from:
      kind: DockerImage
      name: quay.io/shop/web:1
    reference: true
expect:
  changes:
    ImageStreamTag/shop/web:prod:
      verdict: unknown
  noEffects:
  - create ImageStream/shop/web
  clean: true
  findings:
  - quota/exceeded
---
about: An ImageStreamTag is held to the limit of its stream.
source: model-labelled from the main branches of OpenShift
before: |
  apiVersion: v1
  kind: LimitRange
  metadata:
    name: limits
    namespace: shop
  spec:
    limits:
    - type: openshift.io/ImageStream
      max:
        openshift.io/image-tags: 1
  ---
  apiVersion: image.openshift.io/v1
  kind: ImageStream
  metadata:
    name: web
    namespace: shop
  spec:
    tags:
    - name: old
      from:
        kind: DockerImage
        name: quay.io/shop/web:0
      reference: true
after: |
  apiVersion: v1
  kind: LimitRange
  metadata:
    name: limits
    namespace: shop
  spec:
    limits:
    - type: openshift.io/ImageStream
      max:
        openshift.io/image-tags: 1
  ---
  apiVersion: image.openshift.io/v1
  kind: ImageStream
  metadata:
    name: web
    namespace: shop
  spec:
    tags:
    - name: old
      from:
        kind: DockerImage
        name: quay.io/shop/web:0
      reference: true
  ---
  apiVersion: image.openshift.io/v1
  kind: ImageStreamTag
  metadata:
    name: web:prod
    namespace: shop
  tag:
    name: prod
    from:
      kind: DockerImage
      name: quay.io/shop/web:1
    reference: true
expect:
  changes:
    ImageStreamTag/shop/web:prod:
      verdict: denied
  findings:
  - openshift/stream-limit
---
about: A source with and without its implied :latest counts once.
source: model-labelled from the main branches of OpenShift
after: |
  apiVersion: v1
  kind: LimitRange
  metadata:
    name: limits
    namespace: shop
  spec:
    limits:
    - type: openshift.io/ImageStream
      max:
        openshift.io/image-tags: 1
  ---
  apiVersion: image.openshift.io/v1
  kind: ImageStream
  metadata:
    name: web
    namespace: shop
  spec:
    tags:
    - name: a
      from:
        kind: DockerImage
        name: quay.io/shop/web
    - name: b
      from:
        kind: DockerImage
        name: quay.io/shop/web:latest
expect:
  clean: true
---
about: A removed stream leaves the workload its image.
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
    - type: ConfigChange
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: ' '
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
          name: web:prod
    - type: ConfigChange
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: ' '
expect:
  noEffects:
  - update DeploymentConfig/shop/web
  findings:
  - openshift/trigger-source-removed
---
about: A tag without an image falls back to lastTriggeredImage.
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
        automatic: true
        containerNames:
        - web
        from:
          kind: ImageStreamTag
          name: web:prod
        lastTriggeredImage: web:1
    - type: ConfigChange
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: web:1
live: |
  apiVersion: image.openshift.io/v1
  kind: ImageStream
  metadata:
    name: web
    namespace: shop
  spec: {}
  status:
    dockerImageRepository: images.example.com/shop/web
    tags: []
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
          name: web:prod
        lastTriggeredImage: web:1
    - type: ConfigChange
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
      mutated:
        /spec/template/spec/containers/0/image: web:1
  findings:
  - openshift/trigger-overrides-image
---
about: lastTriggeredImage is cleared on create.
source: model-labelled from the main branches of OpenShift
live: |
  apiVersion: image.openshift.io/v1
  kind: ImageStream
  metadata:
    name: web
    namespace: shop
  spec: {}
  status:
    dockerImageRepository: images.example.com/shop/web
    tags: []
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
          name: web:prod
        lastTriggeredImage: web:1
    - type: ConfigChange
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
        outcome: held
  findings:
  - openshift/trigger-waits
---
about: One trigger without an image keeps the others from firing.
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
    - type: ImageChange
      imageChangeParams:
        automatic: true
        containerNames:
        - web
        from:
          kind: ImageStreamTag
          name: web:next
    - type: ConfigChange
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
      unmutated: true
      pods:
        outcome: held
  findings:
  - openshift/trigger-waits
---
about: The image that a config has waited for starts its first rollout.
source: model-labelled from the main branches of OpenShift
before: |
  apiVersion: image.openshift.io/v1
  kind: ImageStream
  metadata:
    name: web
    namespace: shop
  spec: {}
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
    - type: ConfigChange
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: ' '
live: |
  apiVersion: image.openshift.io/v1
  kind: ImageStream
  metadata:
    name: web
    namespace: shop
  spec: {}
  status:
    dockerImageRepository: images.example.com/shop/web
    tags: []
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
    - type: ConfigChange
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: ' '
  status:
    latestVersion: 0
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
    - type: ConfigChange
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - name: web
          image: ' '
expect:
  effects:
    create ReplicationController/shop/web-1: {}
