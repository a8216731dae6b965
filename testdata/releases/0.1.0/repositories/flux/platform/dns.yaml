apiVersion: v1
kind: ConfigMap
metadata: {name: dns}
dta: {mode: strict}
