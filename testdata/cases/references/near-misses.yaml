about: An Application may use an AppProject of the namespace of Argo CD.
source: model-labelled
before: |
  ---
  {"apiVersion": "argoproj.io/v1alpha1", "kind": "AppProject", "metadata": {"name": "team", "namespace": "argocd"}, "spec": {"sourceRepos": ["*"], "destinations": [{"server": "*", "namespace": "*"}], "sourceNamespaces": ["team-a"]}}
after: |
  ---
  {"apiVersion": "argoproj.io/v1alpha1", "kind": "AppProject", "metadata": {"name": "team", "namespace": "argocd"}, "spec": {"sourceRepos": ["*"], "destinations": [{"server": "*", "namespace": "*"}], "sourceNamespaces": ["team-a"]}}
  ---
  {"apiVersion": "argoproj.io/v1alpha1", "kind": "Application", "metadata": {"name": "a", "namespace": "team-a"}, "spec": {"project": "team", "source": {"repoURL": "https://g.example/a/b", "path": "p"}, "destination": {"server": "https://kubernetes.default.svc", "namespace": "x"}}}
expect:
  quiet: true
---
about: The router compares a quoted port as text.
source: model-labelled
before: |
  ---
  {"apiVersion": "v1", "kind": "Service", "metadata": {"name": "web", "namespace": "shop"}, "spec": {"selector": {"app": "web"}, "ports": [{"name": "http", "port": 80, "targetPort": 8080}]}}
after: |
  ---
  {"apiVersion": "v1", "kind": "Service", "metadata": {"name": "web", "namespace": "shop"}, "spec": {"selector": {"app": "web"}, "ports": [{"name": "http", "port": 80, "targetPort": 8080}]}}
  ---
  {"apiVersion": "route.openshift.io/v1", "kind": "Route", "metadata": {"name": "web", "namespace": "shop"}, "spec": {"to": {"kind": "Service", "name": "web"}, "port": {"targetPort": "8080"}}}
expect:
  quiet: true
---
about: A name that follows its own workload is no slip for that of another.
source: model-labelled
before: |
  ---
  {"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "app-secrets", "namespace": "shop"}, "stringData": {"a": "b"}}
  ---
  {"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": "app", "namespace": "shop"}, "spec": {"selector": {"matchLabels": {"app": "app"}}, "template": {"metadata": {"labels": {"app": "app"}}, "spec": {"containers": [{"name": "c", "image": "nginx:1", "envFrom": [{"secretRef": {"name": "app-secrets"}}]}]}}, "replicas": 1}}
after: |
  ---
  {"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "app-secrets", "namespace": "shop"}, "stringData": {"a": "b"}}
  ---
  {"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": "app", "namespace": "shop"}, "spec": {"selector": {"matchLabels": {"app": "app"}}, "template": {"metadata": {"labels": {"app": "app"}}, "spec": {"containers": [{"name": "c", "image": "nginx:1", "envFrom": [{"secretRef": {"name": "app-secrets"}}]}]}}, "replicas": 1}}
  ---
  {"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": "api", "namespace": "shop"}, "spec": {"selector": {"matchLabels": {"app": "api"}}, "template": {"metadata": {"labels": {"app": "api"}}, "spec": {"containers": [{"name": "c", "image": "nginx:1", "envFrom": [{"secretRef": {"name": "api-secrets"}}]}]}}, "replicas": 1}}
expect:
  quiet: true
---
about: Both ways to write an ssh address name one repository.
source: model-labelled
before: |
  ---
  {"apiVersion": "argoproj.io/v1alpha1", "kind": "AppProject", "metadata": {"name": "team", "namespace": "argocd"}, "spec": {"sourceRepos": ["ssh://git@g.example/a/b.git"], "destinations": [{"server": "*", "namespace": "*"}]}}
after: |
  ---
  {"apiVersion": "argoproj.io/v1alpha1", "kind": "AppProject", "metadata": {"name": "team", "namespace": "argocd"}, "spec": {"sourceRepos": ["ssh://git@g.example/a/b.git"], "destinations": [{"server": "*", "namespace": "*"}]}}
  ---
  {"apiVersion": "argoproj.io/v1alpha1", "kind": "Application", "metadata": {"name": "a", "namespace": "argocd"}, "spec": {"project": "team", "source": {"repoURL": "git@g.example:a/b.git", "path": "p"}, "destination": {"server": "https://kubernetes.default.svc", "namespace": "x"}}}
