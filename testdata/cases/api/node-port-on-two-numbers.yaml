about: Two protocols share a node port only on one port number.
source: recorded from Kubernetes v1.34.3
args:
- --complete
after: |
  apiVersion: v1
  kind: Service
  metadata:
    name: dns
    namespace: shop
  spec:
    type: NodePort
    ports:
    - name: a
      port: 53
      nodePort: 30053
    - name: b
      port: 54
      protocol: UDP
      nodePort: 30053
expect:
  changes:
    Service/shop/dns:
      action: create
      verdict: denied
      said: 'The Service "dns" is invalid: spec.ports[1].nodePort: Invalid value: 30053: provided port is already allocated'
  findings:
  - api/duplicate-entry
