about: externalIPs is deprecated.
source: model-labelled from Kubernetes 1.36, release notes
args:
- --kube-version
- '1.36'
after: |
  apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: shop
  spec:
    selector:
      app: web
    ports:
    - name: http
      port: 80
      targetPort: 8080
    externalIPs:
    - 192.0.2.10
expect:
  changes:
    Service/shop/web:
      action: create
      verdict: admitted
      warned: true
  noFindings:
  - api/gated-field
  clean: true
  findings:
  - api/deprecated-field
