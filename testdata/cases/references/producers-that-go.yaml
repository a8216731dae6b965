about: A Certificate goes, and its Secret stays.
source: model-labelled
before: |
  ---
  {"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": "web", "namespace": "shop"}, "spec": {"selector": {"matchLabels": {"app": "web"}}, "template": {"metadata": {"labels": {"app": "web"}}, "spec": {"containers": [{"name": "c", "image": "nginx:1", "envFrom": [{"secretRef": {"name": "tls"}}]}]}}, "replicas": 1}}
  ---
  {"apiVersion": "cert-manager.io/v1", "kind": "Certificate", "metadata": {"name": "c", "namespace": "shop"}, "spec": {"secretName": "tls", "issuerRef": {"name": "i"}}}
after: |
  ---
  {"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": "web", "namespace": "shop"}, "spec": {"selector": {"matchLabels": {"app": "web"}}, "template": {"metadata": {"labels": {"app": "web"}}, "spec": {"containers": [{"name": "c", "image": "nginx:1", "envFrom": [{"secretRef": {"name": "tls"}}]}]}}, "replicas": 1}}
expect:
  findings: [reference/not-renewed]
---
about: A ClusterExternalSecret goes while pods read its Secret.
source: model-labelled
before: |
  ---
  {"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": "web", "namespace": "shop"}, "spec": {"selector": {"matchLabels": {"app": "web"}}, "template": {"metadata": {"labels": {"app": "web"}}, "spec": {"containers": [{"name": "c", "image": "nginx:1", "envFrom": [{"secretRef": {"name": "tls"}}]}]}}, "replicas": 1}}
  ---
  {"apiVersion": "external-secrets.io/v1", "kind": "ClusterExternalSecret", "metadata": {"name": "tls"}, "spec": {"externalSecretSpec": {}}}
after: |
  ---
  {"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": "web", "namespace": "shop"}, "spec": {"selector": {"matchLabels": {"app": "web"}}, "template": {"metadata": {"labels": {"app": "web"}}, "spec": {"containers": [{"name": "c", "image": "nginx:1", "envFrom": [{"secretRef": {"name": "tls"}}]}]}}, "replicas": 1}}
expect:
  findings: [lifecycle/removed-in-use]
