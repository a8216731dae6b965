about: A topology term needs an expression.
source: recorded from Kubernetes v1.34.3
args:
- --complete
after: |
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    name: shop
  provisioner: example.com/disk
  allowedTopologies:
  - {}
expect:
  changes:
    StorageClass/shop:
      action: create
      verdict: denied
      said: 'The StorageClass "shop" is invalid: allowedTopologies[0].matchLabelExpressions: Duplicate value: ""'
  findings:
  - api/required-field
