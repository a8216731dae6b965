about: 'wildcardPolicy: Subdomain needs a host.'
source: model-labelled from openshift/library-go, pkg/route/validation/validation.go
after: |
  apiVersion: route.openshift.io/v1
  kind: Route
  metadata: {name: web, namespace: shop}
  spec:
    to: {kind: Service, name: web}
    wildcardPolicy: Subdomain
expect:
  changes:
    Route/shop/web:
      verdict: denied
  findings:
  - api/required-field
