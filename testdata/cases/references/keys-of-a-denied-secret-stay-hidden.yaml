about: A slip makes a key of a value in a Secret that is denied.
source: model-labelled
after: |
  ---
  {"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": "web", "namespace": "shop"}, "spec": {"selector": {"matchLabels": {"app": "web"}}, "template": {"metadata": {"labels": {"app": "web"}}, "spec": {"containers": [{"name": "c", "image": "nginx:1", "env": [{"name": "A", "valueFrom": {"secretKeyRef": {"name": "s", "key": "password"}}}]}]}}, "replicas": 1}}
  ---
  apiVersion: v1
  kind: Secret
  metadata: {name: s, namespace: shop}
  stringData: {port: 5432, password:hunter2}
expect:
  hidden: [hunter2]
  findings: [api/*]
