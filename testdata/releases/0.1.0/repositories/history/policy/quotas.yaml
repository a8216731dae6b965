apiVersion: v1
kind: ResourceQuota
metadata:
  name: compute
  namespace: shop
spec:
  hard:
    requests.cpu: "4"
    pods: "10"
---
apiVersion: v1
kind: ResourceQuota
metadata:
  name: compute
  namespace: search
spec:
  hard:
    requests.cpu: "2"
