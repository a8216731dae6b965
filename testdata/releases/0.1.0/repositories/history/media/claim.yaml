apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: uploads, namespace: media}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
