about: No label of a Route's host may have over 63 characters.
source: model-labelled from openshift/library-go, pkg/route/validation/validation.go
after: |
  apiVersion: route.openshift.io/v1
  kind: Route
  metadata: {name: web, namespace: shop}
  spec:
    to: {kind: Service, name: web}
    host: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa.example.com
expect:
  changes:
    Route/shop/web:
      verdict: denied
  findings:
  - api/invalid-name