expect:
  quiet: true
---
about: One cluster's forbidden namespace says nothing of another's.
source: model-labelled
before: |
  ---
  {"apiVersion": "argoproj.io/v1alpha1", "kind": "AppProject", "metadata": {"name": "team", "namespace": "argocd"}, "spec": {"sourceRepos": ["*"], "destinations": [{"name": "prod", "namespace": "!kube-system"}, {"server": "https://kubernetes.default.svc", "namespace": "*"}]}}
after: |
  ---
  {"apiVersion": "argoproj.io/v1alpha1", "kind": "AppProject", "metadata": {"name": "team", "namespace": "argocd"}, "spec": {"sourceRepos": ["*"], "destinations": [{"name": "prod", "namespace": "!kube-system"}, {"server": "https://kubernetes.default.svc", "namespace": "*"}]}}
  ---
  {"apiVersion": "argoproj.io/v1alpha1", "kind": "Application", "metadata": {"name": "a", "namespace": "argocd"}, "spec": {"project": "team", "source": {"repoURL": "https://g.example/a/b", "path": "p"}, "destination": {"server": "https://kubernetes.default.svc", "namespace": "kube-system"}}}
expect:
  quiet: true
---
about: A Secret that names a project grants it the repository.
source: model-labelled
before: |
  ---
  {"apiVersion": "argoproj.io/v1alpha1", "kind": "AppProject", "metadata": {"name": "team", "namespace": "argocd"}, "spec": {"sourceRepos": ["https://g.example/other"], "destinations": [{"server": "*", "namespace": "*"}]}}
  ---
  {"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "r", "labels": {"argocd.argoproj.io/secret-type": "repository"}, "namespace": "argocd"}, "stringData": {"project": "team", "url": "https://g.example/a/b"}}
after: |
  ---
  {"apiVersion": "argoproj.io/v1alpha1", "kind": "AppProject", "metadata": {"name": "team", "namespace": "argocd"}, "spec": {"sourceRepos": ["https://g.example/other"], "destinations": [{"server": "*", "namespace": "*"}]}}
  ---
  {"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "r", "labels": {"argocd.argoproj.io/secret-type": "repository"}, "namespace": "argocd"}, "stringData": {"project": "team", "url": "https://g.example/a/b"}}
  ---
  {"apiVersion": "argoproj.io/v1alpha1", "kind": "Application", "metadata": {"name": "a", "namespace": "argocd"}, "spec": {"project": "team", "source": {"repoURL": "https://g.example/a/b", "path": "p"}, "destination": {"server": "https://kubernetes.default.svc", "namespace": "x"}}}
expect:
  quiet: true
---
about: Embedded files with placeholders or comments need not parse.
source: model-labelled
after: |
  ---
  {"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "c", "namespace": "shop"}, "data": {"a.json": "{\"port\": $PORT}", "b.json": "{\n  //note\n \"a\":1}", "c.json": "\ufeff{\"a\":1}", "d.yaml": "v: @VERSION@\n", "e.json": "{\"mtu\": __MTU__}"}}
expect:
  quiet: true
---
about: A host path volume is attached to no Node.
source: model-labelled
after: |
  ---
  {"apiVersion": "v1", "kind": "PersistentVolume", "metadata": {"name": "v"}, "spec": {"capacity": {"storage": "1Gi"}, "accessModes": ["ReadWriteOnce"], "storageClassName": "manual", "hostPath": {"path": "/d"}}}
  ---
  {"apiVersion": "v1", "kind": "PersistentVolumeClaim", "metadata": {"name": "d", "namespace": "shop"}, "spec": {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}, "storageClassName": "manual"}}
  ---
  {"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": "a", "namespace": "shop"}, "spec": {"selector": {"matchLabels": {"app": "a"}}, "template": {"metadata": {"labels": {"app": "a"}}, "spec": {"containers": [{"name": "c", "image": "nginx:1"}], "volumes": [{"name": "d", "persistentVolumeClaim": {"claimName": "d"}}]}}, "replicas": 2}}
expect:
  quiet: true
