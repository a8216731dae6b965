apiVersion: v1
kind: ConfigMap
metadata: {name: relay}
dta: {mode: strict}
