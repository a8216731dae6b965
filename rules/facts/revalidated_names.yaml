# The kinds whose generateName is validated on an update too, each with the last release that does.
# That of any other kind must only be fit for a path.
ConfigMap: 255
Endpoints: 255
LimitRange: 255
Namespace: 255
PersistentVolume: 255
PersistentVolumeClaim: 255
Pod: 255
ReplicationController: 34
Secret: 255
ServiceAccount: 255
EndpointSlice.discovery.k8s.io: 255
Ingress.networking.k8s.io: 255
IngressClass.networking.k8s.io: 255
NetworkPolicy.networking.k8s.io: 35
Job.batch: 36
RuntimeClass.node.k8s.io: 255
StorageClass.storage.k8s.io: 255
VolumeAttributesClass.storage.k8s.io: 255
MutatingAdmissionPolicy.admissionregistration.k8s.io: 255
MutatingAdmissionPolicyBinding.admissionregistration.k8s.io: 255
MutatingWebhookConfiguration.admissionregistration.k8s.io: 255
ValidatingAdmissionPolicy.admissionregistration.k8s.io: 255
ValidatingAdmissionPolicyBinding.admissionregistration.k8s.io: 255
ValidatingWebhookConfiguration.admissionregistration.k8s.io: 255
