# Kinds that are installed together. A chart may ask whether the cluster has one of them, which it does
# if the repository has an object of any other.
gateway.networking.k8s.io/v1: [Gateway, GatewayClass, GRPCRoute, HTTPRoute]
monitoring.coreos.com/v1: [Alertmanager, PodMonitor, Probe, Prometheus, PrometheusRule, ServiceMonitor]
cert-manager.io/v1: [Certificate, ClusterIssuer, Issuer]
external-secrets.io/v1: &secrets [ClusterSecretStore, ExternalSecret, SecretStore]
external-secrets.io/v1beta1: *secrets
snapshot.storage.k8s.io/v1: [VolumeSnapshot, VolumeSnapshotClass]
cilium.io/v2: [CiliumClusterwideNetworkPolicy, CiliumNetworkPolicy]
