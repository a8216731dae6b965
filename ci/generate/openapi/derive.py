"""Writes rules/schemas/kubernetes.yaml to standard output.

usage: derive.py OPENAPI CLONES

OPENAPI holds what each release's API server answers at /openapi/v2, as 1.NN.json. CLONES holds
clones of kubernetes/{api,apimachinery,apiextensions-apiserver,kube-aggregator} with their release
branches. Between two servers, the Go types say which release brought a field or a kind.
"""

import json
import re
import sys
from pathlib import Path
from typing import Any

from go_structs import struct_fields

Json = dict[str, Any]

HEADER = """\
# The built-in kinds of Kubernetes 1.{first} to 1.{last}. Written by
# ci/generate/openapi/derive.py from the
# OpenAPI of real API servers and from the Go types; do not edit.
# kubernetes.defaults.yaml describes the format."""
LEAVES = {"Quantity": "quantity", "IntOrString": "int-or-string", "Time": "time",
          "MicroTime": "time"}
COLLECTION = re.compile(r"/apis?/(?:[^/]+/)?v\w+(/namespaces/\{namespace\})?/(\w+)")


def short_name(reference: str) -> str:
    return ".".join(reference.split(".")[-3:])


class Releases:
    def __init__(self, openapi: Path, clones: Path) -> None:
        self.clones = clones
        self.documents = {int(path.stem.split(".")[1]): json.loads(path.read_text())
                          for path in sorted(openapi.glob("1.*.json"))}
        self.minors = range(min(self.documents), max(self.documents) + 1)
        self.types: dict[str, dict[int, Json]] = {}
        for minor, document in self.documents.items():
            for name, definition in document["definitions"].items():
                self.types.setdefault(short_name(name), {})[minor] = definition
        self.wanted: list[str] = []

    def newest(self, name: str) -> Json:
        return self.types[name][max(self.types[name])]

    def field_names(self, name: str, minor: int) -> set[str]:
        if minor in self.documents:
            return set(self.types[name].get(minor, {}).get("properties", {}))
        return set(struct_fields(self.clones, minor, name))

    def spell_type(self, schema: Json) -> str:
        if "$ref" in schema:
            name = short_name(schema["$ref"])
            if "properties" not in self.newest(name):
                return LEAVES.get(name.split(".")[-1], "any")
            if name not in self.wanted:
                self.wanted.append(name)
            return name
        if schema["type"] == "array":
            return f"list({self.spell_type(schema['items'])})"
        if schema["type"] == "object":
            return f"map({self.spell_type(schema['additionalProperties'])})"
        if schema["type"] == "integer":
            return str(schema["format"])
        return "bytes" if schema.get("format") == "byte" else str(schema["type"])

    def merging(self, schema: Json) -> list[str]:
        strategy = schema.get("x-kubernetes-patch-strategy", "").split(",")
        key = schema.get("x-kubernetes-patch-merge-key")
        list_type = schema.get("x-kubernetes-list-type")
        keys = ",".join(schema.get("x-kubernetes-list-map-keys", []))
        target = self.newest(short_name(schema["$ref"])) if "$ref" in schema else {}
        words = {
            f"merge={key}" if key else "merge": "merge" in strategy,
            "retain-keys": "retainKeys" in strategy,
            "replace": "replace" in strategy,
            f"keys={keys or key}": list_type == "map" or (key and not list_type),
            "set": list_type == "set",
            "atomic": (target | schema).get("x-kubernetes-map-type") == "atomic",
        }
        return [word for word, holds in words.items() if holds]

    def spell_struct(self, name: str, is_kind: bool) -> list[str]:
        having = {minor: names for minor in self.minors if (names := self.field_names(name, minor))}
        latest = {key: (minor, schema) for minor, definition in self.types[name].items()
                  for key, schema in definition["properties"].items()}
        lines = [f"  {name}:"]
        for key, (minor, schema) in sorted(latest.items()):
            if is_kind and key == "status":
                lines.append("    status: any")
                continue
            pointer = "?" if struct_fields(self.clones, minor, name)[key] else ""
            present = [minor for minor, names in having.items() if key in names]
            words = [self.spell_type(schema) + pointer, *self.merging(schema),
                     *span(present, list(having))]
            lines.append(f"    {key}: {' '.join(words)}")
        return lines

    def served(self) -> dict[tuple[str, str, str], Json]:
        """By group, kind and version: what each server takes a POST for."""
        kinds: dict[tuple[str, str, str], Json] = {}
        for minor, document in self.documents.items():
            for path, operations in document["paths"].items():
                collection = COLLECTION.fullmatch(path)
                if not collection or "post" not in operations:
                    continue
                post = operations["post"]
                gvk = post["x-kubernetes-group-version-kind"]
                body = next(p for p in post["parameters"] if p.get("in") == "body")
                entry = kinds.setdefault((gvk["group"], gvk["kind"], gvk["version"]), {"in": []})
                entry["in"].append(minor)
                entry |= {"plural": collection[2], "type": short_name(body["schema"]["$ref"]),
                          "scope": "Namespaced" if collection[1] else "Cluster"}
        return kinds

    def serving(self, entry: Json) -> list[int]:
        """A release without a server has what a neighbour serves, if it has the Go type."""
        def has(minor: int) -> bool:
            neighbours = (max(m for m in self.documents if m <= minor),
                          min(m for m in self.documents if m >= minor))
            return (any(neighbour in entry["in"] for neighbour in neighbours)
                    and bool(self.field_names(entry["type"], minor)))
        return [minor for minor in self.minors if has(minor)]

    def spell_kinds(self) -> list[str]:
        lines: list[str] = []
        for (group, kind, version), entry in sorted(self.served().items()):
            heading = f"  {kind}.{group}:" if group else f"  {kind}:"
            if heading not in lines:
                lines += [heading, f"    plural: {entry['plural']}", f"    scope: {entry['scope']}",
                          "    versions:"]
            words = [entry["type"], *span(self.serving(entry), list(self.minors))]
            lines.append(f"      {version}: {' '.join(words)}")
            self.wanted.append(entry["type"])
        return lines


def span(present: list[int], possible: list[int]) -> list[str]:
    return ([f"since={present[0]}"] * (present[0] > possible[0])
            + [f"until={present[-1]}"] * (present[-1] < possible[-1]))


def main(openapi: Path, clones: Path) -> None:
    releases = Releases(openapi, clones)
    kinds = releases.spell_kinds()
    roots = set(releases.wanted)
    structs = {name: releases.spell_struct(name, name in roots) for name in releases.wanted}
    print(HEADER.format(first=releases.minors[0], last=releases.minors[-1]), "kinds:", *kinds,
          "types:", *(line for name in sorted(structs) for line in structs[name]), sep="\n")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(*map(Path, sys.argv[1:]))
