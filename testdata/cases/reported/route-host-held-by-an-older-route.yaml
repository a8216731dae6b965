about: A second Route names the host and path of an older one; the API admits it and the router rejects it.
source: model-labelled from OpenShift 4 router, pkg/router/controller/unique_host.go
before: |
  apiVersion: route.openshift.io/v1
  kind: Route
  metadata:
    name: web
    namespace: shop
  spec:
    host: shop.example.com
    to:
      kind: Service
      name: web
after: |
  apiVersion: route.openshift.io/v1
  kind: Route
  metadata:
    name: web
    namespace: shop
  spec:
    host: shop.example.com
    to:
      kind: Service
      name: web
  ---
  apiVersion: route.openshift.io/v1
  kind: Route
  metadata:
    name: web-next
    namespace: shop
  spec:
    host: shop.example.com
    to:
      kind: Service
      name: web-next
expect:
  changes:
    Route/shop/web-next:
      verdict: admitted
      warned: true
  findings:
  - openshift/host-taken
