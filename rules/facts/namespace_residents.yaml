# What Kubernetes puts in every namespace, by kind.
ConfigMap: kube-root-ca.crt
ServiceAccount: default
