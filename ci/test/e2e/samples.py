"""Manifests that the tests of reports and commands share."""

import shutil

from conftest import ROOT

CLAIM = """
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: uploads, namespace: media}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
    """
NAMESPACE = "apiVersion: v1\nkind: Namespace\nmetadata: {name: media}\n"


def config_map(name="settings", extra=""):
    return f"apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: {name}\n  namespace: shop\n{extra}"


def faulty(name="settings"):
    """Denied under api/unknown-field, at line 6."""
    return config_map(name, "dta:\n  mode: strict\n")


def admission_policy(resource, validation):
    return f"""---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {{name: p}}
spec:
  matchConstraints:
    resourceRules:
      - {{apiGroups: [""], apiVersions: [v1], operations: ["*"], resources: [{resource}]}}
  validations: [{{{validation}}}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {{name: p}}
spec: {{policyName: p, validationActions: [Deny]}}
"""


def example(repo):
    """Commits the example repository."""
    shutil.copytree(ROOT / "testdata/example/repository", repo.path, dirs_exist_ok=True)
    repo.commit(message="What runs today")
    return repo


def overlays(*names):
    """A faulty base, which each overlay puts in a namespace of its own."""
    files = {"base/map.yaml": faulty(), "base/kustomization.yaml": "resources: [map.yaml]\n"}
    for name in names:
        files[f"{name}/kustomization.yaml"] = f"namespace: {name}\nresources: [../base]\n"
    return files


def rules_of(report):
    return [finding["rule"] for finding in report["findings"]]
