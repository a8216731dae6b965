apiVersion: v1
kind: ConfigMap
metadata: {name: tool, namespace: tools}
dta: {mode: strict}
