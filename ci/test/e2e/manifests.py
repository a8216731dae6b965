"""Small manifests for the tests of reading, and short views of a report."""


def config_map(name, value="1", namespace="shop"):
    placed = f"  namespace: {namespace}\n" if namespace else ""
    return (f"apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: {name}\n{placed}"
            f"data:\n  value: \"{value}\"\n")


def deployment(name, replicas=1, namespace="shop", label=None):
    placed = f"  namespace: {namespace}\n" if namespace else ""
    return f"""apiVersion: apps/v1
kind: Deployment
metadata:
  name: {name}
{placed}spec:
  replicas: {replicas}
  selector:
    matchLabels: {{app: {label or name}}}
  template:
    metadata:
      labels: {{app: {label or name}}}
    spec:
      containers:
        - name: app
          image: example.com/app:1
"""


def pod_quota(pods, namespace="shop"):
    return (f"apiVersion: v1\nkind: ResourceQuota\nmetadata:\n  name: pods\n"
            f"  namespace: {namespace}\nspec:\n  hard:\n    pods: \"{pods}\"\n")


def kustomization(*resources, extra=""):
    return f"resources: [{', '.join(resources)}]\n{extra}"


def documents(*texts):
    return "---\n".join(texts)


def actions(report):
    """["update web", ...], sorted."""
    return sorted(f"{change['action']} {change['object']['name']}" for change in report["changes"])


def cluster_actions(report):
    """["prod: update web", ...], sorted."""
    return sorted(f"{change['cluster']}: {change['action']} {change['object']['name']}"
                  for change in report["changes"])


def rules(report):
    return sorted(finding["rule"] for finding in report["findings"])


def errors(report):
    return [finding for finding in report["findings"] if finding["level"] == "error"]


def skipped_files(report):
    return sorted(skipped["file"] for skipped in report["skipped"])


def statuses(report):
    """{"apps/web.yaml": "predicted", ...}"""
    return {file["path"]: file["status"] for file in report["files"]}
