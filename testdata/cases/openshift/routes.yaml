about: Spelling out the defaults of a Route changes nothing.
source: model-labelled from the main branches of OpenShift
before: |
  apiVersion: route.openshift.io/v1
  kind: Route
  metadata:
    name: web
    namespace: shop
  spec:
    to:
      name: web
    tls:
      termination: Edge
after: |
  apiVersion: route.openshift.io/v1
  kind: Route
  metadata:
    name: web
    namespace: shop
  spec:
    to:
      kind: Service
      name: web
      weight: 100
    wildcardPolicy: None
    tls:
      termination: edge
expect:
  changes:
    Route/shop/web:
      action: none
---
about: A passthrough Route cannot have a path.
source: model-labelled from the main branches of OpenShift
after: |
  apiVersion: route.openshift.io/v1
  kind: Route
  metadata:
    name: web
    namespace: shop
  spec:
    to:
      name: web
    path: /api
    tls:
      termination: passthrough
expect:
  changes:
    Route/shop/web:
      verdict: denied
  findings:
  - api/forbidden-field
