about: A built-in kind is refused in another group of Kubernetes, misspelled, or in a version that never was.
source: recorded from Kubernetes v1.34.3
args:
- --complete
after: |
  apiVersion: v1
  kind: Deployment
  metadata: {name: a, namespace: shop}
  ---
  apiVersion: v1
  kind: Configmap
  metadata: {name: b, namespace: shop}
  ---
  apiVersion: apps/v2
  kind: Deployment
  metadata: {name: c, namespace: shop}
expect:
  changes:
    Deployment/shop/a:
      action: create
      verdict: denied
      said: 'error: resource mapping not found for name: "a" namespace: "shop" from "STDIN": no matches for kind "Deployment" in version "v1" ensure CRDs are installed first'
    Configmap/shop/b:
      action: create
      verdict: denied
      said: 'error: resource mapping not found for name: "b" namespace: "shop" from "STDIN": no matches for kind "Configmap" in version "v1" ensure CRDs are installed first'
    Deployment/shop/c:
      action: create
      verdict: denied
      said: 'error: resource mapping not found for name: "c" namespace: "shop" from "STDIN": no matches for kind "Deployment" in version "apps/v2" ensure CRDs are installed first'
  findings:
  - api/not-served
