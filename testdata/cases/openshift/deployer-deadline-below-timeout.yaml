about: activeDeadlineSeconds must exceed timeoutSeconds, which defaults to 600.
source: model-labelled from openshift/openshift-apiserver, pkg/apps/apis/apps/validation/validation.go
after: |
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 1
    strategy: {type: Rolling, activeDeadlineSeconds: 300}
    template:
      metadata: {labels: {app: web}}
      spec:
        containers: [{name: web, image: "example.com/web:1"}]
expect:
  changes:
    DeploymentConfig/shop/web:
      verdict: denied
  findings:
  - api/out-of-range
