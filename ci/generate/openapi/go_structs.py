"""Reads from Kubernetes' Go types what its OpenAPI leaves out: pointers and opt-in kinds."""

import re
import subprocess
from collections.abc import Iterator
from functools import cache
from pathlib import Path

# The repository and folder of each package that is not in kubernetes/api.
ELSEWHERE = {
    "meta": ("apimachinery", "pkg/apis/meta"),
    "apiextensions": ("apiextensions-apiserver", "pkg/apis/apiextensions"),
    "apiregistration": ("kube-aggregator", "pkg/apis/apiregistration"),
}
STRUCT = re.compile(r"^type (\w+) struct(?:\{\}| \{$(.*?)^\})", re.MULTILINE | re.DOTALL)
FIELD = re.compile(r'^\t(?:\w+\s+)?(\S+)\s+`[^`]*json:"([^",]*)', re.MULTILINE)
GROUP = re.compile(r'^const GroupName = "(.*)"', re.MULTILINE)
KIND = re.compile(r"^// \+genclient$.*?^type (\w+) struct", re.MULTILINE | re.DOTALL)


def grep(clone: Path, minor: int, option: str, pattern: str, *paths: str) -> str:
    found = subprocess.run(
        ["git", "-C", clone, "grep", option, pattern, f"release-1.{minor}", "--", *paths],
        capture_output=True, text=True, check=False)
    if found.returncode > 1:
        raise SystemExit(found.stderr)
    return found.stdout


@cache
def package_structs(clones: Path, minor: int, group: str, version: str) -> dict[str, str]:
    repository, folder = ELSEWHERE.get(group, ("api", group))
    return dict(STRUCT.findall(
        grep(clones / repository, minor, "-h", "", f"{folder}/{version}/types*.go",
             f"{folder}/{version}/group_version.go")))


def prerelease_kinds(clones: Path, minor: int) -> Iterator[tuple[str, str, str]]:
    """The group, kind and version of each alpha and beta kind of a release."""
    for line in grep(clones / "api", minor, "-l", "GroupName =", "*/v*a*/register.go").splitlines():
        folder = line.split(":")[1].removesuffix("/register.go")
        source = grep(clones / "api", minor, "-h", "", f"{folder}/*types*.go",
                      f"{folder}/register.go")
        for kind in KIND.findall(source):
            yield GROUP.findall(source)[0], kind, folder.split("/")[1]


def is_empty_struct(clones: Path, minor: int, type_name: str) -> bool:
    group, version, name = type_name.split(".")
    return not package_structs(clones, minor, group, version).get(name, "absent").strip()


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
