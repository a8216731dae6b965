about: A generateName is only the start of a name, so it may be ".." where a name may not.
source: confirmed on Kubernetes v1.37.3 by a dry run
after: |
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: web, generateName: "..", namespace: shop}
  spec: {maxUnavailable: 1}
expect:
  changes:
    PodDisruptionBudget/shop/web: {verdict: admitted}
