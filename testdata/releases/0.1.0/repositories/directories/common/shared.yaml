apiVersion: v1
kind: ConfigMap
metadata: {name: shared, namespace: shop}
dta: {mode: strict}
