about: PreferClose is deprecated.
source: model-labelled from Kubernetes 1.35, release notes
args:
- --kube-version
- '1.35'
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
    trafficDistribution: PreferClose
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
