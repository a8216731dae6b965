apiVersion: v1
kind: ConfigMap
metadata: {name: line, namespace: shop}
dta: {} # preadmit: ignore api/unknown-field read by another tool
---
apiVersion: v1
kind: ConfigMap
metadata: {name: next-line, namespace: shop}
# preadmit: ignore api/* read by another tool
dta: {}
---
# preadmit: ignore api/invalid-name,api/unknown-field a sample
apiVersion: v1
kind: ConfigMap
metadata: {name: document, namespace: shop}
dta: {mode: strict}
---
apiVersion: v1
kind: ConfigMap
metadata: # preadmit: ignore api/invalid-name a sample
  name: Nested
  namespace: shop
---
apiVersion: v1
kind: ConfigMap
metadata: {name: no-reason, namespace: shop}
dta: {} # preadmit: ignore api/unknown-field
---
apiVersion: v1
kind: ConfigMap
metadata: {name: other-rule, namespace: shop}
dta: {} # preadmit: ignore quota/* has room
