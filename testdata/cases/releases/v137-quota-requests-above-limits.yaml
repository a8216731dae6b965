about: The server warns of a new quota whose requests exceed its limits.
source: recorded from Kubernetes v1.37.3
args:
- --complete
- --kube-version
- '1.37'
after: |
  apiVersion: v1
  kind: ResourceQuota
  metadata: {name: compute, namespace: shop}
  spec:
    hard: {requests.cpu: '4', limits.cpu: '2'}
expect:
  changes:
    ResourceQuota/shop/compute:
      action: create
      verdict: admitted
      warned: true
      said: 'Warning: ResourceQuota requests.cpu (4) should be less than limits.cpu (2)'
  quotas:
    shop/compute/limits.cpu:
      after: '0'
    shop/compute/requests.cpu:
      after: '0'
  clean: true
  findings:
  - api/suspicious-value
