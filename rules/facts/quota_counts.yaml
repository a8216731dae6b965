# Quota resources that count objects without being spelled count/PLURAL.GROUP.
configmaps: ConfigMap
persistentvolumeclaims: PersistentVolumeClaim
replicationcontrollers: ReplicationController
resourcequotas: ResourceQuota
secrets: Secret
services: Service
openshift.io/imagestreams: ImageStream.image.openshift.io
