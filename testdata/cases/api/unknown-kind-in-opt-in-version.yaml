about: No release since 1.14 has this kind, in a version of a built-in group that is off by default.
source: confirmed on Kubernetes v1.34.3 by a dry run
args:
- --complete
after: |
  apiVersion: admissionregistration.k8s.io/v1alpha1
  kind: InitializerConfiguration
  metadata:
    name: shop-defaults
expect:
  changes:
    InitializerConfiguration/shop-defaults:
      verdict: denied
  findings:
  - api/not-served
