apiVersion: v1
kind: ConfigMap
metadata: {name: settings, namespace: shop}
dta: {mode: strict}
