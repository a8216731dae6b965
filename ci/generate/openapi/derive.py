"""Writes rules/schemas/kubernetes.yaml and rules/facts/opt_in_kinds.yaml.

usage: derive.py OPENAPI CLONES RULES

OPENAPI holds what each release's API server answers at /openapi/v2, as 1.NN.json. From 1.35 on, the
release's api/openapi-spec/swagger.json does as well. CLONES holds clones of
kubernetes/{api,apimachinery,apiextensions-apiserver,kube-aggregator} with their release branches.
Between two documents, the Go types say which release brought a field or a kind. What the table in
RULES says of earlier releases is kept, so the oldest document must be of a release that it has.
"""

import json
import re
import sys
from pathlib import Path
from typing import Any

import yaml

from go_structs import is_empty_struct, prerelease_kinds, struct_fields

Json = dict[str, Any]

OLDEST = 22
HEADER = """\
# The built-in kinds of Kubernetes 1.{first} to 1.{last}. Written by
# ci/generate/openapi/derive.py from the
# OpenAPI of each release and from the Go types; do not edit.
# kubernetes.defaults.yaml describes the format."""
OPT_IN_HEADER = """\
# The alpha and beta kinds that no API server offers by default, each with the first and the last
# release that has its Go type. Written by ci/generate/openapi/derive.py; do not edit."""
# A published document also lists what is off by default: by then, every alpha and beta version.
ONLY_STABLE_SINCE = 35
# Lists that get a default where they are absent, and none where they are empty.
EMPTY_IS_NOT_ABSENT = {"autoscaling.v2.HPAScalingRules.policies"}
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
            if ("properties" not in self.newest(name)
                    and not is_empty_struct(self.clones, max(self.types[name]), name)):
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

    def spell_struct(self, name: str, is_kind: bool) -> dict[str, str]:
        having = {minor: names for minor in self.minors if (names := self.field_names(name, minor))}
        latest = {key: (minor, schema) for minor, definition in self.types[name].items()
                  for key, schema in definition.get("properties", {}).items()}
        fields = {}
        for key, (minor, schema) in sorted(latest.items()):
            if is_kind and key == "status":
                fields[key] = "any"
                continue
            is_pointer = struct_fields(self.clones, minor, name)[key]
            pointer = "?" if is_pointer or f"{name}.{key}" in EMPTY_IS_NOT_ABSENT else ""
            present = [minor for minor, names in having.items() if key in names]
            words = [self.spell_type(schema) + pointer, *self.merging(schema),
                     *span(present, list(having))]
            fields[key] = " ".join(words)
        return fields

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
                if minor >= ONLY_STABLE_SINCE and not re.fullmatch(r"v\d+", gvk["version"]):
                    continue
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

    def spell_kinds(self) -> dict[str, Json]:
        kinds: dict[str, Json] = {}
        for (group, kind, version), entry in self.served().items():
            row = kinds.setdefault(f"{kind}.{group}".rstrip("."), {
                "plural": entry["plural"], "scope": entry["scope"], "versions": {}})
            words = [entry["type"], *span(self.serving(entry), list(self.minors))]
            row["versions"][version] = " ".join(words)
            self.wanted.append(entry["type"])
        return kinds

    def spell_opt_in_kinds(self, served: dict[str, Json]) -> list[str]:
        having: dict[str, dict[str, list[int]]] = {}
        for minor in range(OLDEST, self.minors.stop):
            for group, kind, version in prerelease_kinds(self.clones, minor):
                if (version not in served.get(f"{kind}.{group}", {}).get("versions", {})
                        and group.endswith(".k8s.io")):
                    having.setdefault(f"{group}/{version}", {}).setdefault(kind, []).append(minor)
        lines = []
        for api_version, kinds in sorted(having.items()):
            lines += [f"{api_version}:", *(f"  {kind}: [{minors[0]}, {minors[-1]}]"
                                           for kind, minors in sorted(kinds.items()))]
        return lines


def span(present: list[int], possible: list[int]) -> list[str]:
    return ([f"since={present[0]}"] * (present[0] > possible[0])
            + [f"until={present[-1]}"] * (present[-1] < possible[-1]))


def with_history(earlier: dict[str, str], derived: dict[str, str]) -> dict[str, str]:
    """The fields of a type or the versions of a kind, with what is known of older releases."""
    merged = dict(earlier)
    for key, text in derived.items():
        since = re.search(r" since=\d+", earlier.get(key, ""))
        merged[key] = (re.sub(r"( until=\d+)?$", since[0] + r"\1", text, count=1)
                       if since and " since=" not in text else text)
    return dict(sorted(merged.items()))


def by_group(kind: tuple[str, Json]) -> list[str]:
    return list(reversed(kind[0].partition(".")))


def main(openapi: Path, clones: Path, rules: Path) -> None:
    releases = Releases(openapi, clones)
    path = rules / "schemas" / "kubernetes.yaml"
    table = yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader)
    kinds, types = table["kinds"], table["types"]
    for name, kind in releases.spell_kinds().items():
        earlier = kinds.get(name, {}).get("versions", {})
        kinds[name] = kind | {"versions": with_history(earlier, kind["versions"])}
    roots = set(releases.wanted)
    for name in releases.wanted:
        types[name] = with_history(types.get(name, {}), releases.spell_struct(name, name in roots))
    table = {"kinds": dict(sorted(kinds.items(), key=by_group)),
             "types": dict(sorted(types.items()))}
    path.write_text(HEADER.format(first=OLDEST, last=releases.minors[-1]) + "\n"
                    + yaml.safe_dump(table, sort_keys=False, width=200), encoding="utf-8")
    with open(rules / "facts" / "opt_in_kinds.yaml", "w", encoding="utf-8") as file:
        print(OPT_IN_HEADER, *releases.spell_opt_in_kinds(kinds), sep="\n", file=file)


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    main(*map(Path, sys.argv[1:]))
