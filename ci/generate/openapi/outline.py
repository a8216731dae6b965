"""Writes rules/facts/gitops_schemas.yaml or delivery_schemas.yaml to standard output.

usage: outline.py PRODUCTS CRD_FILE...

PRODUCTS names the releases for the first line, as in "Flux 2.8 and Argo CD 3".

Of each served version it keeps the names, types and choices of the fields, and which are required.
"""

import json
import sys
from typing import Any

import yaml

HEADER = """\
# The fields of the kinds of {products}, for clusters whose
# own CRDs are in no input.
# Written by ci/generate/openapi/outline.py; do not edit. ci/generate/outlines.py reads the format:
# a mapping has fields, with ! after a required one and * for any other; a list has one item; and
# a word is a type, or choices between bars."""


def outline(schema: dict[str, Any], seen: dict[str, Any]) -> Any:
    kind = schema.get("type", "")
    result: Any
    if schema.get("x-kubernetes-preserve-unknown-fields") or not kind:
        return "any"
    if schema.get("pattern") == "^[0-9]+(m|s)":
        return "minutes-or-seconds"
    if kind == "array":
        result = [outline(schema["items"], seen)]
    elif kind == "object" and isinstance(schema.get("additionalProperties"), dict):
        result = {"*": outline(schema["additionalProperties"], seen)}
    elif kind == "object" and "properties" in schema:
        required = schema.get("required", [])
        result = {name + "!" * (name in required and "default" not in field): outline(field, seen)
                  for name, field in schema["properties"].items()}
    elif "|ms|" in f"|{schema.get('pattern', '')}".replace("(", "|"):
        return "duration"
    else:
        is_choice = kind == "string" and len(schema.get("enum", [])) > 1
        return "|".join(schema["enum"]) if is_choice else kind
    # Equal parts become one object, which the dump writes once.
    return seen.setdefault(json.dumps(result, sort_keys=True), result)


def main(products: str, paths: list[str]) -> None:
    table: dict[str, dict[str, Any]] = {}
    seen: dict[str, Any] = {}
    for path in paths:
        with open(path, encoding="utf-8") as file:
            for crd in yaml.load_all(file, yaml.CSafeLoader):
                if not crd or crd["kind"] != "CustomResourceDefinition":
                    continue
                for version in (each for each in crd["spec"]["versions"] if each["served"]):
                    spec = version["schema"]["openAPIV3Schema"]["properties"]["spec"]
                    kinds = table.setdefault(f"{crd['spec']['group']}/{version['name']}", {})
                    kinds[crd["spec"]["names"]["kind"]] = outline(spec, seen)
    print(HEADER.format(products=products))
    print(yaml.safe_dump(table, default_flow_style=None, width=100), end="")


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:])
