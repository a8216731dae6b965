apiVersion: v1
kind: ConfigMap
metadata: {name: sample, namespace: shop}
dta: {mode: strict}
