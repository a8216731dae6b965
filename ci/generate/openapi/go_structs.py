"""Reads from Kubernetes' Go types what its OpenAPI leaves out: which fields are pointers."""

import re
import subprocess
from functools import cache
from pathlib import Path

# The repository and folder of each package that is not in kubernetes/api.
ELSEWHERE = {
    "meta": ("apimachinery", "pkg/apis/meta"),
    "apiextensions": ("apiextensions-apiserver", "pkg/apis/apiextensions"),
    "apiregistration": ("kube-aggregator", "pkg/apis/apiregistration"),
}
STRUCT = re.compile(r"^type (\w+) struct \{$(.*?)^\}", re.MULTILINE | re.DOTALL)
FIELD = re.compile(r'^\t(?:\w+\s+)?(\S+)\s+`[^`]*json:"([^",]*)', re.MULTILINE)


@cache
def package_structs(clones: Path, minor: int, group: str, version: str) -> dict[str, str]:
    repository, folder = ELSEWHERE.get(group, ("api", group))
    source = subprocess.run(
        ["git", "-C", clones / repository, "grep", "-h", "", f"release-1.{minor}", "--",
         f"{folder}/{version}/types*.go"], capture_output=True, text=True, check=False)
    if source.returncode > 1:
        raise SystemExit(source.stderr)
    return dict(STRUCT.findall(source.stdout))


def struct_fields(clones: Path, minor: int, type_name: str) -> dict[str, bool]:
    """For each JSON field of a type such as apps.v1.Deployment, whether it is a pointer."""
    group, version, name = type_name.split(".")
    body = package_structs(clones, minor, group, version).get(name, "")
    fields: dict[str, bool] = {}
    for go_type, key in FIELD.findall(body):
        if key:
            fields[key] = go_type.startswith("*")
        elif go_type.endswith("TypeMeta"):
            fields |= {"apiVersion": False, "kind": False}
        else:
            fields |= struct_fields(clones, minor, f"{group}.{version}.{go_type.split('.')[-1]}")
    return fields
