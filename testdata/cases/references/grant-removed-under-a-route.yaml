about: A ReferenceGrant goes while a route of another namespace still needs it.
source: model-labelled
before: |
  ---
  {"apiVersion": "v1", "kind": "Service", "metadata": {"name": "web", "namespace": "shop"}, "spec": {"selector": {"app": "web"}, "ports": [{"name": "m", "port": 80, "targetPort": "http-envoy-prom"}]}}
  ---
  {"apiVersion": "gateway.networking.k8s.io/v1", "kind": "HTTPRoute", "metadata": {"name": "r", "namespace": "x"}, "spec": {"rules": [{"backendRefs": [{"name": "web", "namespace": "shop", "port": 80}]}]}}
  ---
  {"apiVersion": "gateway.networking.k8s.io/v1beta1", "kind": "ReferenceGrant", "metadata": {"name": "g", "namespace": "shop"}, "spec": {"from": [{"group": "gateway.networking.k8s.io", "kind": "HTTPRoute", "namespace": "x"}], "to": [{"group": "", "kind": "Service"}]}}
after: |
  ---
  {"apiVersion": "v1", "kind": "Service", "metadata": {"name": "web", "namespace": "shop"}, "spec": {"selector": {"app": "web"}, "ports": [{"name": "m", "port": 80, "targetPort": "http-envoy-prom"}]}}
  ---
  {"apiVersion": "gateway.networking.k8s.io/v1", "kind": "HTTPRoute", "metadata": {"name": "r", "namespace": "x"}, "spec": {"rules": [{"backendRefs": [{"name": "web", "namespace": "shop", "port": 80}]}]}}
expect:
  findings: [reference/not-granted]