---
about: A network file system is attached to no Node.
source: model-labelled
after: |
  ---
  {"apiVersion": "v1", "kind": "PersistentVolume", "metadata": {"name": "v"}, "spec": {"capacity": {"storage": "1Gi"}, "accessModes": ["ReadWriteOnce"], "csi": {"driver": "nfs.csi.k8s.io", "volumeHandle": "x"}}}
  ---
  {"apiVersion": "v1", "kind": "PersistentVolumeClaim", "metadata": {"name": "d", "namespace": "shop"}, "spec": {"accessModes": ["ReadWriteOnce"], "storageClassName": "", "volumeName": "v", "resources": {"requests": {"storage": "1Gi"}}}}
  ---
  {"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": "a", "namespace": "shop"}, "spec": {"selector": {"matchLabels": {"app": "a"}}, "template": {"metadata": {"labels": {"app": "a"}}, "spec": {"containers": [{"name": "c", "image": "nginx:1"}], "volumes": [{"name": "d", "persistentVolumeClaim": {"claimName": "d"}}]}}, "replicas": 2}}
expect:
  quiet: true
---
about: A router may let namespaces share a host.
source: model-labelled
before: |
  ---
  {"apiVersion": "operator.openshift.io/v1", "kind": "IngressController", "metadata": {"name": "default", "namespace": "openshift-ingress-operator"}, "spec": {"routeAdmission": {"namespaceOwnership": "InterNamespaceAllowed"}}}
  ---
  {"apiVersion": "route.openshift.io/v1", "kind": "Route", "metadata": {"name": "r", "namespace": "a"}, "spec": {"host": "a.example.com", "path": "/a", "to": {"kind": "Service", "name": "w"}}}
after: |
  ---
  {"apiVersion": "operator.openshift.io/v1", "kind": "IngressController", "metadata": {"name": "default", "namespace": "openshift-ingress-operator"}, "spec": {"routeAdmission": {"namespaceOwnership": "InterNamespaceAllowed"}}}
  ---
  {"apiVersion": "route.openshift.io/v1", "kind": "Route", "metadata": {"name": "r", "namespace": "a"}, "spec": {"host": "a.example.com", "path": "/a", "to": {"kind": "Service", "name": "w"}}}
  ---
  {"apiVersion": "route.openshift.io/v1", "kind": "Route", "metadata": {"name": "r", "namespace": "b"}, "spec": {"host": "a.example.com", "path": "/b", "to": {"kind": "Service", "name": "w"}}}
expect:
  quiet: true
---
about: An injected sidecar may bring the port.
source: model-labelled
before: |
  ---
  {"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": "web", "namespace": "shop"}, "spec": {"selector": {"matchLabels": {"app": "web"}}, "template": {"metadata": {"labels": {"app": "web", "sidecar.istio.io/inject": "true"}}, "spec": {"containers": [{"name": "c", "image": "nginx:1"}]}}, "replicas": 1}}
after: |
  ---
  {"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": "web", "namespace": "shop"}, "spec": {"selector": {"matchLabels": {"app": "web"}}, "template": {"metadata": {"labels": {"app": "web", "sidecar.istio.io/inject": "true"}}, "spec": {"containers": [{"name": "c", "image": "nginx:1"}]}}, "replicas": 1}}
  ---
  {"apiVersion": "v1", "kind": "Service", "metadata": {"name": "web", "namespace": "shop"}, "spec": {"selector": {"app": "web"}, "ports": [{"name": "m", "port": 80, "targetPort": "http-envoy-prom"}]}}
expect:
  quiet: true
---
about: An autoscaling/v1 autoscaler may have its metrics in an annotation.
source: model-labelled
after: |
  ---
  {"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": "a", "namespace": "shop"}, "spec": {"selector": {"matchLabels": {"app": "a"}}, "template": {"metadata": {"labels": {"app": "a"}}, "spec": {"containers": [{"name": "c", "image": "nginx:1"}]}}, "replicas": 1}}
  ---
  {"apiVersion": "autoscaling/v1", "kind": "HorizontalPodAutoscaler", "metadata": {"name": "h", "annotations": {"autoscaling.alpha.kubernetes.io/metrics": "[{\"type\":\"Pods\",\"pods\":{\"metricName\":\"q\",\"targetAverageValue\":\"1\"}}]"}, "namespace": "shop"}, "spec": {"scaleTargetRef": {"apiVersion": "apps/v1", "kind": "Deployment", "name": "a"}, "maxReplicas": 3}}
expect:
  findings: [lifecycle/replicas-override-autoscaler]
  quiet: true
