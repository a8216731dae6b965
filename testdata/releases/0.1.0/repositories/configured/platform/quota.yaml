apiVersion: v1
kind: ResourceQuota
metadata: {name: maps, namespace: shop}
spec: {hard: {pods: 100}}
