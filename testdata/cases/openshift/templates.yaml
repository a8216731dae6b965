about: A Template stands for its objects with the defaults of its parameters, and unknown fields are dropped.
source: model-labelled from the main branches of OpenShift
args:
- -n
- shop
after: |
  apiVersion: template.openshift.io/v1
  kind: Template
  metadata:
    name: shop
  parameters:
  - name: TAG
    value: '1'
  - name: COUNT
    value: '3'
  objects:
  - apiVersion: apps.openshift.io/v1
    kind: DeploymentConfig
    metadata:
      name: web
      namespace: shop
    spec:
      replicas: ${{COUNT}}
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - name: web
            image: web:${TAG}
    id: web
expect:
  changes:
    DeploymentConfig/shop/web:
      verdict: admitted
      pods:
        outcome: complete
        after: 3
  effects:
    create ReplicationController/shop/web-1:
      /spec/template/spec/containers/0/image: web:1
  findings:
  - api/dropped-field
