about: A quota selects by annotations.
source: model-labelled from the main branches of OpenShift
after: |
  apiVersion: quota.openshift.io/v1
  kind: ClusterResourceQuota
  metadata:
    name: team
  spec:
    selector:
      annotations:
        openshift.io/requester: ci
    quota:
      hard:
        pods: 1
  ---
  apiVersion: v1
  kind: Namespace
  metadata:
    name: shop
    labels:
      team: a
    annotations:
      openshift.io/requester: ci
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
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
  findings:
  - openshift/cluster-quota-exceeded
---
about: Labels and annotations must both match.
source: model-labelled from the main branches of OpenShift
after: |
  apiVersion: quota.openshift.io/v1
  kind: ClusterResourceQuota
  metadata:
    name: team
  spec:
    selector:
      annotations:
        openshift.io/requester: ci
      labels:
        matchLabels:
          team: b
    quota:
      hard:
        pods: 1
  ---
  apiVersion: v1
  kind: Namespace
  metadata:
    name: shop
    labels:
      team: a
    annotations:
      openshift.io/requester: ci
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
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
  clean: true
---
about: A namespace that is not given is not taken to lack a label.
source: model-labelled from the main branches of OpenShift
after: |
  apiVersion: quota.openshift.io/v1
  kind: ClusterResourceQuota
  metadata:
    name: team
  spec:
    selector:
      labels:
        matchExpressions:
        - key: team
          operator: DoesNotExist
    quota:
      hard:
        pods: 1
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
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
  clean: true
