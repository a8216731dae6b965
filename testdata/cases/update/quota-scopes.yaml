about: A quota's scopes may be reordered, but not changed.
source: recorded from Kubernetes v1.34.3
args:
- --complete
before: |
  apiVersion: v1
  kind: ResourceQuota
  metadata:
    name: a
    namespace: shop
  spec:
    hard:
      pods: '5'
    scopes:
    - Terminating
    - NotBestEffort
  ---
  apiVersion: v1
  kind: ResourceQuota
  metadata:
    name: b
    namespace: shop
  spec:
    hard:
      pods: '5'
    scopes:
    - Terminating
    - NotBestEffort
after: |
  apiVersion: v1
  kind: ResourceQuota
  metadata:
    name: a
    namespace: shop
  spec:
    hard:
      pods: '5'
    scopes:
    - NotBestEffort
    - Terminating
  ---
  apiVersion: v1
  kind: ResourceQuota
  metadata:
    name: b
    namespace: shop
  spec:
    hard:
      pods: '5'
    scopes:
    - Terminating
expect:
  changes:
    ResourceQuota/shop/a:
      action: update
      verdict: admitted
    ResourceQuota/shop/b:
      action: update
      verdict: denied
      said: 'The ResourceQuota "b" is invalid: spec.scopes: Invalid value: ["Terminating"]: field is immutable'
  quotas:
    shop/a/pods:
      before: '0'
      after: '0'
    shop/b/pods:
      before: '0'
      after: '0'
  findings:
  - api/immutable-field
